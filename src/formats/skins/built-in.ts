import { upgradeGame } from '../../model/migrations.ts';
import type { Picture } from '../../model/records.ts';

/** The sheets that `npm run tile-sheet` draws. They are fetched only when they are wanted. */
export async function builtInSkin(): Promise<readonly Picture[]> {
  const { default: text } = await import('./undercroft.gridwright?raw');
  const file: { readonly version: unknown; readonly game: unknown } = JSON.parse(text);
  return upgradeGame(file.game, file.version).pictures;
}
