import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import {
  isGestureRunning,
  movePointer,
  pressPointer,
  releasePointer,
} from '../../editor/tools/gestures.ts';
import { reveal, visibleRect } from '../../editor/viewport/camera.ts';
import { cellOverlay, setOverlay } from '../../editor/viewport/overlays.ts';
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
export function listenToCellCursor(
  editor: Editor,
  element: HTMLElement,
  signal: AbortSignal,
): void {
  let cursor: Cell | null = null;
  let facing: number | null = null;

  function place(cell: Cell): Cell {
    const { height, width } = currentLevel(editor);
    const clamp = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));
    cursor = { row: clamp(cell.row, height), col: clamp(cell.col, width) };
    setOverlay(editor, 'cell-cursor', cellOverlay(cursor));
    reveal(editor, cellRegion(cursor));
    return cursor;
  }

  function pointer(cell: Cell, event: KeyboardEvent) {
    const grid = gridOf(currentLevel(editor).grid);
    const { x, y } = grid.centre(cell);
    const toward =
      facing === null ? { x, y } : grid.centre(grid.neighbour(cell, facing % grid.sides));
    const point = { x: x + ((toward.x - x) * LEAN) / 2, y: y + ((toward.y - y) * LEAN) / 2 };
    return { ...pointerAt(editor, point, event), shift: false };
  }

  function onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || (!step && event.key !== 'Enter' && event.key !== '.'))
      return;
    // Someone who selected with the pointer expects the arrows to nudge.
    if (!cursor && step && editor.viewport.getState().selection) return;
    event.preventDefault();
    const grid = gridOf(currentLevel(editor).grid);
    if (!cursor)
      return movePointer(
        editor,
        pointer(
          place(grid.cellAt(middleOf(visibleRect(editor.viewport.camera.getState())))),
          event,
        ),
      );

    if (event.key === '.') facing = facing === grid.sides - 1 ? null : (facing ?? -1) + 1;
    const cell = step ? place({ row: cursor.row + step.row, col: cursor.col + step.col }) : cursor;
    const at = pointer(cell, event);
    if (event.key !== 'Enter') return movePointer(editor, at);
    if (isGestureRunning(editor)) return releasePointer(editor, at);
    pressPointer(editor, at);
    if (!event.shiftKey) releasePointer(editor, at);
  }

  function hide(): void {
    if (!cursor) return;
    cursor = facing = null;
    setOverlay(editor, 'cell-cursor', null);
  }

  element.addEventListener('keydown', onKey, { signal });
  element.addEventListener('pointerdown', hide, { signal });
}
