import { sameCell, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { shiftMotion } from '../../grid/motion.ts';
import { regionHas } from '../../grid/region.ts';
import { straightened } from '../../grid/straighten.ts';
import { currentLevel, updateEditor, useEditor } from '../store.ts';
import type { Gesture, Pointer } from '../tool.ts';
import {
  carriedTo,
  contentsOf,
  copyLoad,
  lookAtLoad,
  pickUp,
  putDown,
  withLoad,
  type Load,
} from './load.ts';

/** A press that strays less than this, in map units, is a click even if it crosses into a cell. */
const CLICK_SLACK = 0.25;

export function isOnSelection({ cell }: Pointer): boolean {
  const { selection } = useEditor.getState();
  return selection !== null && regionHas(selection, cell.row, cell.col);
}

function describeShift(from: Cell, to: Cell): string {
  const signed = (cells: number) => (cells > 0 ? `+${cells}` : String(cells));
  return `Rows ${signed(to.row - from.row)}, columns ${signed(to.col - from.col)}`;
}

/**
 * Drags the selection, or else what is chosen. Alt at the press drags a copy, and Shift keeps the
 * drag straight. `onGrab` runs when a press turns out to be a drag, and `onClick` when it does not.
 */
export function dragGesture(press: Pointer, onClick?: () => void, onGrab?: () => void): Gesture {
  const grid = gridOf(currentLevel().grid);
  const { selection, committed } = useEditor.getState();
  let start: Load | undefined;
  let carried: Load | undefined;
  let reached = press.cell;
  const hasMoved = () => carried && !sameCell(carried.placement.middle, start!.placement.middle);

  function grab(): Load {
    onGrab?.();
    return press.alt ? copyLoad(contentsOf(lookAtLoad())) : pickUp();
  }

  function carry(to: Cell): void {
    start ??= grab();
    const middle = shiftMotion(grid, press.cell, to).cell(start.placement.middle);
    carried = carriedTo(start, { ...start.placement, middle });
    updateEditor(hasMoved() ? withLoad(carried) : { game: committed, selection });
  }

  return {
    move({ cell, point, shift }) {
      const strayed = Math.hypot(point.x - press.point.x, point.y - press.point.y) > CLICK_SLACK;
      const to = shift ? straightened(grid, press.cell, cell) : cell;
      if ((start || strayed) && !sameCell(to, reached)) carry((reached = to));
      if (!start || !carried) return;
      const measure = describeShift(start.placement.middle, carried.placement.middle);
      return { measure, cursor: press.alt ? 'copy' : 'move' };
    },
    finish() {
      if (!carried) onClick?.();
      else if (hasMoved()) putDown(press.alt ? 'Duplicate' : 'Move', carried, selection);
    },
  };
}
