import type { Cell } from '../../grid/cell.ts';
import { regionFromCells, type Region } from '../../grid/region.ts';
import { lineCells } from '../../grid/shapes.ts';
import { currentPlan } from '../plans.ts';
import { usePaint } from './settings.ts';

/** A line of cells. Floor has to be walkable, so it never steps diagonally. */
export function lineRegion(from: Cell, to: Cell): Region {
  const walkable = usePaint.getState().medium !== 'paint';
  return regionFromCells(lineCells(currentPlan().grid, from, to, walkable));
}

/** Gives the cells passed since the last call, however far the pointer jumped. */
export function trailFrom(start: Cell): (cell: Cell) => Region {
  let last = start;
  return (cell) => {
    const passed = lineRegion(last, cell);
    last = cell;
    return passed;
  };
}
