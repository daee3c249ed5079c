import { growBox, type Cell } from '../../grid/cell.ts';
import { corner, gridOf } from '../../grid/grid.ts';
import {
  boxRegion,
  cellRegion,
  regionFromCells,
  regionWhere,
  uniteAll,
  type Region,
} from '../../grid/region.ts';
import { ellipseRegion, lineCells } from '../../grid/shapes.ts';
import { currentLevel } from '../store.ts';
import { usePaint } from './settings.ts';

/** The cells under the brush, which is `size` cells across. On hexes it is always round. */
export function tipAt(cell: Cell): Region {
  const { size, round } = usePaint.getState();
  const grid = gridOf(currentLevel().grid);
  if (size === 1) return cellRegion(cell);
  if (grid.kind === 'square') {
    const reach = (size - 1) >> 1;
    const box = { row: cell.row - reach, col: cell.col - reach, height: size, width: size };
    return round ? ellipseRegion(grid, box) : boxRegion(box);
  }
  const middle = size % 2 === 1 ? grid.centre(cell) : corner(grid, cell, 1);
  return regionWhere(growBox(cellRegion(cell), size), (row, col) => {
    const { x, y } = grid.centre({ row, col });
    return Math.hypot(x - middle.x, y - middle.y) <= size / 2;
  });
}

/** A line as wide as the brush. Floor has to be walkable, so it never steps diagonally. */
export function lineRegion(from: Cell, to: Cell): Region {
  const { medium, size } = usePaint.getState();
  const cells = lineCells(gridOf(currentLevel().grid), from, to, medium !== 'paint');
  return size === 1 ? regionFromCells(cells) : uniteAll(cells.map(tipAt));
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
