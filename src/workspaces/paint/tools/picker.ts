import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, setFocus } from '../../../editor/in-view.ts';
import { checkNotEmpty } from '../../../editor/selection/delete.ts';
import { peek } from '../../../editor/selection/floating.ts';
import { select } from '../../../editor/selection/select.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { cellOverlay, regionOverlay } from '../../../editor/viewport/overlays.ts';
import { boxBetween, sameCell, type Cell } from '../../../grid/cell.ts';
import { boxRegion, NOWHERE } from '../../../grid/region.ts';
import type { Fragment } from '../../../model/edits/fragments/fragment.ts';
import { fragmentIn } from '../../../model/edits/fragments/take.ts';
import { getRoom, mainTilex } from '../../../model/lookup.ts';
import { Refusal } from '../../../model/refusal.ts';
import { choosePaint, paintSettings } from '../settings.ts';
import { terrainInHand } from '../terrain/in-hand.ts';
import { stampTool } from './stamp.ts';

function pickPaint(editor: Editor, cell: Cell): void {
  const plan = currentPlan(editor);
  const tilex = plan.tilexesAt(cell).findLast(({ item }) => !item);
  if (!tilex) throw new Refusal('There is no paint here to pick.');
  const room = getRoom(plan.game, tilex.room);
  const isBare = !tilex.color && !tilex.material && tilex.picture === null;
  if (room.kind !== 'area' && mainTilex(plan.game, room) === tilex && isBare) {
    paintSettings(editor).setState({
      paintMode: room.kind === 'room' && room.wallStyle === 'rough' ? 'cave' : room.kind,
    });
  } else if (!terrainInHand(editor)?.pick(editor, tilex)) choosePaint(editor, tilex);
  setFocus(editor, { type: 'room', id: room.id });
}

function holdAsStamp(editor: Editor, fragment: Fragment): void {
  choosePaint(
    editor,
    { color: paintSettings(editor).getState().lastColor },
    checkNotEmpty(fragment),
  );
  setTool(editor, stampTool);
}

/** The selection is dropped, or the stamp could only be laid where it came from. */
export function captureSelection(editor: Editor): void {
  holdAsStamp(editor, peek(editor).contents);
  select(editor, NOWHERE);
}

export const pickerTool: Tool = {
  id: 'picker',
  title: 'Picker',
  key: 'I',
  hint: 'Click to take up a paint and make its room the active one. Drag to capture a stamp.',
  hover: (editor, { cell }) => ({ overlay: cellOverlay(cell) }),
  begin(editor, { cell: start }) {
    const cellsTo = (cell: Cell) => boxRegion(boxBetween(start, cell));
    return {
      move({ cell }) {
        const cells = cellsTo(cell);
        return { overlay: regionOverlay(cells), measure: `${cells.width} × ${cells.height}` };
      },
      finish({ cell }) {
        if (sameCell(cell, start)) return pickPaint(editor, cell);
        holdAsStamp(
          editor,
          fragmentIn(editor.document.getState().committed, currentLevel(editor), cellsTo(cell)),
        );
      },
    };
  },
};
