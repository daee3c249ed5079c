import type { Cell } from '../../grid/cell.ts';
import { reachRadius, type Reach } from '../reach.ts';

/** Boxes up to this wide are searched in full. In wider ones no search has beaten the lattice. */
const WIDEST_SEARCHED = 10;

/** Where `count` sprinklers of a built-in reach stand inside the smallest perimeter. */
export function compactPositions(reach: Reach, count: number): Cell[] {
  return reach.length === 4 ? packPluses(count) : packSquares(2 * reachRadius(reach) + 1, count);
}

/** A box holds no more squares than fit in rows and columns, so the squarest such block is best. */
function packSquares(side: number, count: number): Cell[] {
  const columns = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => ({
    row: Math.floor(index / columns) * side,
    col: (index % columns) * side,
  }));
}

/** Tries the boxes in which the centres may lie, by rising perimeter and the squarest first. */
function packPluses(count: number): Cell[] {
  for (let sides = 2; ; sides++) {
    for (let short = sides >> 1; short >= 1; short--) {
      const long = sides - short;
      const areaAllows = (short + 2) * (long + 2) >= 5 * count;
      if (!areaAllows) break;
      const centres = fillBox(long, short, count);
      // Lying on its long side, a layout suits a screen.
      if (centres) return centres.slice(0, count).map(({ row, col }) => ({ row: col, col: row }));
    }
  }
}

function fillBox(height: number, width: number, count: number): Cell[] | null {
  if (width > WIDEST_SEARCHED && Math.ceil((height * width) / 5) < count) return null;
  const lattices = [0, 1, 2, 3, 4].map((phase) => latticeIn(height, width, phase));
  const lattice = lattices.find((centres) => centres.length >= count);
  if (lattice || width > WIDEST_SEARCHED) return lattice ?? null;
  const searched = searchBox(height, width);
  return searched.length >= count ? searched : null;
}

/** Pluses tile the plane on the cells where col + 2 × row leaves one remainder by five. */
function latticeIn(height: number, width: number, phase: number): Cell[] {
  const centres: Cell[] = [];
  for (let row = 0; row < height; row++) {
    for (let col = (phase + 3 * row) % 5; col < width; col += 5) centres.push({ row, col });
  }
  return centres;
}

/** The rows filled so far, last first. Each is a bit mask of its centres. */
interface Filling {
  readonly mask: number;
  readonly total: number;
  readonly above: Filling | null;
}

/**
 * The most centres that fit, row by row. Centres must be three steps apart, so only the last two
 * rows bear on the next, and of the fillings that share those only the fullest is kept.
 */
function searchBox(height: number, width: number): Cell[] {
  const masks = Array.from({ length: 1 << width }, (_, mask) => mask)
    .filter((mask) => (mask & ((mask << 1) | (mask << 2))) === 0)
    .map((mask) => ({ mask, size: columnsOf(mask).length }));
  let fillings: Filling[] = [{ mask: 0, total: 0, above: null }];
  for (let row = 0; row < height; row++) {
    const fullest = new Map<number, Filling>();
    for (const above of fillings) {
      const barred = above.mask | (above.mask << 1) | (above.mask >> 1) | (above.above?.mask ?? 0);
      for (const { mask, size } of masks) {
        if (mask & barred) continue;
        const key = (above.mask << width) | mask;
        const total = above.total + size;
        if (total > (fullest.get(key)?.total ?? -1)) fullest.set(key, { mask, total, above });
      }
    }
    fillings = [...fullest.values()];
  }
  return centresOf(
    fillings.reduce((best, next) => (next.total > best.total ? next : best)),
    height - 1,
  );
}

function centresOf(filling: Filling, row: number): Cell[] {
  if (!filling.above) return [];
  const own = columnsOf(filling.mask).map((col) => ({ row, col }));
  return [...centresOf(filling.above, row - 1), ...own];
}

function columnsOf(mask: number): number[] {
  return Array.from({ length: WIDEST_SEARCHED }, (_, col) => col).filter(
    (col) => (mask >> col) & 1,
  );
}
