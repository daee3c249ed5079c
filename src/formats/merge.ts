import { patternToBits } from '../grid/pattern.ts';
import { edit, type Draft } from '../model/draft.ts';
import { adoptClasses } from '../model/edits/classes.ts';
import { Copier } from '../model/edits/copier.ts';
import { adoptPictures, isSameTileset } from '../model/edits/pictures.ts';
import { getPattern, levelsOf, type Tables } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { copyNamer } from '../model/words.ts';

/** A game's only Level takes the game's name, which would otherwise be lost among others. */
export function withNamedLevel(game: Game): Game {
  const [level, second] = levelsOf(game);
  if (!level || second || !game.name || !/^(Level \d+)?$/.test(level.name)) return game;
  return edit(game, (draft) => draft.levels.put({ ...level, name: game.name }));
}

/** Adds another game's Levels after a game's own, with their pictures and named Patterns. */
export function addLevelsOf(draft: Draft, other: Game): void {
  const from = withNamedLevel(other);
  const copier = new Copier(draft, from, adoptPictures(draft, from.pictures, isSameTileset));
  const bitsOf = (game: Tables, id: number) => patternToBits(getPattern(game, id)).join();
  const known = new Map(draft.library.map(({ name, pattern }) => [name, bitsOf(draft, pattern)]));
  const freeName = copyNamer([...draft.library, ...from.library].map(({ name }) => name));
  const added = from.library
    .filter(({ name, pattern }) => known.get(name) !== bitsOf(from, pattern))
    .map(({ name, pattern }) => ({
      name: known.has(name) ? freeName(name) : name,
      pattern: copier.pattern(pattern),
    }));
  if (added.length > 0) draft.library = [...draft.library, ...added];
  adoptClasses(draft, from.classes);
  for (const level of levelsOf(from)) copier.level(level);
}
