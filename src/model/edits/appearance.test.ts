import { expect, test } from 'vitest';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../draft.ts';
import { variantOf } from '../items.ts';
import { getLevel, getRoom, getTilex } from '../lookup.ts';
import { addLevelLike, createGame } from './levels.ts';
import { splitRoom } from './regroup.ts';
import { placeTilex } from './reshape.ts';
import { addRoom } from './rooms.ts';
import { addTilex } from './tilexes.ts';

const WALLS = { wallStyle: 'rough', wallMaterial: 'timber' };
const [CAVE, FLOOR, ROCK] = [1, 0, 1];

const cave = edit(createGame(), (draft) => {
  addRoom(draft, 0, { ...WALLS, floor: boxRegion({ row: 2, col: 2, height: 6, width: 8 }) });
  addTilex(draft, CAVE, {
    row: 3,
    col: 3,
    item: { type: 'symbol', symbol: 'rock', secret: false },
  });
});

test('both halves of a split Room keep its walls', () => {
  const half = boxRegion({ row: 2, col: 2, height: 6, width: 4 });
  const game = edit(cave, (draft) => splitRoom(draft, CAVE, half));
  expect([getRoom(game, CAVE), getRoom(game, CAVE + 1)]).toMatchObject([WALLS, WALLS]);
});

test('a symbol keeps its drawing when its Room is moved', () => {
  const moved = edit(cave, (draft) => placeTilex(draft, FLOOR, { row: 9, col: 13 }));
  const [before, after] = [cave, moved].map((game) => getTilex(game, ROCK));
  expect(after).toMatchObject({
    row: 10,
    col: 14,
    item: { variant: variantOf(before.item, before) },
  });
});

test('a new Level takes the look of the last, but not its subtitle', () => {
  const first = createGame('', { lookSettings: { night: true, subtitle: 'The cellars' } });
  const game = edit(first, (draft) => addLevelLike(draft, getLevel(draft, 0)));
  expect(getLevel(game, 1).lookSettings).toEqual({ night: true });
});
