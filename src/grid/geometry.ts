import type { Cell, Point } from './cell.ts';

/** Sizes are in source pixels: those of the tile art that the level was drawn for. */
export interface SquareSpec {
  readonly kind: 'square';
  readonly cellWidth: number;
  readonly cellHeight: number;
}

export interface HexSpec {
  readonly kind: 'hex';
  /** Which lines are staggered: `rows` gives pointy tops, `cols` flat tops. */
  readonly axis: 'rows' | 'cols';
  /** Which of those lines are pushed right, or down. */
  readonly parity: 'odd' | 'even';
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The length of the two sides that cross the staggered lines. */
  readonly sideLength: number;
}

export type GridSpec = SquareSpec | HexSpec;

/** Coordinates in which a move is an addition. On hexes these are two of the cube's three. */
export interface Lattice {
  readonly q: number;
  readonly r: number;
}

/** All that differs between square and hex cells. A grid is endless; Levels give it bounds. */
export interface Grid {
  readonly kind: 'square' | 'hex';
  /** Sides are numbered clockwise, and side `n` runs from corner `n` to corner `n + 1`. */
  readonly sides: 4 | 6;
  /** Source pixels in one map unit. */
  readonly unit: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The distance from one column to the next, and from one row to the next. */
  readonly pitch: Point;
  /** How far every other row is pushed right, or every other column down. */
  readonly stagger: Point;
  /** Relative to a cell's centre. */
  readonly corners: readonly Point[];
  centre(cell: Cell): Point;
  cellAt(point: Point): Cell;
  /** The row and column differences to each neighbour. Allocates nothing, for inner loops. */
  steps(row: number, col: number): readonly Cell[];
  neighbour(cell: Cell, side: number): Cell;
  /** The fewest steps through sides from one cell to another. */
  distance(a: Cell, b: Cell): number;
  toLattice(cell: Cell): Lattice;
  fromLattice(lattice: Lattice): Cell;
  /** Turns a lattice vector clockwise by one side. */
  turn(vector: Lattice): Lattice;
}
