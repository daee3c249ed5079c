import { sameCell, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { moveRegion, shiftMotion } from '../../grid/motion.ts';
import { placementMotion } from '../../grid/placement.ts';
import { regionHas, type Region } from '../../grid/region.ts';
import { straightened } from '../../grid/straighten.ts';
import { piecesOf } from '../../model/edits/fragments/fragment.ts';
import { regionOverlay } from '../overlays.ts';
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

/** A load with more Tilexes and marks than this is too slow to lay at every step of a drag. */
const MAX_CARRIED_LIVE = 1000;

function isHeavy({ fragment: { parts, marks } }: Load): boolean {
  return parts.flatMap(piecesOf).length + marks.length > MAX_CARRIED_LIVE;
}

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
  /** Where a heavy load is headed. Its outline alone follows the pointer. */
  let outline: Region | undefined;
  let reached = press.cell;
  const hasMoved = () => carried && !sameCell(carried.placement.middle, start!.placement.middle);

  function grab(): Load {
    onGrab?.();
    return press.alt ? copyLoad(contentsOf(lookAtLoad())) : pickUp();
  }

  function carry(to: Cell): void {
    start ??= grab();
    const middle = shiftMotion(grid, press.cell, to).cell(start.placement.middle);
    const placement = { ...start.placement, middle };
    if (isHeavy(start)) {
      const { cells } = start.fragment;
      carried = { ...start, placement };
      outline = moveRegion(cells, placementMotion(grid, cells, placement));
      return;
    }
    carried = carriedTo(start, placement);
    updateEditor(hasMoved() ? withLoad(carried) : { game: committed, selection });
  }

  return {
    move({ cell, point, shift }) {
      const strayed = Math.hypot(point.x - press.point.x, point.y - press.point.y) > CLICK_SLACK;
      const to = shift ? straightened(grid, press.cell, cell) : cell;
      if ((start || strayed) && !sameCell(to, reached)) carry((reached = to));
      if (!start || !carried) return;
      const measure = describeShift(start.placement.middle, carried.placement.middle);
      return {
        measure,
        overlay: outline && regionOverlay(outline),
        cursor: press.alt ? 'copy' : 'move',
      };
    },
    finish() {
      if (carried && outline) carried = carriedTo(carried, carried.placement);
      if (!carried) onClick?.();
      else if (hasMoved()) putDown(press.alt ? 'Duplicate' : 'Move', carried, selection);
    },
  };
}
