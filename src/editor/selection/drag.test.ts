import { expect, test } from 'vitest';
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
import { select } from './select.ts';
import { selectTool } from './tools.ts';

test.each([
  [3, 'whole'],
  [33, 'by its outline'],
])('a selection of %i² Rooms is dragged %s, and lands inside the level', (side, shown) => {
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
  expect(tilexes().at(-1)).toMatchObject({ row: side + 1, col: 39 });
  expect(editor.viewport.getState().selection).toMatchObject({ row: 2, col: 40 - side });
});
