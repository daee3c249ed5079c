import { reveal, visibleRect } from '../../editor/camera.ts';
import {
  isGestureRunning,
  movePointer,
  pressPointer,
  releasePointer,
} from '../../editor/gestures.ts';
import { cellOverlay, setOverlay } from '../../editor/overlays.ts';
import { currentLevel, useEditor } from '../../editor/store.ts';
import type { Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { middleOf } from '../../grid/rect.ts';
import { cellRegion } from '../../grid/region.ts';
import { pointerAt } from './pointer-input.ts';

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** How far from the cell's centre the cursor points when it faces a side. */
const LEAN = 0.8;

/**
 * Lets the keyboard work any tool: arrows move a cell cursor, Enter clicks, Shift+Enter starts a
 * drag that Enter ends, and the full stop faces the cursor to each side in turn, for doors and walls.
 */
export function listenToCellCursor(element: HTMLElement, signal: AbortSignal): void {
  let cursor: Cell | null = null;
  let facing: number | null = null;

  function place(cell: Cell): Cell {
    const { height, width } = currentLevel();
    const clamp = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));
    cursor = { row: clamp(cell.row, height), col: clamp(cell.col, width) };
    setOverlay('cell-cursor', cellOverlay(cursor));
    reveal(cellRegion(cursor));
    return cursor;
  }

  function pointer(cell: Cell, event: KeyboardEvent) {
    const grid = gridOf(currentLevel().grid);
    const { x, y } = grid.centre(cell);
    const toward =
      facing === null ? { x, y } : grid.centre(grid.neighbour(cell, facing % grid.sides));
    const point = { x: x + ((toward.x - x) * LEAN) / 2, y: y + ((toward.y - y) * LEAN) / 2 };
    return { ...pointerAt(point, event), shift: false };
  }

  function onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || (!step && event.key !== 'Enter' && event.key !== '.'))
      return;
    // Someone who selected with the pointer expects the arrows to nudge.
    if (!cursor && step && useEditor.getState().selection) return;
    event.preventDefault();
    const grid = gridOf(currentLevel().grid);
    if (!cursor) return movePointer(pointer(place(grid.cellAt(middleOf(visibleRect()))), event));

    if (event.key === '.') facing = facing === grid.sides - 1 ? null : (facing ?? -1) + 1;
    const cell = step ? place({ row: cursor.row + step.row, col: cursor.col + step.col }) : cursor;
    const at = pointer(cell, event);
    if (event.key !== 'Enter') return movePointer(at);
    if (isGestureRunning()) return releasePointer(at);
    pressPointer(at);
    if (!event.shiftKey) releasePointer(at);
  }

  function hide(): void {
    if (!cursor) return;
    cursor = facing = null;
    setOverlay('cell-cursor', null);
  }

  element.addEventListener('keydown', onKey, { signal });
  element.addEventListener('pointerdown', hide, { signal });
}
