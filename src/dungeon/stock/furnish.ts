import type { Random } from '../../model/random.ts';
import { insertInOrder } from '../dig/short-lists.ts';
import type { Site, Space } from '../dig/site.ts';
import {
  countWalls,
  firstWall,
  freeCells,
  middleOf,
  putItem,
  sideCells,
  turnToward,
  wallSides,
} from '../play/spots.ts';
import type { Arrangement, Purpose } from './theme.ts';
import { blockAt, isCutByWall, putOnBlock, standOn } from './true-size.ts';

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

function turnOf(site: Site, symbol: string, back = -1): number {
  return back >= 0 && TURNING.has(symbol) ? turnToward(site, back) : 0;
}

function isAtWall(site: Site, cell: number, side: number): boolean {
  return site.owners[site.beyond(cell, side)] !== site.owners[cell];
}

/** The side with the most free cells along it. A wall without a door is preferred. */
function chooseWall({ site, room, random, free }: Furnishing): number {
  const { owners } = site;
  const lengths = site.steps(0).map(() => 0);
  for (const cell of free) {
    const steps = site.steps(cell);
    for (let side = 0; side < steps.length; side++)
      if (owners[cell + steps[side]!] !== room.id) lengths[side]!++;
  }
  let chosen = 0;
  let best = -1;
  for (let side = 0; side < lengths.length; side++) {
    const hasDoor = (room.doorSides & (1 << side)) !== 0;
    const merit = lengths[side]! / (hasDoor ? 3 : 1) + random.fraction();
    if (merit <= best) continue;
    chosen = side;
    best = merit;
  }
  return chosen;
}

/** The cells that lie furthest toward one side, in order. */
function outermost(site: Site, cells: readonly number[], side: number): number[] {
  const isRow = side % 2 === 1;
  const line: number[] = [];
  let deepest = -Infinity;
  for (const cell of cells) {
    const at = isRow ? site.rowOf(cell) : site.colOf(cell);
    const depth = side < 2 ? at : 0 - at;
    if (depth > deepest) line.length = 0;
    deepest = Math.max(deepest, depth);
    if (depth === deepest) insertInOrder(line, cell);
  }
  return line;
}

/** Some free cells in the middle of one wall, in order. */
function alongWall(furnishing: Furnishing, count: number): Spot[] {
  const { site, free } = furnishing;
  const back = chooseWall(furnishing);
  const cells = free.filter((cell) => isAtWall(site, cell, back));
  // On a round or a ragged wall, only the straight stretch furthest out.
  const straight = site.grid.kind === 'hex' ? cells : outermost(site, cells, back);
  return middleOfList(straight, count).map((cell) => ({ cell, back }));
}

function middleOfList<T>(list: readonly T[], count: number): T[] {
  const start = Math.max(0, (list.length - count) >> 1);
  return list.slice(start, start + count);
}

/** Evenly spaced places along a side, the same from either end. */
function bays(start: number, length: number): number[] {
  const places: number[] = [];
  for (let near = length % 4 === 0 ? 2 : 1; 2 * near < length; near += 2) {
    const far = length - 1 - near;
    if (far === near) places.push(start + near);
    else if (far > near + 1) places.push(start + near, start + far);
  }
  return places;
}

/** Pairs of cells that face each other across a room's length, some cells in from its walls. */
function facingPairs({ site, room, free }: Furnishing, inset: number): Spot[] {
  const { row, col, height, width } = room.box;
  const isWide = width >= height;
  const isInner = (cell: number) => free.includes(cell) && countWalls(site, cell) === 0;
  const spots: Spot[] = [];
  for (const at of isWide ? bays(col, width) : bays(row, height)) {
    const near = isWide ? site.index(row + inset, at) : site.index(at, col + inset);
    const far = isWide
      ? site.index(row + height - 1 - inset, at)
      : site.index(at, col + width - 1 - inset);
    if (isInner(near) && isInner(far)) spots.push({ cell: near }, { cell: far });
  }
  return spots;
}

function aisle(furnishing: Furnishing): Spot[] {
  const breadth = Math.min(furnishing.room.box.height, furnishing.room.box.width);
  if (breadth < 5) return [];
  const spots = facingPairs(furnishing, 1);
  return spots.length <= 2 && breadth >= 7 ? facingPairs(furnishing, 2) : spots;
}

const ARRANGERS: Record<Arrangement, (furnishing: Furnishing) => Spot[]> = {
  middle(furnishing) {
    const cell = middleOf(furnishing.site, furnishing.room);
    const { room, free } = furnishing;
    const isRoomy = Math.min(room.box.height, room.box.width) >= 4 && free.includes(cell);
    return isRoomy ? [{ cell }] : ARRANGERS.head(furnishing);
  },
  head: (furnishing) => alongWall(furnishing, 1),
  row: (furnishing) => alongWall(furnishing, LONGEST_ROW),
  corners({ site, room, random, free }) {
    const corners = free.filter((cell) => countWalls(site, cell) >= site.grid.sides / 2);
    const count = room.cells.length < 20 ? 2 : 4;
    const chosen = corners.length > 4 ? random.shuffled(corners) : corners;
    return chosen.slice(0, count).map((cell) => ({ cell, back: firstWall(site, cell) }));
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
      const turn = turnOf(site, symbol, back);
      putItem(site, cell, { item: { type: 'symbol', symbol, secret: false }, turn });
      allowance--;
    }
  }
}

/** The corners of the largest rectangle in a room whose own corners are cut off. */
function innerCorners(site: Site, room: Space): Spot[] {
  const { row, col, height, width } = room.box;
  const isWhole = (cell: number) => site.spaceAt(cell) === room && !isCutByWall(site, cell);
  for (let inset = 0; inset < Math.min(height, width) >> 1; inset++) {
    const [top, bottom] = [row + inset, row + height - 1 - inset];
    const [left, right] = [col + inset, col + width - 1 - inset];
    const corners = [
      site.index(top, left),
      site.index(top, right),
      site.index(bottom, left),
      site.index(bottom, right),
    ];
    if (corners.every(isWhole))
      return corners.filter((cell) => !site.occupied[cell]).map((cell) => ({ cell }));
  }
  return [];
}

/** Stands a symbol at a spot if it fits there at true size, and returns how many cells it took. */
function stand(site: Site, symbol: string, { cell, back }: Spot): number {
  const turn = turnOf(site, symbol, back);
  const block = blockAt(site, cell, symbol, turn);
  if (block) standOn(site, block, symbol, turn);
  return block?.length ?? 0;
}

/** The cells that no round or slanted wall cuts, or else all of them. */
function wholeIfAny(site: Site, cells: number[]): number[] {
  const whole = cells.filter((cell) => !isCutByWall(site, cell));
  return whole.length > 0 ? whole : cells;
}

/** The same against any wall. If need be it is squeezed into one cell, which is not counted. */
function standAnywhere(site: Site, room: Space, symbol: string): number {
  const free = sideCells(site, room);
  for (const cell of free) {
    for (const back of wallSides(site, cell)) {
      const taken = stand(site, symbol, { cell, back });
      if (taken > 0) return taken;
    }
  }
  const whole = wholeIfAny(site, free);
  const cell = whole.find((each) => countWalls(site, each) > 0) ?? whole[0];
  if (cell !== undefined)
    standOn(site, [cell], symbol, turnOf(site, symbol, firstWall(site, cell)));
  return 0;
}

/** As `furnish`, but at true size, with space to step in at each door. */
export function furnishTrueToSize(
  site: Site,
  room: Space,
  random: Random,
  { furniture }: Pick<Purpose, 'furniture'>,
) {
  let allowance = Math.ceil(room.cells.length * MAX_COVERED);
  const { wallStyle } = room.kept ?? room;
  const hasCorners = wallStyle === 'square' || site.grid.kind === 'hex';
  for (const named in furniture) {
    const how = furniture[named]!;
    // Pillars that stand anyhow in a cave grew there.
    const isNatural = named === 'pillar' && how === 'scatter' && wallStyle === 'rough';
    const symbol = isNatural ? 'stalagmites' : named;
    const arranged =
      how === 'corners' && !hasCorners
        ? innerCorners(site, room)
        : arrange(site, room, random, how);
    let taken = 0;
    for (const spot of middleOfList(arranged, Math.max(1, allowance)))
      taken += stand(site, symbol, spot);
    // The description speaks of it, so it has to stand somewhere.
    allowance -= taken || standAnywhere(site, room, symbol);
  }
}

function isBesideMark(site: Site, cell: number): boolean {
  for (const step of site.steps(cell)) if (site.marked[cell + step]) return true;
  return false;
}

/** Where each sign looks best. */
const SIGN_PLACES = {
  monster: (site: Site, cell: number) => countWalls(site, cell) === 0,
  trap: isBesideMark,
  treasure: (site: Site, cell: number) => countWalls(site, cell) > 0,
};

/** Marks a creature, a trap or a treasure for the game master's eyes, if there is a free cell. */
export function markSecret(
  site: Site,
  room: Space,
  random: Random,
  symbol: keyof typeof SIGN_PLACES,
): void {
  const free = wholeIfAny(site, sideCells(site, room));
  if (free.length === 0) return;
  const best = free.filter((cell) => SIGN_PLACES[symbol](site, cell));
  const cell = random.pick(best.length > 0 ? best : free);
  putOnBlock(site, [cell], { type: 'symbol', symbol, secret: true }, 0);
}
