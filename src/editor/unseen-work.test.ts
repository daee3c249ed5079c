import { expect, test } from 'vitest';
import { SQUARE } from '../grid/grid.ts';
import { boxRegion } from '../grid/region.ts';
import { setMarks } from '../model/edits/marks.ts';
import { addRoom, deleteRooms } from '../model/edits/rooms.ts';
import { createDoor } from '../model/marks.ts';
import { editor, game, start } from '../workspaces/paint/fixtures/drawing.ts';
import { change } from './changes.ts';

const [HALL, VAULT] = [1, 2];

test.each([
  ['handout', VAULT, true],
  ['handout', HALL, false],
  ['battle', VAULT, false],
  ['master', VAULT, false],
])('in the %s view, deleting Room %i waits for an answer: %s', async (audience, id, waits) => {
  start(SQUARE);
  change(editor, 'Draw', (draft) => {
    addRoom(draft, 0, { floor: boxRegion({ row: 2, col: 2, height: 6, width: 6 }) });
    addRoom(draft, 0, { name: 'Vault', floor: boxRegion({ row: 3, col: 8, height: 2, width: 2 }) });
    const door = createDoor('door', { secret: true });
    setMarks(draft, 0, [{ kind: 'door', door, row: 3, col: 7, side: 0, room: HALL }]);
  });
  await editor.viewport.showTo(audience);
  change(editor, 'Delete', (draft) => deleteRooms(draft, [id]));
  expect(Boolean(game().rooms.records[id])).toBe(waits);
  const warning = 'This deletes work in “Vault” that the players’ view does not show.';
  const { question } = editor.dialogs.getState();
  expect(question?.message).toBe(waits ? warning : undefined);
  question?.answer(false);
});
