import type { Cell } from './cell.ts';
import type { Grid, SquareSpec } from './geometry.ts';

/** East, south, west, north. */
const STEPS: readonly Cell[] = [
  { row: 0, col: 1 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
  { row: -1, col: 0 },
];

export function squareGrid(spec: SquareSpec): Grid {
  const height = spec.cellHeight / spec.cellWidth;
  return {
    kind: 'square',
    sides: 4,
    unit: spec.cellWidth,
    cellWidth: 1,
    cellHeight: height,
    pitch: { x: 1, y: height },
    stagger: { x: 0, y: 0 },
    corners: [
      { x: 0.5, y: -height / 2 },
      { x: 0.5, y: height / 2 },
      { x: -0.5, y: height / 2 },
      { x: -0.5, y: -height / 2 },
    ],
    centre: ({ row, col }) => ({ x: col + 0.5, y: (row + 0.5) * height }),
    cellAt: ({ x, y }) => ({ row: Math.floor(y / height), col: Math.floor(x) }),
    steps: () => STEPS,
    neighbour: ({ row, col }, side) => ({
      row: row + STEPS[side]!.row,
      col: col + STEPS[side]!.col,
    }),
    distance: (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col),
    toLattice: ({ row, col }) => ({ q: col, r: row }),
    fromLattice: ({ q, r }) => ({ row: r, col: q }),
    turn: ({ q, r }) => ({ q: 0 - r, r: q }),
  };
}
