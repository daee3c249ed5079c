import { expect, test } from 'vitest';
import { DEFAULT_GRIDS } from '../grid/grid.ts';
import { edit } from '../model/draft.ts';
import { addLevel, createGame, deleteLevel, updateLevel } from '../model/edits/levels.ts';
import { setLevelGrid } from '../model/edits/resize.ts';
import { deleteRooms, updateRoom } from '../model/edits/rooms.ts';
import { drawRoom, named } from './fixtures/draw.ts';
import { createDungeon, generateDungeon, generateWithin } from './generate.ts';
import { dungeonLink, isRepeatable, readDungeonLink } from './link.ts';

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
  ['nothing was generated', createGame()],
  [
    'A0 was drawn or edited by hand',
    edit(game, (draft) => updateRoom(draft, first, { notes: 'Mine' })),
  ],
  ['Level 1 was changed by hand', edit(game, (draft) => deleteRooms(draft, [first]))],
  ['its levels have been moved or deleted', edit(game, (draft) => deleteLevel(draft, 1))],
  ['a level was rerolled', generateWithin(game, 1, null, recipe).game],
  [
    'a room was kept',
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
  ['notes were typed', edit(game, (draft) => updateLevel(draft, 1, { notes: 'Damp.' }))],
  ['a level was renamed', edit(game, (draft) => updateLevel(draft, 1, { name: 'Cellar' }))],
  ['the scale was changed', edit(game, (draft) => updateLevel(draft, 1, { distance: 10 }))],
  [
    'the cells were made wider',
    edit(game, (draft) => setLevelGrid(draft, 1, { ...DEFAULT_GRIDS.hex, cellWidth: 99 })),
  ],
  ['a room is hidden', edit(game, (draft) => updateRoom(draft, first, { hidden: true }))],
  ['there is another level', edit(game, (draft) => addLevel(draft))],
])('no link is given where %s', (_, changed) => {
  expect(dungeonLink(changed, 0)).toBeNull();
});

test.each([
  ['#dungeon=3&seed=1', 'another version'],
  ['#dungeon=1', 'has no seed'],
  ['#dungeon=1&seed=1&rows=99999999', 'Rows must be a whole number'],
  ['#dungeon=1&seed=1&theme=__proto__', 'Theme must be one of'],
])('%s is refused', (fragment, sentence) => {
  expect(() => readDungeonLink(fragment)).toThrow(sentence);
});

test('a link carries a typed title', () => {
  const titled = edit(game, (draft) => (draft.name = 'Rats & #bats'));
  expect(readDungeonLink(dungeonLink(titled, 0)).title).toBe('Rats & #bats');
});

test('a dungeon that was made beside another has no link, since its numbers go on from that', () => {
  const one = { ...recipe, settings: { ...recipe.settings, levels: 1 } };
  const two = edit(createDungeon({ seed: 1 }), (draft) => addLevel(draft));
  expect(isRepeatable(two, 0)).toBe(true);
  expect(isRepeatable(generateDungeon(two, 1, one).game, 1)).toBe(false);
});
