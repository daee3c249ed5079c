import { sameCell, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { moveRegion, shiftMotion } from '../../grid/motion.ts';
import { placementMotion, type Placement } from '../../grid/placement.ts';
import { regionHas, type Region } from '../../grid/region.ts';
import { straightened } from '../../grid/straighten.ts';
import type { Fragment } from '../../model/edits/fragments/fragment.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import type { Gesture, Pointer } from '../tools/tool.ts';
import { regionOverlay } from '../viewport/overlays.ts';
import {
  carriedTo,
  dropping,
  floatingCopy,
  isHeavy,
  lift,
  liftPart,
  peek,
  withDropped,
  type FloatingSelection,
} from './floating.ts';
import { inStages } from './in-stages.ts';

/** A press that strays less than this, in map units, is a click even if it crosses into a cell. */
const CLICK_SLACK = 0.25;

export function isOnSelection(editor: Editor, { cell }: Pointer): boolean {
  const { selection } = editor.viewport.getState();
  return selection !== null && regionHas(selection, cell.row, cell.col);
}

function describeShift(from: Cell, to: Cell): string {
  const signed = (cells: number) => (cells > 0 ? `+${cells}` : String(cells));
  return `Rows ${signed(to.row - from.row)}, columns ${signed(to.col - from.col)}`;
}

/**
 * Drags the selection, or else what is chosen. Alt at the press drags a copy, and Shift keeps the
 * drag straight. `onGrab` runs when a press turns out to be a drag, and `onClick` when it does not.
 * If `onGrab` gives a part of what is chosen, only that part is dragged.
 */
export function dragGesture(
  editor: Editor,
  press: Pointer,
  onClick?: () => void,
  onGrab?: () => Fragment | null,
): Gesture {
  const grid = gridOf(currentLevel(editor).grid);
  const { selection } = editor.viewport.getState();
  const { committed } = editor.document.getState();
  let start: FloatingSelection | undefined;
  let placement: Placement | undefined;
  /** Of a heavy selection, only the outline follows the pointer. */
  let outline: Region | undefined;
  let reached = press.cell;
  const hasMoved = () => placement && !sameCell(placement.middle, start!.placement.middle);

  function grab(): FloatingSelection {
    const part = onGrab?.();
    if (press.alt) return floatingCopy(editor, part ?? peek(editor).contents);
    return part ? liftPart(editor, part) : lift(editor);
  }

  function carry(to: Cell): void {
    start ??= grab();
    const middle = shiftMotion(grid, press.cell, to).cell(start.placement.middle);
    placement = { ...start.placement, middle };
    if (isHeavy(start)) {
      const { cells } = start.fragment;

      outline = moveRegion(cells, placementMotion(grid, cells, placement));
      return;
    }
    const carried = carriedTo(editor, start, placement);
    placement = carried.placement;
    const shown = hasMoved() ? withDropped(editor, carried) : { game: committed, selection };
    editor.document.preview(shown.game);
    editor.viewport.update({ selection: shown.selection });
  }

  return {
    move({ cell, point, shift }) {
      const strayed = Math.hypot(point.x - press.point.x, point.y - press.point.y) > CLICK_SLACK;
      const to = shift ? straightened(grid, press.cell, cell) : cell;
      if ((start || strayed) && !sameCell(to, reached)) carry((reached = to));
      if (!start || !placement) return;
      const measure = describeShift(start.placement.middle, placement.middle);
      return {
        measure,
        overlay: outline && regionOverlay(outline),
        cursor: press.alt ? 'copy' : 'move',
      };
    },
    finish() {
      if (!start || !placement) return onClick?.();
      if (!hasMoved()) return;
      const [from, to] = [start, placement];
      inStages(editor, () =>
        dropping(editor, press.alt ? 'Duplicate' : 'Move', carriedTo(editor, from, to), selection),
      );
    },
  };
}
