import { expect, test } from 'vitest';
import * as library from './index.ts';

const { createDungeon, layOutSprinklers, readGame, renderGame, Refusal } = library;

test('the library exports what it has promised to keep, and no more', () => {
  expect(Object.keys(library).toSorted()).toMatchInlineSnapshot(`
    [
      "Refusal",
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

test.each([
  ['an unknown format', (game) => renderGame(game, 'bmp'), 'not "bmp"'],
  ['an unknown level', (game) => renderGame(game, 'svg', { levels: [4] }), 'ids 0'],
  ['a cell of no size', (game) => renderGame(game, 'svg', { cell: 0 }), 'not 0'],
  ['a broken game', (game) => renderGame({ ...game, levelOrder: [3] }, 'svg'), 'Level 3'],
  ['an unknown sprinkler', async () => layOutSprinklers({ count: 1, kind: 'gold' }), 'not "gold"'],
])('%s is refused by name', async (_, attempt, cause) => {
  const error = await attempt(library.createGame()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toContain(cause);
});
