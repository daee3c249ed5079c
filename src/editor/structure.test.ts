import { expect, test } from 'vitest';
import { createDungeon } from '../dungeon/generate.ts';
import { SQUARE } from '../grid/grid.ts';
import { deleteFragment, moveFragment } from '../model/edits/fragments/move.ts';
import { fragmentOfRoom } from '../model/edits/fragments/take.ts';
import { allRecords } from '../model/table.ts';
import { editor, game, start } from '../workspaces/paint/fixtures/drawing.ts';
import { change, commitGame, undo } from './changes.ts';
import { deleteThing } from './structure.ts';

const withFragment = (use) => (room) =>
  change(editor, 'Edit', (draft) => use(draft, fragmentOfRoom(draft, room)));
const EDITS = {
  deleted: ({ id }) => deleteThing(editor, { type: 'room', id }),
  cut: withFragment((draft, fragment) => deleteFragment(draft, 0, fragment)),
  'lifted and put down': withFragment((draft, held) => moveFragment(draft, 0, held, held)),
};

test.each(Object.keys(EDITS))('a room that is %s leaves its neighbours generated', (name) => {
  start(SQUARE);
  const dungeon = createDungeon({ preset: 'one-shot', seed: 815 });
  commitGame(editor, 'Generate', dungeon, { author: 'generator' });
  const floors = () => allRecords(game().rooms).filter(({ kind }) => kind !== 'area');
  for (const room of floors().filter(({ kind }) => kind === 'room')) {
    EDITS[name](room);
    expect(game().rooms.records[room.id]?.generated).toBeFalsy();
    expect(floors().filter(({ id, generated }) => !generated && id !== room.id)).toEqual([]);
    undo(editor);
  }
});
