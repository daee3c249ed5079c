import type { Cell } from './cell.ts';
import { edgeBetween, edgeCells, type Edge } from './edge.ts';
import type { Grid } from './grid.ts';
import { placePattern, regionCells, regionFromCells, type Region } from './region.ts';

/** A rigid move of the grid onto itself: a mirroring, then a turn, then a shift. */
export interface Motion {
  cell(cell: Cell): Cell;
  /** Whether left and right are swapped before the turn. */
  readonly mirrored: boolean;
  /** Clockwise degrees. */
  readonly turn: number;
}

/** Carries `from` to `to`. Goes through the lattice, so shapes keep their form on hexes. */
export function shiftMotion(grid: Grid, from: Cell, to: Cell): Motion {
  const start = grid.toLattice(from);
  const end = grid.toLattice(to);
  return {
    mirrored: false,
    turn: 0,
    cell(cell) {
      const { q, r } = grid.toLattice(cell);
      return grid.fromLattice({ q: q + end.q - start.q, r: r + end.r - start.r });
    },
  };
}

/** Turns clockwise about a cell, by a number of sides that may be negative. */
export function turnMotion(grid: Grid, pivot: Cell, sides: number): Motion {
  const count = ((sides % grid.sides) + grid.sides) % grid.sides;
  const origin = grid.toLattice(pivot);
  return {
    mirrored: false,
    turn: (count * 360) / grid.sides,
    cell(cell) {
      const { q, r } = grid.toLattice(cell);
      let vector = { q: q - origin.q, r: r - origin.r };
      for (let step = 0; step < count; step++) vector = grid.turn(vector);
      return grid.fromLattice({ q: vector.q + origin.q, r: vector.r + origin.r });
    },
  };
}

/** Mirrors about a cell: `x` swaps left and right, `y` top and bottom. */
export function flipMotion(grid: Grid, pivot: Cell, axis: 'x' | 'y'): Motion {
  const origin = grid.centre(pivot);
  return {
    mirrored: true,
    turn: axis === 'x' ? 0 : 180,
    cell(cell) {
      const { x, y } = grid.centre(cell);
      return grid.cellAt(axis === 'x' ? { x: 2 * origin.x - x, y } : { x, y: 2 * origin.y - y });
    },
  };
}

export function chainMotions(first: Motion, second: Motion): Motion {
  return {
    mirrored: first.mirrored !== second.mirrored,
    turn: (second.turn + (second.mirrored ? 360 - first.turn : first.turn)) % 360,
    cell: (cell) => second.cell(first.cell(cell)),
  };
}

export function moveRegion(region: Region, motion: Motion): Region {
  const origin = motion.cell(region);
  const diagonal = motion.cell({ row: region.row + 1, col: region.col + 1 });
  const keepsRows =
    !motion.mirrored &&
    motion.turn === 0 &&
    diagonal.row === origin.row + 1 &&
    diagonal.col === origin.col + 1;
  if (keepsRows) return placePattern(region, origin);
  return regionFromCells(regionCells(region).map((cell) => motion.cell(cell)));
}

export function moveEdge(grid: Grid, edge: Edge, motion: Motion): Edge {
  const [near, far] = edgeCells(grid, edge);
  return edgeBetween(grid, motion.cell(near), motion.cell(far))!;
}
