import { boxBetween, sameCell, type Cell } from '../../grid/cell.ts';
import { lassoRegion } from '../../grid/lasso.ts';
import { countCells } from '../../grid/pattern.ts';
import { boxRegion, NOWHERE, type Region } from '../../grid/region.ts';
import { levelBox } from '../../model/lookup.ts';
import { counted } from '../../model/words.ts';
import { connectedAlike, everyAlike, frontTilexes } from '../../plan/alike.ts';
import type { Editor } from '../editor.ts';
import { currentPlan } from '../in-view.ts';
import { regionPreview } from '../tools/region-preview.ts';
import type { Feedback, Gesture, Pointer, Tool } from '../tools/tool.ts';
import { cellOverlay, regionOverlay, type Overlay } from '../viewport/overlays.ts';
import { dragGesture, isOnSelection } from './drag.ts';
import { select, selectMode, selectOptions, selector } from './select.ts';

type About = Pick<Tool, 'id' | 'title' | 'key' | 'hint'>;

const KEYS_HINT = 'Shift adds, Alt or Ctrl subtracts, and dragging the selection moves it.';

function measureSelection(editor: Editor): Feedback {
  const { selection } = editor.viewport.getState();
  if (!selection) return {};
  const cells = counted(countCells(selection), 'cell');
  return { measure: `${selection.width} × ${selection.height}, ${cells}` };
}

/** Whether a press here would take hold of the selection, instead of making another. */
function grabs(editor: Editor, pointer: Pointer): boolean {
  return selectMode(editor, pointer) === 'replace' && isOnSelection(editor, pointer);
}

function hoverOver(editor: Editor, pointer: Pointer, preview: () => Overlay): Feedback {
  if (grabs(editor, pointer)) return { ...measureSelection(editor), cursor: 'move' };
  return { ...measureSelection(editor), overlay: preview() };
}

/** A drag that selects a shape through the cells passed. A plain click drops the selection. */
function outlineGesture(
  editor: Editor,
  press: Pointer,
  shape: (editor: Editor, passed: readonly Cell[]) => Region,
): Gesture {
  const deselects =
    selectMode(editor, press) === 'replace' && editor.viewport.getState().selection !== null;
  const choose = selector(editor, press);
  const passed: Cell[] = [];
  return {
    move({ cell }) {
      if (passed.length === 0 || !sameCell(cell, passed.at(-1)!)) {
        passed.push(cell);
        choose(shape(editor, passed));
      }
      return measureSelection(editor);
    },
    finish() {
      if (deselects && passed.length === 1) select(editor, NOWHERE);
    },
  };
}

function outlineTool(
  about: About,
  shape: (editor: Editor, passed: readonly Cell[]) => Region,
): Tool {
  return {
    ...about,
    hover: (editor, pointer) => hoverOver(editor, pointer, () => cellOverlay(pointer.cell)),
    begin: (editor, press) =>
      grabs(editor, press)
        ? dragGesture(editor, press, () => select(editor, NOWHERE))
        : outlineGesture(editor, press, shape),
  };
}

function wandLike(about: About, alike: typeof everyAlike): Tool {
  function find(editor: Editor, cell: Cell): Region {
    const plan = currentPlan(editor);
    if (!plan.contains(cell.row, cell.col)) return NOWHERE;
    const { activeRoomOnly } = selectOptions(editor).getState();
    const { roomId } = editor.viewport.getState();
    const seen = plan
      .tilexesIn(levelBox(plan.level))
      .filter(({ item, room }) => !item && (!activeRoomOnly || room === roomId));
    return alike(plan, frontTilexes(plan, seen), cell);
  }
  const preview = regionPreview(find);
  return {
    ...about,
    hover: (editor, pointer) =>
      hoverOver(editor, pointer, () =>
        regionOverlay(preview(editor, pointer.cell, selectOptions(editor).getState())),
      ),
    begin(editor, press) {
      const click = () => selector(editor, press)(find(editor, press.cell));
      return grabs(editor, press) ? dragGesture(editor, press, click) : click();
    },
  };
}

export const selectTool = outlineTool(
  { id: 'select', title: 'Select', key: 'R', hint: `Drag to select cells. ${KEYS_HINT}` },
  (_, passed) => boxRegion(boxBetween(passed[0]!, passed.at(-1)!)),
);

export const lassoTool = outlineTool(
  { id: 'lasso', title: 'Lasso', key: 'O', hint: `Draw round the cells to select. ${KEYS_HINT}` },
  (editor, passed) => lassoRegion(currentPlan(editor).grid, passed),
);

export const wandTool = wandLike(
  {
    id: 'wand',
    title: 'Wand',
    key: 'W',
    hint: `Click to select connected cells that look alike. ${KEYS_HINT}`,
  },
  connectedAlike,
);

export const samePaintTool = wandLike(
  {
    id: 'same-paint',
    title: 'Same paint',
    key: 'S',
    hint: `Click to select every cell of one paint. ${KEYS_HINT}`,
  },
  everyAlike,
);
