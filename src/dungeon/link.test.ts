import { expect, test } from 'vitest';
import { edit } from '../model/draft.ts';
import { addLevel, createGame, deleteLevel, updateLevel } from '../model/edits/levels.ts';
import { deleteRooms, updateRoom } from '../model/edits/rooms.ts';
import { drawRoom, named } from './fixtures/draw.ts';
import { createDungeon, generateDungeon, generateWithin } from './generate.ts';
import { dungeonLink, leftOutOfLink, readDungeonLink } from './link.ts';

const game = createDungeon({
  seed: 'rats & bats #2 é',
  preset: 'mine',
  grid: 'hex',
  levels: 2,
  look: 'blue',
  patterns: ['111/101'],
});
const link = dungeonLink(game, 1);
const recipe = readDungeonLink(`#${link}`);
const first = named(game, 'A0').id;

test('a link makes the same dungeon', () => {
  expect(createDungeon({ seed: recipe.seed, ...recipe.settings })).toEqual(game);
  expect(dungeonLink(createDungeon({ seed: 7 }), 0)).toBe('dungeon=1&seed=7');
});

test.each([
  ['was not generated', createGame()],
  [
    'A0 was drawn or edited by hand',
    edit(game, (draft) => updateRoom(draft, first, { notes: 'Mine' })),
  ],
  ['Level 1 was changed by hand', edit(game, (draft) => deleteRooms(draft, [first]))],
  ['its levels have been moved or deleted', edit(game, (draft) => deleteLevel(draft, 1))],
  ['a reroll', generateWithin(game, 1, null, recipe).game],
  [
    'kept rooms',
    generateDungeon(
      edit(game, (draft) => updateRoom(draft, first, { locked: true })),
      0,
      recipe,
    ).game,
  ],
  [
    'Tower was drawn or edited by hand',
    generateDungeon(drawRoom(game, 'Tower', [1, 1, 3, 3]), 0, recipe).game,
  ],
])('no link is given where "%s"', (reason, changed) => {
  expect(() => dungeonLink(changed, 0)).toThrow(reason);
});

test.each([
  ['#dungeon=2&seed=1', 'another version'],
  ['#dungeon=1', 'has no seed'],
  ['#dungeon=1&seed=1&rows=99999999', 'Rows must be a whole number'],
  ['#dungeon=1&seed=1&theme=__proto__', 'Theme must be one of'],
])('%s is refused', (fragment, sentence) => {
  expect(() => readDungeonLink(fragment)).toThrow(sentence);
});

test('a link carries a typed title, and names the changes that it cannot carry', () => {
  const titled = edit(game, (draft) => (draft.name = 'Rats & #bats'));
  expect(readDungeonLink(dungeonLink(titled, 0)).title).toBe('Rats & #bats');
  expect(leftOutOfLink(titled, 0)).toEqual([]);
  const noted = edit(game, (draft) => {
    updateLevel(draft, 1, { name: 'Cellar', notes: 'Damp.', distance: 10 });
    updateRoom(draft, first, { hidden: true });
  });
  expect(leftOutOfLink(noted, 0)).toEqual([
    'your level notes',
    'your level names',
    'your level settings',
    'the hiding of rooms',
  ]);
});

test('a second dungeon in a game has no link, since its numbers go on from the first', () => {
  const two = edit(game, (draft) => addLevel(draft));
  const levelId = two.levelOrder.at(-1);
  expect(() => dungeonLink(generateDungeon(two, levelId, recipe).game, levelId)).toThrow('kept');
});
