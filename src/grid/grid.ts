import type { Box, Cell, Point, Rect } from './cell.ts';
import { hexGrid } from './hex.ts';
import type { Grid, GridSpec, HexSpec } from './geometry.ts';
import { squareGrid } from './square.ts';

export type { Grid, GridSpec };

export const SQUARE: GridSpec = { kind: 'square', cellWidth: 32, cellHeight: 32 };

/** Regular hexes, pointy side up, with odd rows pushed right. */
export const HEX: HexSpec = {
  kind: 'hex',
  axis: 'rows',
  parity: 'odd',
  cellWidth: 32,
  cellHeight: 64 / Math.sqrt(3),
  sideLength: 32 / Math.sqrt(3),
};

export const DEFAULT_GRIDS = { square: SQUARE, hex: HEX } as const;

const grids = new WeakMap<GridSpec, Grid>();

export function gridOf(spec: GridSpec): Grid {
  let grid = grids.get(spec);
  if (!grid) {
    grid = spec.kind === 'square' ? squareGrid(spec) : hexGrid(spec);
    grids.set(spec, grid);
  }
  return grid;
}

export function neighbours(grid: Grid, cell: Cell): Cell[] {
  return Array.from({ length: grid.sides }, (_, side) => grid.neighbour(cell, side));
}

export function corner(grid: Grid, cell: Cell, index: number): Point {
  const centre = grid.centre(cell);
  const offset = grid.corners[index % grid.sides]!;
  return { x: centre.x + offset.x, y: centre.y + offset.y };
}

/** The smallest rectangle that holds every cell of the box whole. */
export function boxRect(grid: Grid, box: Box): Rect {
  // Two rows and columns at each end include both stagger positions of a hex grid.
  const ends = (start: number, length: number) =>
    [0, 1, length - 2, length - 1].map((at) => start + Math.max(0, Math.min(at, length - 1)));
  const centres = ends(box.row, box.height).flatMap((row) =>
    ends(box.col, box.width).map((col) => grid.centre({ row, col })),
  );
  const xs = centres.map((centre) => centre.x);
  const ys = centres.map((centre) => centre.y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return {
    x: left - grid.cellWidth / 2,
    y: top - grid.cellHeight / 2,
    width: Math.max(...xs) - left + grid.cellWidth,
    height: Math.max(...ys) - top + grid.cellHeight,
  };
}

/** A box that holds every cell touching the rectangle, and at most one more on each side. */
export function cellsUnder(grid: Grid, rect: Rect): Box {
  const first = grid.cellAt(rect);
  const last = grid.cellAt({ x: rect.x + rect.width, y: rect.y + rect.height });
  const slack = grid.kind === 'hex' ? 1 : 0;
  return {
    row: first.row - slack,
    col: first.col - slack,
    height: last.row - first.row + 1 + 2 * slack,
    width: last.col - first.col + 1 + 2 * slack,
  };
}

/** Whether each cell has the same neighbours on both grids. */
export function sameNeighbours(a: GridSpec, b: GridSpec): boolean {
  if (a.kind === 'square' || b.kind === 'square') return a.kind === b.kind;
  return a.axis === b.axis && a.parity === b.parity;
}
