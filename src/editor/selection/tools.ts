import { boxBetween, sameCell, type Cell } from '../../grid/cell.ts';
import { lassoRegion } from '../../grid/lasso.ts';
import { countCells } from '../../grid/pattern.ts';
import { boxRegion, NOWHERE, type Region } from '../../grid/region.ts';
import { connectedAlike, everyAlike, frontTilexes } from '../../plan/alike.ts';
import { levelBox } from '../../model/lookup.ts';
import { counted } from '../../model/words.ts';
import { cellOverlay, regionOverlay, type Overlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { regionPreview } from '../region-preview.ts';
import { useEditor } from '../store.ts';
import type { Feedback, Gesture, Pointer, Tool } from '../tool.ts';
import { dragGesture, isOnSelection } from './drag.ts';
import { select, selectMode, selector, selectSettings } from './select.ts';

type About = Pick<Tool, 'id' | 'title' | 'key' | 'hint'>;

const KEYS_HINT = 'Shift adds, Alt or Ctrl subtracts, and dragging the selection moves it.';

function measureSelection(): Feedback {
  const { selection } = useEditor.getState();
  if (!selection) return {};
  const cells = counted(countCells(selection), 'cell');
  return { measure: `${selection.width} × ${selection.height}, ${cells}` };
}

/** Whether a press here would take hold of the selection, instead of making another. */
function grabs(pointer: Pointer): boolean {
  return selectMode(pointer) === 'replace' && isOnSelection(pointer);
}

function hoverOver(pointer: Pointer, preview: () => Overlay): Feedback {
  if (grabs(pointer)) return { ...measureSelection(), cursor: 'move' };
  return { ...measureSelection(), overlay: preview() };
}

/** A drag that selects a shape through the cells passed. A plain click drops the selection. */
function outlineGesture(press: Pointer, shape: (passed: readonly Cell[]) => Region): Gesture {
  const deselects = selectMode(press) === 'replace' && useEditor.getState().selection !== null;
  const choose = selector(press);
  const passed: Cell[] = [];
  return {
    move({ cell }) {
      if (passed.length === 0 || !sameCell(cell, passed.at(-1)!)) {
        passed.push(cell);
        choose(shape(passed));
      }
      return measureSelection();
    },
    finish() {
      if (deselects && passed.length === 1) select(NOWHERE);
    },
  };
}

function outlineTool(about: About, shape: (passed: readonly Cell[]) => Region): Tool {
  return {
    ...about,
    hover: (pointer) => hoverOver(pointer, () => cellOverlay(pointer.cell)),
    begin: (press) =>
      grabs(press) ? dragGesture(press, () => select(NOWHERE)) : outlineGesture(press, shape),
  };
}

function wandLike(about: About, alike: typeof everyAlike): Tool {
  function find(cell: Cell): Region {
    const plan = currentPlan();
    if (!plan.contains(cell.row, cell.col)) return NOWHERE;
    const { activeRoomOnly } = selectSettings();
    const { roomId } = useEditor.getState();
    const seen = plan
      .tilexesIn(levelBox(plan.level))
      .filter(({ item, room }) => !item && (!activeRoomOnly || room === roomId));
    return alike(plan, frontTilexes(plan, seen), cell);
  }
  const preview = regionPreview(find);
  return {
    ...about,
    hover: (pointer) =>
      hoverOver(pointer, () => regionOverlay(preview(pointer.cell, selectSettings()))),
    begin(press) {
      const click = () => selector(press)(find(press.cell));
      return grabs(press) ? dragGesture(press, click) : click();
    },
  };
}

export const selectTool = outlineTool(
  { id: 'select', title: 'Select', key: 'R', hint: `Drag to select cells. ${KEYS_HINT}` },
  (passed) => boxRegion(boxBetween(passed[0]!, passed.at(-1)!)),
);

export const lassoTool = outlineTool(
  { id: 'lasso', title: 'Lasso', key: 'O', hint: `Draw round the cells to select. ${KEYS_HINT}` },
  (passed) => lassoRegion(currentPlan().grid, passed),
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
