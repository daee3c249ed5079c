import { expect, test } from 'vitest';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { addTilex } from '../model/edits/tilexes.ts';
import { drawDoor, drawRoom, named } from './fixtures/draw.ts';
import { rooms } from './fixtures/walk.ts';
import { createDungeon } from './generate.ts';
import { dungeonLink } from './link.ts';
import { stairsItem } from './play/stairs.ts';
import { renumberRooms } from './renumber.ts';

test.each(['keep', 'labyrinth'])('a renumbered %s is the one that its link makes', (preset) => {
  const options = { seed: 1, preset, levels: 2 };
  const { game } = renumberRooms(createDungeon(options), 'numbers');
  expect(game).toEqual(createDungeon({ ...options, numbering: 'numbers' }));
  expect(dungeonLink(game, 0)).toContain('numbering=numbers');
  expect(renumberRooms(game, 'letters').game).toEqual(createDungeon(options));
});

test('closing the gaps in a classic dungeon ends its link', () => {
  const { game } = renumberRooms(createDungeon({ seed: 1, style: 'classic' }), 'numbers');
  const names = rooms(game).map(({ name }) => Number(name));
  expect(names.toSorted((a, b) => a - b)).toEqual(names.map((_, at) => at + 1));
  expect(dungeonLink(game, 0)).toBeNull();
});

/** Rooms in a row with doors between them, and the entrance in the last. */
function suite(...fields) {
  let game = createGame();
  fields.forEach(({ name, ...more }, at) => {
    game = drawRoom(game, name, [1, 1 + 3 * at, 3, 3], more);
    if (at > 0) game = drawDoor(game, name, [2, 3 * at, 0]);
  });
  const entrance = { row: 1, col: 3 * fields.length, item: stairsItem('up', true) };
  return edit(game, (draft) => addTilex(draft, named(game, fields.at(-1).name).id, entrance));
}

test('drawn rooms are numbered from the entrance, and named and locked ones stay', () => {
  const game = suite(
    { name: 'Room 1' },
    { name: 'Kitchen' },
    { name: '2', locked: true },
    { name: 'Q4 Chapel' },
    { name: '' },
  );
  const renumbered = renumberRooms(game, 'numbers');
  const names = rooms(renumbered.game).map(({ name }) => name);
  expect(names).toEqual(['4', 'Kitchen', '2', '3. Chapel', '1']);
  expect(renumbered).toMatchObject({ changed: 3, untouched: [named(game, '2')] });
  expect(renumberRooms(renumbered.game, 'numbers').game).toBe(renumbered.game);
});

test('notes follow the rooms that they mention, and other numbers are left alone', () => {
  const notes = 'B0 holds 2 orcs, who flee to room A0. See A0, not Z9.';
  const { game } = renumberRooms(suite({ name: 'A0', notes }, { name: 'B0' }), 'numbers');
  expect(named(game, '2').notes).toBe(
    'Room 1 holds 2 orcs, who flee to room 2. See room 2, not Z9.',
  );
  expect(named(renumberRooms(game, 'letters').game, 'B0').notes).toBe(
    'Room A0 holds 2 orcs, who flee to room B0. See room B0, not Z9.',
  );
});
