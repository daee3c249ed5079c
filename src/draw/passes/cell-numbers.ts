import { growBox, intersectBoxes, type Cell, type Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { cellNumber } from '../../model/cell-numbers.ts';
import { faded } from '../../model/color.ts';
import { levelBox } from '../../model/lookup.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import type { Pass } from './pass.ts';

/** The height of the figures in map units, which grows from afar to keep them readable. */
const SIZES = { usual: 0.14, largest: 0.3 };
const READABLE_PIXELS = 7;
const MIN_PIXELS = 5;
const NOTE_COLOR = '#9c2a1f';

function sizeAt(scale: number): number {
  return Math.min(SIZES.largest, Math.max(SIZES.usual, READABLE_PIXELS / scale));
}

function placeIn(grid: Grid, cell: Cell, size: number): Point {
  const { x, y } = grid.centre(cell);
  return { x, y: y - 0.5 + size * 0.85 };
}

/** The number at the top of every cell, where the Level asks for it. */
export const CELL_NUMBERS: Pass = {
  reach: 0,
  paint({ surface, plan, look, area, scale }, { tilexes }) {
    const { level, grid } = plan;
    const size = sizeAt(scale);
    if (!level.lookSettings?.cellNumbers || size * scale < MIN_PIXELS) return;
    const noted = new Set(
      tilexes.filter(({ item }) => item?.type === 'note').map((note) => cellNumber(level, note)),
    );
    const box = intersectBoxes(growBox(area, 1), levelBox(level));
    for (let row = box.row; row < box.row + box.height; row++) {
      for (let col = box.col; col < box.col + box.width; col++) {
        const number = cellNumber(level, { row, col });
        if (noted.has(number)) continue;
        surface.text(number, placeIn(grid, { row, col }, size), {
          color: faded(look.ink, 0.55),
          size,
        });
      }
    }
  },
};

/** A cell with a note wears its number on a red tag, by which it is found in the key. */
export function paintNoteTag({ surface, plan, scale }: Scene, cell: Cell): void {
  const number = cellNumber(plan.level, cell);
  const size = sizeAt(scale);
  const at = placeIn(plan.grid, cell, size);
  const half = number.length * size * 0.3;
  const tag = new Path().line(at.x - half, at.y, at.x + half, at.y);
  surface.stroke(tag, { color: '#fffaf0', width: size * 1.85 });
  surface.stroke(tag, { color: NOTE_COLOR, width: size * 1.55 });
  surface.text(number, at, { color: '#fffaf0', size: size * 1.1, bold: true });
}
