import { upgradeGame } from '../../model/migrations.ts';
import type { Imported } from '../format.ts';
import type { Source } from '../input/source.ts';

export function readNative(source: Source): Imported {
  const { version, game } = source.json ?? {};
  return { game: upgradeGame(game, version), skipped: [] };
}
