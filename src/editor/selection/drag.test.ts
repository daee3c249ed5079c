import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SQUARE } from '../../grid/grid.ts';
import { boxRegion, cellRegion, regionCells } from '../../grid/region.ts';
import { addRooms } from '../../model/edits/rooms.ts';
import {
  editor,
  game,
  pointerAt,
  start,
  tilexes,
} from '../../workspaces/paint/fixtures/drawing.ts';
import { change } from '../changes.ts';
import { movePointer, pressPointer, releasePointer, setTool } from '../tools/gestures.ts';
import { nudge, reorientSelection } from './actions.ts';
import { select } from './select.ts';
import { selectTool } from './tools.ts';

test.each([
  [3, 'whole'],
  [33, 'by its outline'],
])('a selection of %i² Rooms is dragged %s, and lands inside the level', async (side, shown) => {
  start(SQUARE);
  const cells = boxRegion({ row: 0, col: 0, height: side, width: side });
  const rooms = regionCells(cells).map((cell) => ({ floor: cellRegion(cell) }));
  change(editor, '', (draft) => addRooms(draft, 0, rooms));
  select(editor, cells);
  setTool(editor, selectTool);
  pressPointer(editor, pointerAt([0, 0]));
  movePointer(editor, pointerAt([2, 39]));
  expect(editor.document.getState().game !== game()).toBe(shown === 'whole');
  expect(editor.tools.getState().feedback.overlay === undefined).toBe(shown === 'whole');
  releasePointer(editor, pointerAt([2, 39]));
  await expect
    .poll(() => tilexes().at(-1), { timeout: 20_000 })
    .toMatchObject({ row: side + 1, col: 39 });
  expect(editor.viewport.getState().selection).toMatchObject({ row: 2, col: 40 - side });
});

describe('a heavy selection is moved in stages', () => {
  beforeEach(() => {
    vi.useFakeTimers();
    start(SQUARE);
    const cells = boxRegion({ row: 0, col: 0, height: 33, width: 33 });
    const rooms = regionCells(cells).map((cell) => ({ floor: cellRegion(cell) }));
    change(editor, '', (draft) => addRooms(draft, 0, rooms));
    select(editor, cells);
    return () => vi.useRealTimers();
  });

  test('and keys that are pressed meanwhile all count', () => {
    nudge(editor, 1, 0);
    nudge(editor, 1, 0);
    reorientSelection(editor, 'flip-x');
    expect(tilexes()[0]).toMatchObject({ row: 0, col: 0 });
    vi.runAllTimers();
    expect(tilexes()[0]).toMatchObject({ row: 2, col: 32 });
  });

  test('and never over an edit that is made meanwhile', () => {
    nudge(editor, 1, 0);
    change(editor, 'Rename', (draft) => void (draft.name = 'Kept'));
    vi.runAllTimers();
    expect([game().name, tilexes()[0].row]).toEqual(['Kept', 0]);
    expect(editor.notices.getState().reason).toMatch(/the map changed/);
  });
});
