import type { Box, Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { shiftMotion } from '../../grid/motion.ts';

const wrapped = (value: number, length: number) => ((value % length) + length) % length;

/**
 * Repeats a box side by side from `origin`, and says which of its cells falls on a cell, counted
 * from its top left. Each copy is a true shift of the box, so on hexes it keeps its form.
 */
export function repeatedFrom(grid: Grid, box: Box, origin: Cell): (cell: Cell) => Cell {
  const inBox = ({ row, col }: Cell, corner: Cell) => ({
    row: wrapped(row - corner.row, box.height),
    col: wrapped(col - corner.col, box.width),
  });
  return (cell) => {
    const place = inBox(cell, origin);
    if (grid.kind === 'square') return place;
    const corner = { row: cell.row - place.row, col: cell.col - place.col };
    return inBox(shiftMotion(grid, corner, box).cell(cell), box);
  };
}
