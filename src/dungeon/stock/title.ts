import type { Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { getLevel } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { originOf, type Recipe } from '../recipe.ts';
import { THEMES } from './themes.ts';

const UNTITLED = 'Untitled dungeon';

/**
 * Names the game after its dungeon, and writes a reason to go there in the top Level's notes.
 * A name or notes that the user typed stay. Returns the name that the generator stands for.
 */
export function entitle(draft: Draft, topLevelId: number, { seed, settings }: Recipe): string {
  const random = createRandom(`${seed}/title`);
  const { titles, hooks } = THEMES[settings.theme];
  const level = getLevel(draft, topLevelId);
  const title = settings.stock
    ? `The ${random.pick(titles.places)} of ${random.pick(titles.epithets)}`
    : UNTITLED;
  if (draft.name.startsWith('Untitled ') || draft.name === originOf(level)?.title)
    draft.name = title;

  const isStock = Object.values(THEMES).some((theme) => theme.hooks.includes(level.notes));
  if (isStock || !level.notes)
    updateLevel(draft, topLevelId, { notes: settings.stock ? random.pick(hooks) : '' });
  return title;
}
