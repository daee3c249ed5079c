import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import type { Feedback, Tool } from '../../../editor/tools/tool.ts';
import { cellOverlay } from '../../../editor/viewport/overlays.ts';
import type { Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { lineCells } from '../../../grid/shapes.ts';
import type { Level } from '../../../model/records.ts';
import { counted, formatNumber } from '../../../model/words.ts';

/** Steps as a piece moves, a diagonal counting as one, and the straight line where that differs. */
export function describeDistance(level: Level, from: Cell, to: Cell): string {
  const grid = gridOf(level.grid);
  const steps = lineCells(grid, from, to).length - 1;
  const length = (cells: number) =>
    `${formatNumber(Math.round(cells * level.distance * 10) / 10)} ${level.distanceUnit}`;
  const straight = length(Math.hypot(to.row - from.row, to.col - from.col));
  const stepped = `${counted(steps, 'cell')}, ${length(steps)}`;
  return grid.kind === 'hex' || straight === length(steps)
    ? stepped
    : `${stepped} (${straight} straight)`;
}

function measuring(editor: Editor, from: Cell, to: Cell): Feedback {
  const level = currentLevel(editor);
  const grid = gridOf(level.grid);
  const text = describeDistance(level, from, to);
  const overlay = { kind: 'ruler', from: grid.centre(from), to: grid.centre(to), text } as const;
  return { measure: text, overlay };
}

export const rulerTool: Tool = {
  id: 'ruler',
  title: 'Ruler',
  key: 'M',
  hint: 'Drag to measure. The level’s scale is in the inspector.',
  hover: (editor, { cell }) => ({ overlay: cellOverlay(cell) }),
  begin: (editor, { cell: start }) => ({ move: ({ cell }) => measuring(editor, start, cell) }),
};
