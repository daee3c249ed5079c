import { upgradeGame } from '../../../model/migrations.ts';
import type { Game } from '../../../model/records.ts';
import text from './inn.gridwright?raw';

/** Two furnished storeys. The file is drawn through the interface, by e2e/inn.spec.ts. */
export function innGame(): Game {
  const file: { readonly version: unknown; readonly game: unknown } = JSON.parse(text);
  return upgradeGame(file.game, file.version);
}
