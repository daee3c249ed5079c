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

/** The same on their sides, with odd columns pushed down. */
export const FLAT_HEX: HexSpec = {
  ...HEX,
  axis: 'cols',
  cellWidth: HEX.cellHeight,
  cellHeight: HEX.cellWidth,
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

export type CellShape = 'square' | 'pointy' | 'flat';

export function shapeOf({ kind, stagger }: Grid): CellShape {
  if (kind === 'square') return kind;
  return stagger.x > 0 ? 'pointy' : 'flat';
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
  const { pitch, stagger, cellWidth, cellHeight } = grid;
  const first = grid.centre(box);
  // Two rows or more hold both a pushed row and one that is not, and so do two columns.
  const [tall, wide] = [box.height > 1, box.width > 1];
  return {
    x: tall ? box.col * pitch.x : first.x - cellWidth / 2,
    y: wide ? box.row * pitch.y : first.y - cellHeight / 2,
    width: (wide ? (box.width - 1) * pitch.x : 0) + cellWidth + (tall ? stagger.x : 0),
    height: (tall ? (box.height - 1) * pitch.y : 0) + cellHeight + (wide ? stagger.y : 0),
  };
}

/** A box that holds every cell touching the rectangle. */
export function cellsUnder({ pitch, stagger, cellWidth, cellHeight }: Grid, rect: Rect): Box {
  const row = Math.floor((rect.y - cellHeight - stagger.y) / pitch.y) + 1;
  const col = Math.floor((rect.x - cellWidth - stagger.x) / pitch.x) + 1;
  return {
    row,
    col,
    height: Math.floor((rect.y + rect.height) / pitch.y) - row + 1,
    width: Math.floor((rect.x + rect.width) / pitch.x) - col + 1,
  };
}

/** Whether each cell has the same neighbours on both grids. */
export function sameNeighbours(a: GridSpec, b: GridSpec): boolean {
  if (a.kind === 'square' || b.kind === 'square') return a.kind === b.kind;
  return a.axis === b.axis && a.parity === b.parity;
}
