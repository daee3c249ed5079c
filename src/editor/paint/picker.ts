import { boxBetween, sameCell, type Cell } from '../../grid/cell.ts';
import { boxRegion, NOWHERE } from '../../grid/region.ts';
import type { Fragment } from '../../model/edits/fragments/fragment.ts';
import { fragmentIn } from '../../model/edits/fragments/take.ts';
import { getRoom, mainTilex } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { setTool } from '../gestures.ts';
import { cellOverlay, regionOverlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { checkNotEmpty } from '../selection/actions.ts';
import { contentsOf, lookAtLoad } from '../selection/load.ts';
import { select } from '../selection/select.ts';
import { currentLevel, setFocus, useEditor } from '../store.ts';
import type { Tool } from '../tool.ts';
import { choosePaint, usePaint } from './settings.ts';
import { stampTool } from './stamp.ts';

function pickPaint(cell: Cell): void {
  const plan = currentPlan();
  const tilex = plan.tilexesAt(cell).findLast(({ item }) => !item);
  if (!tilex) throw new Refusal('There is no paint here to pick.');
  const room = getRoom(plan.game, tilex.room);
  const isBare = !tilex.color && tilex.picture === null;
  if (room.kind !== 'area' && mainTilex(plan.game, room) === tilex && isBare) {
    usePaint.setState({ medium: room.kind });
  } else choosePaint(tilex);
  setFocus({ type: 'room', id: room.id });
}

function holdAsStamp(fragment: Fragment): void {
  choosePaint({ color: usePaint.getState().lastColor }, checkNotEmpty(fragment));
  setTool(stampTool);
}

/** The selection is dropped, or the stamp could only be laid where it came from. */
export function captureSelection(): void {
  holdAsStamp(contentsOf(lookAtLoad()));
  select(NOWHERE);
}

export const pickerTool: Tool = {
  id: 'picker',
  title: 'Picker',
  key: 'I',
  hint: 'Click to take up a paint and make its room the active one. Drag to capture a stamp.',
  hover: ({ cell }) => ({ overlay: cellOverlay(cell) }),
  begin({ cell: start }) {
    const cellsTo = (cell: Cell) => boxRegion(boxBetween(start, cell));
    return {
      move({ cell }) {
        const cells = cellsTo(cell);
        return { overlay: regionOverlay(cells), measure: `${cells.width} × ${cells.height}` };
      },
      finish({ cell }) {
        if (sameCell(cell, start)) return pickPaint(cell);
        holdAsStamp(fragmentIn(useEditor.getState().committed, currentLevel(), cellsTo(cell)));
      },
    };
  },
};
