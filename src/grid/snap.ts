import type { Point } from './cell.ts';
import { corner, type Grid } from './grid.ts';
import { between, distance } from './vector.ts';

export function nearestTo(point: Point, choices: readonly Point[]): Point {
  return choices.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
}

/** The nearest centre, corner or middle of a side. */
export function nearestGridPoint(grid: Grid, point: Point): Point {
  const cell = grid.cellAt(point);
  const rim = grid.corners.flatMap((_, side) => {
    const from = corner(grid, cell, side);
    return [from, between(from, corner(grid, cell, side + 1))];
  });
  return nearestTo(point, [grid.centre(cell), ...rim]);
}
