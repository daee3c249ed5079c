import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../../model/edits/levels.ts';
import { getLevel } from '../../model/lookup.ts';
import { open, write } from '../fixtures/files.ts';
import { anyGame, dungeon, twoRooms } from '../fixtures/games.ts';
import { nativeText } from './write.ts';

test('any game comes back whole', async () => {
  const holds = async (game) => {
    expect((await open(await write(game, 'gridwright'))).game).toEqual(game);
  };
  await fc.assert(fc.asyncProperty(anyGame, holds), { seed: 1, numRuns: 40 });
});

test('fields at their defaults are left out', () => {
  const { format, version, game } = JSON.parse(nativeText(createGame()));
  expect([format, version]).toEqual(['gridwright', 2]);
  expect(game.rooms).toEqual({ records: [{ id: 0, level: 0, name: 'Paint', kind: 'area' }] });
});

test('one level, or a part of one, can be written alone', async () => {
  const area = { row: 2, col: 3, height: 9, width: 8 };
  const { game } = await open(
    await write(dungeon({ levels: 3 }), 'gridwright', { levels: [1], area }),
  );
  expect(game.levelOrder).toEqual([1]);
  expect(getLevel(game, 1)).toMatchObject({ height: 9, width: 8 });
});

test.for([
  [/"version":\d+/, '"version":99', 'from a newer Gridwright'],
  [/"version":\d+,/, '', 'version is missing'],
  ['"height":6', '"height":4000', 'The limit is 2,048 cells a side'],
  ['"tilexes":[0]', '"tilexes":[9]', 'lists Tilex 9, which does not exist'],
])('with %s changed to %s it is refused', async ([from, to, cause]) => {
  const damaged = nativeText(twoRooms()).replace(from, to);
  await expect(open({ 'a.gridwright': damaged })).rejects.toThrow(
    new RegExp(`^a.gridwright: .*${cause}`),
  );
});
