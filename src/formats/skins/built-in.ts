import { upgradeGame } from '../../model/migrations.ts';
import type { Picture } from '../../model/records.ts';

/** The sheet that `npm run tile-sheet` draws. It is fetched only when it is wanted. */
export async function builtInSkin(): Promise<readonly Picture[]> {
  const { default: text } = await import('./undercroft.gridwright?raw');
  const file: { readonly version: unknown; readonly game: unknown } = JSON.parse(text);
  return upgradeGame(file.game, file.version).pictures;
}
