import type { Point } from '../../grid/cell.ts';
import { regionCells } from '../../grid/region.ts';
import { octagonRegion } from '../../grid/true-shapes.ts';
import type { Random } from '../../model/random.ts';

/** Cells of a sketch. `x` runs from the way in along the axis, which lies between `y` -1 and 0. */
export type Shape = readonly Point[];

/** The lines round a shape: its cells are at least `left` and `top`, and less than the others. */
export type Extent = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

export function extentOf(shape: Shape): Extent {
  let [left, top, right, bottom] = [shape[0]!.x, shape[0]!.y, shape[0]!.x, shape[0]!.y];
  for (const { x, y } of shape) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return { left, top, right, bottom };
}

export function uniteExtents(extents: readonly Extent[]): Extent {
  return extents.reduce((all, each) => ({
    left: Math.min(all.left, each.left),
    top: Math.min(all.top, each.top),
    right: Math.max(all.right, each.right),
    bottom: Math.max(all.bottom, each.bottom),
  }));
}

/** Whether two extents overlap or touch. */
export function areNear(a: Extent, b: Extent): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** The numbers from `start` that are less than `end`. */
export function every(step: number, start: number, end: number): number[] {
  const length = Math.max(0, Math.ceil((end - start) / step));
  return Array.from({ length }, (_, at) => start + at * step);
}

export function rect(x: number, y: number, length: number, breadth: number): Shape {
  const cells: Point[] = [];
  for (let row = y; row < y + breadth; row++)
    for (let col = x; col < x + length; col++) cells.push({ x: col, y: row });
  return cells;
}

/** A rectangle of even breadth on the axis. */
export function band(x: number, length: number, breadth: number): Shape {
  return rect(x, -breadth / 2, length, breadth);
}

/** `reach` gives the squared radius, from 0 to 1, toward a place in the box from -1 to 1. */
function rounded(
  [x, y, length, breadth]: readonly [number, number, number, number],
  reach: (along: number, across: number) => number,
): Shape {
  return rect(x, y, length, breadth).filter((cell) => {
    const along = (2 * (cell.x - x) + 1) / length - 1;
    const across = (2 * (cell.y - y) + 1) / breadth - 1;
    return along * along + across * across < reach(along, across);
  });
}

export function disc(x: number, y: number, side: number): Shape {
  return rounded([x, y, side, side], () => 1);
}

export function octagon(x: number, y: number, length: number, breadth: number): Shape {
  const region = octagonRegion({ row: 0, col: 0, height: breadth, width: length });
  return regionCells(region).map(({ row, col }) => ({ x: x + col, y: y + row }));
}

/** A lobed oval that touches the middle of each side of its box. */
export function blob(random: Random, x: number, y: number, length: number, breadth: number): Shape {
  const lobes = every(1, 0, 4).map(() => 4.4 * random.fraction() - 1.4);
  return rounded([x, y, length, breadth], (along, across) => {
    const lobe = lobes[Number(along > 0) + 2 * Number(across > 0)]!;
    return 1 - 0.45 * lobe * Math.abs(along * across);
  });
}

/** Divides a stretch into rooms of about a size. Each is a start and a length. */
export function divide(random: Random, start: number, end: number, size: number) {
  const count = Math.max(1, Math.round((end - start) / size));
  const cuts = Array.from({ length: count + 1 }, (_, at) => {
    const slack = at > 0 && at < count ? random.integer(0, 1) : 0;
    return start + Math.floor((at * (end - start)) / count) + slack;
  });
  return cuts.slice(1).map((cut, at) => [cuts[at]!, cut - cuts[at]!] as const);
}
