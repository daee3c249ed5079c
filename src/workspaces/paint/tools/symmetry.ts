import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { linesOverlay, type Overlay } from '../../../editor/viewport/overlays.ts';
import { middleCell, type Box } from '../../../grid/cell.ts';
import { boxRect, gridOf, type Grid } from '../../../grid/grid.ts';
import { chainMotions, flipMotion, type Motion } from '../../../grid/motion.ts';
import { levelBox } from '../../../model/lookup.ts';
import { paintSettings } from '../settings.ts';

const STILL: Motion = { mirrored: false, turn: 0, cell: (cell) => cell };

/** Mirrors a box onto itself. Squares can do so about an edge; hexes use the middle cell. */
function mirror(grid: Grid, box: Box, axis: 'x' | 'y'): Motion {
  const flip = flipMotion(grid, middleCell(box), axis);
  if (grid.kind === 'hex') return flip;
  const cell: Motion['cell'] = ({ row, col }) =>
    axis === 'x'
      ? { row, col: 2 * box.col + box.width - 1 - col }
      : { row: 2 * box.row + box.height - 1 - row, col };
  return { ...flip, cell };
}

export const mirroredBox = (editor: Editor): Box =>
  editor.viewport.getState().selection ?? levelBox(currentLevel(editor));

/** A stroke itself, then its images about the middle of the selection, or else of the Level. */
export function symmetry(editor: Editor): Motion[] {
  const { mirrorX, mirrorY } = paintSettings(editor).getState();
  const grid = gridOf(currentLevel(editor).grid);
  const across = mirrorX ? [STILL, mirror(grid, mirroredBox(editor), 'x')] : [STILL];
  if (!mirrorY) return across;
  const down = mirror(grid, mirroredBox(editor), 'y');
  return [...across, ...across.map((motion) => chainMotions(motion, down))];
}

/** The lines that `symmetry` mirrors about. */
export function mirrorLines(grid: Grid, box: Box, axes: readonly ('x' | 'y')[]): Overlay {
  const { x, y, width, height } = boxRect(grid, box);
  const lines = axes.map((axis) => {
    const middle =
      (grid.centre(box)[axis] + grid.centre(mirror(grid, box, axis).cell(box))[axis]) / 2;
    return [
      { x, y },
      { x: x + width, y: y + height },
    ].map((end) => ({ ...end, [axis]: middle }));
  });
  return linesOverlay(lines, 'dashed');
}
