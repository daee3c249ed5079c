import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from './dungeon/settings.ts';
import * as library from './index.ts';

const { createDungeon, layOutSprinklers, readGame, renderGame } = library;

test('the library exports what it has promised to keep, and no more', () => {
  expect(Object.keys(library).toSorted()).toMatchInlineSnapshot(`
    [
      "Refusal",
      "addHallway",
      "addRoom",
      "createDoor",
      "createDungeon",
      "createGame",
      "describeDoor",
      "dungeonMap",
      "layOutSprinklers",
      "patternFromBits",
      "randomFill",
      "randomRooms",
      "randomize",
      "readGame",
      "renderDungeon",
      "renderGame",
      "setDoor",
      "shiftSpace",
      "spacesOverlap",
      "textRenderer",
      "writeGame",
    ]
  `);
});

test('a game is read back as it was rendered', async () => {
  const game = createDungeon({ rows: 25, cols: 25, levels: 2, seed: 'library' });
  expect(await readGame(await renderGame(game, 'gridwright'))).toEqual({ game, skipped: [] });
});

test('sprinklers stand on one’s own positions, and skip those that would overlap', () => {
  const positions = [0, 1, 2, 3, 9].map((col) => ({ row: 0, col }));
  const { sprinklers, watered } = layOutSprinklers({ count: 5, kind: 'quality', positions });
  expect(sprinklers.map(({ col }) => col)).toEqual([2, 5, 11]);
  expect(watered).toBe(24);
});

test('a game takes its size and grid in the words that a dungeon does', () => {
  const game = library.createGame({ name: 'Hive', rows: 5, cols: 16, grid: 'hex' });
  expect(game.name).toBe('Hive');
  expect(library.dungeonMap(game)).toMatchObject({ rows: 5, cols: 16, grid: { kind: 'hex' } });
});

test('a dungeon takes every setting of the toolbar, and these are all that it has promised', () => {
  expect(createDungeon({ ...DEFAULT_SETTINGS, seed: 1 })).toEqual(createDungeon({ seed: 1 }));
  expect(() => createDungeon({ seed: 1, width: 9 })).toThrow(
    'options.width is unknown. The known ones are seed, preset, style, grid, rows, cols, levels, ' +
      'minRoomSize, maxRoomSize, maxRooms, roomAttempts, shapes, patterns, density, galleries, ' +
      'winding, loops, deadEnds, doors, lockedDoors, secretDoors, stock, furniture, theme, look, ' +
      'numbering, generator, place, water, symmetry, ruin.',
  );
});
