import { builtInSkin } from '../formats/skins/built-in.ts';
import { skinIn } from '../formats/skins/file.ts';
import { edit } from '../model/draft.ts';
import { changeLookSettings } from '../model/edits/looks.ts';
import { adoptSkin } from '../model/edits/skins.ts';
import type { Game } from '../model/records.ts';
import { readInput } from './input.ts';

export const BUILT_IN = 'built-in';

/** The game with every Level in the skin of a file. */
export async function inSkin(game: Game, file: string | undefined): Promise<Game> {
  if (file === undefined) return game;
  const pictures =
    file === BUILT_IN ? await builtInSkin() : skinIn((await readInput(file)).game, file);
  return edit(game, (draft) => {
    adoptSkin(draft, pictures);
    for (const id of draft.levelOrder) changeLookSettings(draft, id, { skinned: true });
  });
}
