import type { Rect } from '../grid/cell.ts';
import { frameBounds, itemFrame } from '../model/item-frame.ts';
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

const knownBounds = new WeakMap<Tilex, { grid: unknown; offset: unknown; bounds: Rect }>();

function boundsOf(game: Tables, tilex: Tilex): Rect {
  const { grid } = game.levels.records[tilex.level]!;
  const { offset } = game.rooms.records[tilex.room]!;
  const known = knownBounds.get(tilex);
  if (known?.grid === grid && known.offset === offset) return known.bounds;
  const bounds = frameBounds(itemFrame(game, tilex));
  knownBounds.set(tilex, { grid, offset, bounds });
  return bounds;
}

/** Where a Level's labels and things are drawn. Markers, which only outline a place, are left out. */
export const itemBounds = perLevel((game, levelId): readonly Rect[] =>
  shownItems(game, levelId)
    .filter(({ item }) => item?.type !== 'marker')
    .map((tilex) => boundsOf(game, tilex)),
);
