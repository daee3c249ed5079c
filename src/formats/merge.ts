import { edit, type Draft } from '../model/draft.ts';
import { Copier } from '../model/edits/copier.ts';
import { adoptPictures } from '../model/edits/pictures.ts';
import { levelsOf } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';

/** A game's only Level takes the game's name, which would otherwise be lost among others. */
export function withNamedLevel(game: Game): Game {
  const [level, second] = levelsOf(game);
  if (!level || second || !game.name || !/^(Level \d+)?$/.test(level.name)) return game;
  return edit(game, (draft) => draft.levels.put({ ...level, name: game.name }));
}

/** Adds another game's Levels after a game's own, with their pictures and named Patterns. */
export function addLevelsOf(draft: Draft, other: Game): void {
  const from = withNamedLevel(other);
  const copier = new Copier(draft, from, adoptPictures(draft, from.pictures));
  const taken = new Set(draft.library.map(({ name }) => name));
  const added = from.library
    .filter(({ name }) => !taken.has(name))
    .map(({ name, pattern }) => ({ name, pattern: copier.pattern(pattern) }));
  if (added.length > 0) draft.library = [...draft.library, ...added];
  for (const level of levelsOf(from)) copier.level(level);
}
