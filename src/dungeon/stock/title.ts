import type { Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { getLevel } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { originOf, type Recipe } from '../recipe.ts';
import { THEMES } from './themes.ts';

export const UNTITLED = 'Untitled dungeon';

/** A dungeon's title, and a reason to go there. */
export function storyOf({ seed, settings }: Recipe): { title: string; hook: string } {
  if (!settings.stock) return { title: UNTITLED, hook: '' };
  const random = createRandom(`${seed}/title`);
  const { titles, hooks } = THEMES[settings.theme];
  const title = `The ${random.pick(titles.places)} of ${random.pick(titles.epithets)}`;
  return { title, hook: random.pick(hooks) };
}

/**
 * Names the game after its dungeon, and writes a reason to go there in the top Level's notes.
 * A name or notes that the user typed stay. Returns the name that the generator stands for.
 */
export function entitle(draft: Draft, topLevelId: number, recipe: Recipe): string {
  const { title, hook } = storyOf(recipe);
  const level = getLevel(draft, topLevelId);
  if (draft.name.startsWith('Untitled ') || draft.name === originOf(level)?.title)
    draft.name = title;

  const isStock = Object.values(THEMES).some((theme) => theme.hooks.includes(level.notes));
  if (isStock || !level.notes) updateLevel(draft, topLevelId, { notes: hook });
  return title;
}
