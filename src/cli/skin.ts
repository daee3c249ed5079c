import { showsSkin } from '../draw/looks/looks.ts';
import { builtInSkin } from '../formats/skins/built-in.ts';
import { skinIn } from '../formats/skins/file.ts';
import { edit } from '../model/draft.ts';
import { changeLookSettings } from '../model/edits/looks.ts';
import { adoptSkin } from '../model/edits/skins.ts';
import { levelsOf } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { readInput } from './input.ts';

export const BUILT_IN = 'built-in';

/** The game with every Level in the skin of a file, and a sentence for each Level that cannot be. */
export async function inSkin(plain: Game, file: string | undefined) {
  if (file === undefined) return { game: plain, unskinned: [] };
  const pictures =
    file === BUILT_IN ? await builtInSkin() : skinIn((await readInput(file)).game, file);
  const game = edit(plain, (draft) => {
    adoptSkin(draft, pictures);
    for (const id of draft.levelOrder) changeLookSettings(draft, id, { skinned: true });
  });
  const unskinned = levelsOf(game)
    .filter((level) => !showsSkin(level))
    .map(({ name, farm }) => {
      const reason = farm ? 'a farm has its own art' : 'a skin’s square tiles do not fit hexes';
      return `${name} keeps its look: ${reason}.`;
    });
  return { game, unskinned };
}
