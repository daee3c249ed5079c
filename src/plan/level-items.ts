import type { Tables } from '../model/lookup.ts';
import type { Tilex } from '../model/records.ts';

/** Works something out once for each Level of each version of a game. */
export function perLevel<Value>(derive: (game: Tables, levelId: number) => Value) {
  const known = new WeakMap<Tables, Map<number, Value>>();
  return (game: Tables, levelId: number): Value => {
    if (!known.has(game)) known.set(game, new Map());
    const levels = known.get(game)!;
    if (!levels.has(levelId)) levels.set(levelId, derive(game, levelId));
    return levels.get(levelId)!;
  };
}

/** A Level's items that are not hidden, by number. */
export function shownItems(game: Tables, levelId: number): Tilex[] {
  return game.tilexes.records.filter(
    (tilex): tilex is Tilex =>
      tilex?.level === levelId &&
      tilex.item !== null &&
      !tilex.hidden &&
      !game.rooms.records[tilex.room]!.hidden,
  );
}
