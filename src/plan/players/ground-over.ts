import type { Cell } from '../../grid/cell.ts';
import { forEachRun, regionFromCells, regionHas, unite, type Region } from '../../grid/region.ts';
import type { UnseenLevel } from './unseen-level.ts';

const WAYS: readonly Cell[] = [
  { row: 0, col: 1 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
  { row: -1, col: 0 },
];

/**
 * An area's paint, closed over the unseen floor that it surrounds: a hole in a meadow would show
 * the shape of what is left out. A cell is taken if the paint lies beyond the unseen floor in two of
 * the four directions. `paint` has no unseen cells, so nothing that was on them has a say.
 */
export function groundOver(paint: Region, unseen: UnseenLevel): Region {
  const { width } = unseen.plan.level;
  const reached = new Set<number>();
  const taken: Cell[] = [];
  const cross = (from: Cell, way: Cell) => {
    for (let { row, col } = from; unseen.has(row, col); row += way.row, col += way.col) {
      if (reached.has(row * width + col)) taken.push({ row, col });
      else reached.add(row * width + col);
    }
  };
  const crossFromShore = (row: number, start: number, end: number) => {
    for (let col = start; col < end; col++) {
      for (const way of WAYS) {
        const [fromRow, fromCol] = [row - way.row, col - way.col];
        if (!unseen.has(fromRow, fromCol) && regionHas(paint, fromRow, fromCol)) {
          cross({ row, col }, way);
        }
      }
    }
  };
  // A cell that is reached from two sides lies within the box of the paint.
  forEachRun(unseen.region, crossFromShore, paint);
  return unite(paint, regionFromCells(taken));
}
