import { expect, test } from 'vitest';
import { edit } from '../model/draft.ts';
import { createGame, deleteLevel } from '../model/edits/levels.ts';
import { deleteRooms, updateRoom } from '../model/edits/rooms.ts';
import { drawRoom, named } from './fixtures/draw.ts';
import { createDungeon, generateDungeon, generateWithin } from './generate.ts';
import { dungeonLink, readDungeonLink } from './link.ts';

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
  ['a rerolled level', generateWithin(game, 1, null, recipe).game],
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
  ['#dungeon=1&seed=1&theme=__proto__', 'The theme must be one of'],
])('%s is refused', (fragment, sentence) => {
  expect(() => readDungeonLink(fragment)).toThrow(sentence);
});
