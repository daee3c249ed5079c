import type { Point, Rect } from '../../grid/cell.ts';
import { growRect, isNearRect } from '../../grid/rect.ts';
import { between, distance, dot, minus, nearestOnSegment } from '../../grid/vector.ts';
import { createRandom } from '../../model/random.ts';
import type { Segment } from '../../plan/sight.ts';

/** The patches repeat after this many, so that any part of a map can be drawn by itself. */
const PERIOD = 24;

/** The ground nearer to one scattered point than to any other. Patches lie about one unit apart. */
export interface Patch {
  readonly row: number;
  readonly col: number;
  /** Within its square of the lattice. */
  readonly middle: Point;
  /** Clockwise, counted from the middle. */
  readonly corners: readonly Point[];
  /** A number from 0 to 1 of its own. */
  readonly luck: number;
}

/** A patch where it lies on the map. */
export interface LaidPatch extends Point {
  /** Its place in `PATCHES`. */
  readonly index: number;
  /** The nearest point of wall, and how far that is from its middle. */
  readonly wall: Point;
  readonly distance: number;
}

const wrap = (at: number) => ((at % PERIOD) + PERIOD) % PERIOD;

export const patchIndex = (row: number, col: number) => wrap(row) * PERIOD + wrap(col);

export const AROUND = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ down, across })))
  .filter(({ down, across }) => down !== 0 || across !== 0);

/** The part of a convex shape that is nearer to the origin than to a rival. */
function nearerPart(corners: readonly Point[], rival: Point): Point[] {
  const excess = (point: Point) => dot(point, rival) - dot(rival, rival) / 2;
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length]!;
    const [a, b] = [excess(from), excess(to)];
    return [...(a <= 0 ? [from] : []), ...(a * b < 0 ? [between(from, to, a / (a - b))] : [])];
  });
}

function makePatches(): Patch[] {
  const random = createRandom('hatching');
  const jitter = () => 0.2 + 0.6 * random.fraction();
  const middles = Array.from({ length: PERIOD * PERIOD }, () => ({ x: jitter(), y: jitter() }));
  const square = [
    { x: -1, y: -1 },
    { x: 1, y: -1 },
    { x: 1, y: 1 },
    { x: -1, y: 1 },
  ];
  return middles.map((middle, index) => {
    const [row, col] = [Math.floor(index / PERIOD), index % PERIOD];
    const rivals = AROUND.map(({ down, across }) => {
      const { x, y } = middles[patchIndex(row + down, col + across)]!;
      return minus({ x: x + across, y: y + down }, middle);
    });
    return {
      row,
      col,
      middle,
      corners: rivals.reduce(nearerPart, square),
      luck: random.fraction(),
    };
  });
}

/** A table that is worked out when it is first needed. */
export function lazily<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export const allPatches = lazily(makePatches);

/**
 * The patches, `spacing` map units apart, that show in a rectangle and whose middles are within
 * `reach` of a wall. They come in reading order.
 */
export function patchesAlong(
  walls: readonly Segment[],
  seen: Rect,
  spacing: number,
  reach: number,
): LaidPatch[] {
  const patches = allPatches();
  const near = growRect(seen, 1.3 * spacing);
  const first = (length: number) => Math.floor(length / spacing);
  const [top, left] = [first(near.y), first(near.x)];
  const [bottom, right] = [first(near.y + near.height), first(near.x + near.width)];
  const across = right - left + 1;
  const distances = new Float64Array((bottom - top + 1) * across).fill(reach);
  const nearest = new Map<number, Point>();
  const middleOf = (row: number, col: number) => {
    const { x, y } = patches[patchIndex(row, col)]!.middle;
    return { x: (col + x) * spacing, y: (row + y) * spacing };
  };

  for (const [from, to] of walls) {
    const firstRow = Math.max(top, first(Math.min(from.y, to.y) - reach));
    const lastRow = Math.min(bottom, first(Math.max(from.y, to.y) + reach));
    const firstCol = Math.max(left, first(Math.min(from.x, to.x) - reach));
    const lastCol = Math.min(right, first(Math.max(from.x, to.x) + reach));
    for (let row = firstRow; row <= lastRow; row++) {
      for (let col = firstCol; col <= lastCol; col++) {
        const at = (row - top) * across + col - left;
        const middle = middleOf(row, col);
        const wall = nearestOnSegment(middle, from, to);
        const away = distance(middle, wall);
        if (away >= distances[at]!) continue;
        distances[at] = away;
        nearest.set(at, wall);
      }
    }
  }

  const laid: LaidPatch[] = [];
  for (const at of Int32Array.from(nearest.keys()).toSorted()) {
    const wall = nearest.get(at)!;
    const [row, col] = [top + Math.floor(at / across), left + (at % across)];
    const { x, y } = middleOf(row, col);
    if (isNearRect(near, x, y, 0))
      laid.push({ x, y, index: patchIndex(row, col), wall, distance: distances[at]! });
  }
  return laid;
}
