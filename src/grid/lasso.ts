import { growBox, type Cell, type Point } from './cell.ts';
import type { Grid } from './grid.ts';
import { regionFromCells, regionWhere, unite, type Region } from './region.ts';
import { lineCells } from './shapes.ts';

/** Where a closed loop crosses the level line at `y`. */
function crossings(loop: readonly Point[], y: number): number[] {
  return loop.flatMap((from, index) => {
    const to = loop[(index + 1) % loop.length]!;
    if (from.y <= y === to.y <= y) return [];
    return from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
  });
}

/** The cells on a closed loop through these corners, and those that it surrounds. */
export function lassoRegion(grid: Grid, corners: readonly Cell[]): Region {
  const rim = regionFromCells(
    corners.flatMap((from, index) => lineCells(grid, from, corners[(index + 1) % corners.length]!)),
  );
  const loop = corners.map((cell) => grid.centre(cell));
  const crossingsAt = new Map<number, number[]>();
  const inside = regionWhere(growBox(rim, 1), (row, col) => {
    const { x, y } = grid.centre({ row, col });
    if (!crossingsAt.has(y)) crossingsAt.set(y, crossings(loop, y));
    return crossingsAt.get(y)!.reduce((odd, crossing) => odd !== crossing < x, false);
  });
  return unite(rim, inside);
}
