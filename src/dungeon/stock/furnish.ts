import type { Random } from '../../model/random.ts';
import type { Site, Space } from '../dig/site.ts';
import {
  countWalls,
  freeCells,
  middleOf,
  putItem,
  sideCells,
  turnToward,
  wallSides,
} from '../play/spots.ts';
import type { Arrangement, Purpose } from './theme.ts';
import { blockAt, isCutByWall, standOn } from './true-size.ts';

/** A place for a piece of furniture, and the side that its back is toward. */
interface Spot {
  readonly cell: number;
  readonly back?: number;
}

interface Furnishing {
  readonly site: Site;
  readonly room: Space;
  readonly random: Random;
  readonly free: readonly number[];
}

/** Symbols drawn from above, with a head or a back. The rest always stand upright. */
const TURNING = new Set([
  'bed',
  'coffin',
  'chair',
  'throne',
  'bookshelf',
  'fireplace',
  'desk',
  'bench',
  'altar',
]);
/** The share of a floor that furniture may cover. */
const MAX_COVERED = 0.3;
const LONGEST_ROW = 5;

/** The free cells along one wall, in order. A wall without a door is preferred. */
function alongWall({ site, room, random, free }: Furnishing): Spot[] {
  const isAtWall = (cell: number, side: number) => site.owners[site.beyond(cell, side)] !== room.id;
  let [back, best] = [0, -1];
  for (let side = 0; side < site.grid.sides; side++) {
    let length = 0;
    for (const cell of free) if (isAtWall(cell, side)) length++;
    const hasDoor = (room.doorSides & (1 << side)) !== 0;
    const merit = length / (hasDoor ? 3 : 1) + random.fraction();
    if (merit > best) [back, best] = [side, merit];
  }
  const spots = free.filter((cell) => isAtWall(cell, back)).map((cell) => ({ cell, back }));
  // On a round or a ragged wall, only the straight stretch furthest out.
  const depth = ({ cell }: Spot) =>
    (back % 2 ? site.rowOf(cell) : site.colOf(cell)) * (back < 2 ? 1 : -1);
  if (site.grid.kind === 'hex') return spots;
  const deepest = Math.max(...spots.map(depth));
  return spots.filter((spot) => depth(spot) === deepest).toSorted((a, b) => a.cell - b.cell);
}

function middleOfList<T>(list: readonly T[], count: number): T[] {
  const start = Math.max(0, (list.length - count) >> 1);
  return list.slice(start, start + count);
}

/** Evenly spaced places along a side, the same from either end. */
function bays(start: number, length: number): number[] {
  const half = Array.from(
    { length: (length + 1) >> 2 },
    (_, bay) => (length % 4 === 0 ? 2 : 1) + 2 * bay,
  );
  const mirrored = half.flatMap((at) =>
    length - 1 - 2 * at === 1 || 2 * at >= length ? [] : [at, length - 1 - at],
  );
  return [...new Set(mirrored)].map((at) => start + at);
}

function aisle({ site, room, free }: Furnishing): Spot[] {
  const { row, col, height, width } = room.box;
  if (Math.min(height, width) < 5) return [];
  const isWide = width >= height;
  const inner = new Set(free.filter((cell) => countWalls(site, cell) === 0));
  const pairsAt = (inset: number) =>
    (isWide ? bays(col, width) : bays(row, height))
      .map((at) =>
        isWide
          ? [site.index(row + inset, at), site.index(row + height - 1 - inset, at)]
          : [site.index(at, col + inset), site.index(at, col + width - 1 - inset)],
      )
      .filter((pair) => pair.every((cell) => inner.has(cell)));
  const isRoomy = Math.min(height, width) >= 7;
  const pairs = pairsAt(1).length < 2 && isRoomy ? pairsAt(2) : pairsAt(1);
  return pairs.flat().map((cell) => ({ cell }));
}

const ARRANGERS: Record<Arrangement, (furnishing: Furnishing) => Spot[]> = {
  middle(furnishing) {
    const cell = middleOf(furnishing.site, furnishing.room);
    const { room, free } = furnishing;
    const isRoomy = Math.min(room.box.height, room.box.width) >= 4 && free.includes(cell);
    return isRoomy ? [{ cell }] : ARRANGERS.head(furnishing);
  },
  head: (furnishing) => middleOfList(alongWall(furnishing), 1),
  row: (furnishing) => middleOfList(alongWall(furnishing), LONGEST_ROW),
  corners({ site, room, random, free }) {
    const corners = free.filter((cell) => countWalls(site, cell) >= site.grid.sides / 2);
    const count = room.cells.length < 20 ? 2 : 4;
    const chosen = corners.length > 4 ? random.shuffled(corners) : corners;
    return chosen.slice(0, count).map((cell) => ({ cell, back: wallSides(site, cell)[0]! }));
  },
  corner: (furnishing) => ARRANGERS.corners(furnishing).slice(0, 1),
  aisle,
  round(furnishing) {
    const { site, free } = furnishing;
    const middle = middleOf(furnishing.site, furnishing.room);
    if (!site.occupied[middle]) return [];
    return site
      .steps(middle)
      .map((step, back) => ({ cell: middle + step, back }))
      .filter(({ cell }) => free.includes(cell));
  },
  scatter: ({ room, random, free }) =>
    random
      .shuffled(free)
      .slice(0, Math.min(8, 1 + Math.floor(room.cells.length / 14)))
      .map((cell) => ({ cell })),
};

function arrange(site: Site, room: Space, random: Random, how: Arrangement): Spot[] {
  const free = how === 'middle' ? freeCells(site, room) : sideCells(site, room);
  return ARRANGERS[how]({ site, room, random, free });
}

/** Sets out a purpose's furniture, clear of the doors and of all other items. */
export function furnish(site: Site, room: Space, random: Random, { furniture }: Purpose): void {
  let allowance = Math.ceil(room.cells.length * MAX_COVERED);
  for (const [symbol, how] of Object.entries(furniture)) {
    const arranged = arrange(site, room, random, how);
    // The description speaks of it, so it has to stand somewhere.
    const spots =
      arranged.length > 0
        ? arranged
        : arrange(site, room, random, how === 'aisle' && symbol !== 'pillar' ? 'row' : 'corners');
    for (const { cell, back } of middleOfList(spots, allowance)) {
      const turn = back !== undefined && TURNING.has(symbol) ? turnToward(site, back) : 0;
      putItem(site, cell, { item: { type: 'symbol', symbol, secret: false }, turn });
      allowance--;
    }
  }
}

/** The corners of the largest rectangle in a room whose own corners are cut off. */
function innerCorners(site: Site, room: Space): Spot[] {
  const { row, col, height, width } = room.box;
  const isWhole = (cell: number) => site.spaceAt(cell) === room && !isCutByWall(site, cell);
  const insets = Array.from({ length: Math.min(height, width) >> 1 }, (_, inset) => inset);
  const cornersAt = (inset: number) =>
    [row + inset, row + height - 1 - inset].flatMap((each) =>
      [col + inset, col + width - 1 - inset].map((other) => site.index(each, other)),
    );
  const corners = insets.map(cornersAt).find((cells) => cells.every(isWhole)) ?? [];
  return corners.filter((cell) => !site.occupied[cell]).map((cell) => ({ cell }));
}

/** The same at true size, with space to step in at each door. */
export function furnishTrueToSize(
  site: Site,
  room: Space,
  random: Random,
  { furniture }: Pick<Purpose, 'furniture'>,
) {
  let allowance = Math.ceil(room.cells.length * MAX_COVERED);
  const { wallStyle } = room.kept ?? room;
  const hasCorners = wallStyle === 'square' || site.grid.kind === 'hex';
  for (const [named, how] of Object.entries(furniture)) {
    // Pillars that stand anyhow in a cave grew there.
    const isNatural = named === 'pillar' && how === 'scatter' && wallStyle === 'rough';
    const symbol = isNatural ? 'stalagmites' : named;
    const stand = ({ cell, back }: Spot) => {
      const turn = back !== undefined && TURNING.has(symbol) ? turnToward(site, back) : 0;
      const block = blockAt(site, cell, symbol, turn);
      if (block) standOn(site, block, symbol, turn);
      allowance -= block?.length ?? 0;
      return block !== undefined;
    };
    const arranged =
      how === 'corners' && !hasCorners
        ? innerCorners(site, room)
        : arrange(site, room, random, how);
    const spots = middleOfList(arranged, Math.max(1, allowance));
    if (spots.filter(stand).length > 0) continue;
    // The description speaks of it, so it has to stand somewhere, if need be in one cell.
    const free = sideCells(site, room);
    if (free.some((cell) => wallSides(site, cell).some((back) => stand({ cell, back })))) continue;
    if (free.length > 0) standOn(site, free.slice(0, 1), symbol, 0);
  }
}

/** Marks a creature, a trap or a treasure for the game master's eyes, if there is a free cell. */
export function markSecret(
  site: Site,
  room: Space,
  random: Random,
  symbol: 'monster' | 'trap' | 'treasure',
): void {
  const free = sideCells(site, room);
  const suits = {
    monster: (cell: number) => countWalls(site, cell) === 0,
    trap: (cell: number) => site.steps(cell).some((step) => site.marked[cell + step]),
    treasure: (cell: number) => countWalls(site, cell) > 0,
  }[symbol];
  if (free.length === 0) return;
  const best = free.filter((cell) => suits(cell) && !isCutByWall(site, cell));
  putItem(site, random.pick(best.length > 0 ? best : free), {
    item: { type: 'symbol', symbol, secret: true },
  });
}
