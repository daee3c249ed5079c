import { type Cell, type Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { cellNumber } from '../../model/cell-numbers.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';

/** The height of the figures, in map units, and the fewest pixels at which they can be read. */
const SIZE = 0.14;
const NOTE_COLOR = '#9c2a1f';

function placeIn(grid: Grid, cell: Cell): Point {
  const { x, y } = grid.centre(cell);
  return { x, y: y - 0.35 };
}

/** A cell with a note wears its number on a red tag, by which it is found in the key. */
export function paintNoteTag({ surface, plan }: Scene, cell: Cell): void {
  const number = cellNumber(plan.level, cell);
  const at = placeIn(plan.grid, cell);
  const half = number.length * SIZE * 0.3;
  const tag = new Path().line(at.x - half, at.y, at.x + half, at.y);
  surface.stroke(tag, { color: '#fffaf0', width: SIZE * 1.85 });
  surface.stroke(tag, { color: NOTE_COLOR, width: SIZE * 1.55 });
  surface.text(number, at, { color: '#fffaf0', size: SIZE * 1.1, bold: true });
}
