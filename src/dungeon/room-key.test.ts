import { expect, test } from 'vitest';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { addTilex } from '../model/edits/tilexes.ts';
import { drawDoor, drawRoom, named } from './fixtures/draw.ts';
import { createDungeon } from './generate.ts';
import { stairsItem } from './play/stairs.ts';
import { roomKeyOf } from './room-key.ts';

const detail = (entry, label) => entry.details.find((each) => each.label === label)?.text;

test('an entry says where each exit leads, where its key is, and what a key opens', () => {
  let game = drawRoom(createGame(), 'B0', [1, 1, 3, 3], { notes: 'Damp.' });
  game = drawRoom(drawRoom(game, 'A1', [1, 7, 3, 3]), '', [2, 4, 1, 3], { kind: 'hallway' });
  game = drawDoor(drawDoor(game, 'B0', [2, 3, 0], { kind: 'archway' }), 'A1', [2, 6, 0], {
    locked: true,
    link: 0,
  });
  game = edit(game, (draft) =>
    addTilex(draft, named(game, 'B0').id, {
      row: 1,
      col: 1,
      name: 'Tin key',
      item: { type: 'key', link: 0 },
    }),
  );
  expect(roomKeyOf(game, 0).entries).toMatchObject([
    {
      heading: 'B0',
      cell: { row: 2, col: 2 },
      details: [
        { label: 'Keys', text: 'Tin key, for the west door of A1.' },
        { label: 'Exits', text: 'East: stone archway to A1 (by a locked door).' },
        { label: 'Notes', text: 'Damp.' },
      ],
    },
    {
      heading: 'A1',
      details: [{ label: 'Exits', text: 'West: closed locked wood door to B0 (key in B0).' }],
    },
  ]);
});

test('a generated key begins at the way in, and its stairs name each other', () => {
  const game = createDungeon({ seed: 1, levels: 2, maxRooms: 2 });
  const [top, bottom] = game.levelOrder.map((id) => roomKeyOf(game, id).entries);
  expect(top[0].heading).toBe('A0: Gate room');
  expect([...top, bottom[0]].map((entry) => detail(entry, 'Stairs'))).toEqual([
    'The way in.',
    'Down to C0 on Level 2.',
    'Up to B0 on Level 1.',
  ]);
});

test('an exit tells of a secret door or of stairs at the far end of its hallway', () => {
  let game = drawRoom(drawRoom(createGame(), 'A0', [1, 1, 3, 3]), 'B0', [1, 7, 3, 3]);
  game = drawRoom(game, 'across', [2, 4, 1, 3], { kind: 'hallway' });
  game = drawRoom(game, 'down', [4, 2, 3, 1], { kind: 'hallway' });
  game = drawDoor(drawDoor(game, 'A0', [2, 3, 0]), 'B0', [2, 6, 0], { secret: true });
  game = edit(drawDoor(game, 'A0', [3, 2, 1]), (draft) =>
    addTilex(draft, named(game, 'down').id, { row: 6, col: 2, item: stairsItem('down') }),
  );
  expect(detail(roomKeyOf(game, 0).entries[0], 'Exits')).toBe(
    'East: closed wood door to B0 (by a secret door). South: closed wood door to stairs.',
  );
});

test.for(['keep', 'crypt', 'mine', 'labyrinth', 'cavern'])(
  'a %s of two levels does not repeat itself',
  (preset) => {
    const game = createDungeon({ seed: 'goblin', preset, levels: 2, maxRooms: 10 });
    const keys = game.rooms.records.flatMap((room) => room?.key ?? []);
    const told = keys
      .flatMap(({ description, creatures }) => [description.slice(0, 30), creatures])
      .filter(Boolean);
    expect(told.length).toBeGreaterThan(20);
    expect(told).toEqual([...new Set(told)]);
  },
);
