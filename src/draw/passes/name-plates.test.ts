import { expect, test } from 'vitest';
import { drawRoom, named } from '../../dungeon/fixtures/draw.ts';
import { boxRegion, subtract } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { namePlate } from './name-plates.ts';

const placeOf = (game) => namePlate(game, named(game, 'A0')).at;

test('a name stands in the very middle of an empty room, however narrow', () => {
  expect(placeOf(drawRoom(createGame(), 'A0', [0, 0, 4, 6]))).toEqual({ x: 3, y: 2 });
  expect(placeOf(drawRoom(createGame(), 'A0', [0, 0, 2, 5]))).toEqual({ x: 2.5, y: 1 });
});

test('a name keeps off the walls when a table and its chairs fill the middle', () => {
  const bare = drawRoom(createGame(), 'A0', [0, 0, 5, 5]);
  const item = { type: 'symbol', symbol: 'chair', secret: false };
  const cross = [
    [2, 2],
    [1, 2],
    [3, 2],
    [2, 1],
    [2, 3],
  ].map(([row, col]) => ({ row, col, item }));
  const game = edit(bare, (draft) => addTilexes(draft, named(bare, 'A0').id, cross));
  expect(placeOf(game)).toEqual({ x: 1.5, y: 1.5 });
});

test('a name keeps off the inner corner of an L', () => {
  const square = (side) => boxRegion({ row: 0, col: 0, height: side, width: side });
  const floor = subtract(square(7), square(3));
  expect(placeOf(drawRoom(createGame(), 'A0', [0, 0, 7, 7], { floor }))).toEqual({
    x: 4.5,
    y: 3.5,
  });
});
