import type { Cell } from '../../grid/cell.ts';
import { forEachRun, regionHas, type Region } from '../../grid/region.ts';
import { floodRegion } from '../../grid/shapes.ts';
import { paintsOf } from '../../model/edits/paint.ts';
import { ROCK } from '../../model/floor-plan.ts';
import { getRoom, levelBox, tilexRegion } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { previewInstead } from '../changes.ts';
import { cellOverlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { useEditor } from '../store.ts';
import type { Tool } from '../tool.ts';
import { usePaint } from './settings.ts';
import { beginStroke } from './stroke.ts';

/** Which paint of the active Room is on each cell, as a Tilex's number plus one. */
function activePaints(): Int32Array {
  const { game, level } = currentPlan();
  const { roomId } = useEditor.getState();
  const paints = new Int32Array(level.height * level.width);
  for (const tilex of roomId === null ? [] : paintsOf(game, getRoom(game, roomId))) {
    const mark = (row: number, start: number, end: number) =>
      paints.fill(tilex.id + 1, row * level.width + start, row * level.width + end);
    forEachRun(tilexRegion(game, tilex), mark, levelBox(level));
  }
  return paints;
}

/** The connected cells like this one, as far as the nearest walls. */
function fillRegion(start: Cell): Region {
  const plan = currentPlan();
  const { selection } = useEditor.getState();
  const floor = usePaint.getState().medium !== 'paint';
  if (floor && plan.ownerAt(start.row, start.col) !== ROCK) {
    throw new Refusal('This is floor already. Choose a colour to fill it with.');
  }
  const cells = floor ? plan.owners : activePaints();
  const { width } = plan.level;
  const like = cells[start.row * width + start.col];
  return floodRegion(
    plan.grid,
    levelBox(plan.level),
    start,
    (row, col, side, toRow, toCol) =>
      cells[toRow * width + toCol] === like &&
      plan.edgeAt(row, col, side) === 'none' &&
      (!selection || regionHas(selection, toRow, toCol)),
  );
}

export const fillTool: Tool = {
  id: 'fill',
  title: 'Fill',
  key: 'F',
  hint: 'Click to fill cells of the same paint, as far as the walls.',
  hover: ({ cell }) => ({ overlay: cellOverlay(cell) }),
  begin({ cell }) {
    const region = fillRegion(cell);
    const stroke = beginStroke(cell);
    previewInstead((draft) => stroke.lay(draft, region));
    return { finish: () => stroke.finish() };
  },
};
