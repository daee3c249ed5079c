import type { Box, Rect } from '../grid/cell.ts';
import { corner, type Grid } from '../grid/grid.ts';
import { isNearRect } from '../grid/rect.ts';
import { placement } from './matrix.ts';
import { Path } from './path.ts';
import type { Scene } from './scene.ts';

/** Keeps lines along cell edges sharp: one that is an odd number of pixels wide moves by half. */
export function onWholePixels({ surface, scale }: Scene, width: number, draw: () => void): void {
  const shift = (width % 2) / 2 / scale;
  surface.group({ matrix: placement({ x: shift, y: shift }) }, draw);
}

interface LineOptions<Key> {
  /** The sides of hexes that are well outside this are left out. */
  readonly seen?: Rect;
  /** Lines that will be dashed are not joined, so that their dashes start afresh at each corner. */
  readonly isBroken?: (key: Key) => boolean;
}

/**
 * Sorts the edges of an area's cells into paths by the key that `keyOf` gives each, leaving out
 * those with none. On squares, neighbours in line are joined into one stroke.
 */
export function edgeLines<Key>(
  grid: Grid,
  area: Box,
  keyOf: (row: number, col: number, side: number) => Key | null,
  { seen, isBroken }: LineOptions<Key> = {},
): Map<Key, Path> {
  const paths = new Map<Key, Path>();
  const pathOf = (key: Key) => paths.get(key) ?? paths.set(key, new Path()).get(key)!;
  // An edge on the top or left has its address in the row or column before.
  const [top, left] = [area.row - 1, area.col - 1];
  const [bottom, right] = [area.row + area.height, area.col + area.width];

  if (grid.kind === 'hex') {
    const sides = [0, 1, 2].map((side) => {
      const [from, to] = [grid.corners[side]!, grid.corners[side + 1]!];
      const reach = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / 2;
      return { side, from, to, reach, middle: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } };
    });
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        const { x, y } = grid.centre({ row, col });
        for (const { side, from, to, reach, middle } of sides) {
          if (seen && !isNearRect(seen, x + middle.x, y + middle.y, reach)) continue;
          const key = keyOf(row, col, side);
          if (key !== null) pathOf(key).line(x + from.x, y + from.y, x + to.x, y + to.y);
        }
      }
    }
    return paths;
  }

  // Corner 1 is a square's bottom right, where its east and south sides both end. Lines start a
  // cell early, or the area's first pixel would get only the end of a line.
  const line = (key: Key, fromRow: number, fromCol: number, row: number, col: number) =>
    pathOf(key).polyline([
      corner(grid, { row: fromRow, col: fromCol }, 1),
      corner(grid, { row, col }, 1),
    ]);
  const join = (key: Key, start: number, end: number, draw: (from: number, to: number) => void) => {
    const step = isBroken?.(key) ? 1 : end - start;
    for (let at = start; at < end; at += step) draw(at - 1, at + step - 1);
  };
  for (let col = left; col < right; col++) {
    forEachStretch(
      top,
      bottom,
      (row) => keyOf(row, col, 0),
      (key, start, end) => join(key, start, end, (from, to) => line(key, from, col, to, col)),
    );
  }
  for (let row = top; row < bottom; row++) {
    forEachStretch(
      left,
      right,
      (col) => keyOf(row, col, 1),
      (key, start, end) => join(key, start, end, (from, to) => line(key, row, from, row, to)),
    );
  }
  return paths;
}

function forEachStretch<Key>(
  from: number,
  to: number,
  keyAt: (at: number) => Key | null,
  visit: (key: Key, start: number, end: number) => void,
): void {
  let current: Key | null = null;
  let start = from;
  for (let at = from; at <= to; at++) {
    const key = at < to ? keyAt(at) : null;
    if (key === current) continue;
    if (current !== null) visit(current, start, at);
    current = key;
    start = at;
  }
}
