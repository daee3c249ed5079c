import { expect, test } from 'vitest';
import { drawRoom, named } from '../../dungeon/fixtures/draw.ts';
import { DEFAULT_GRIDS } from '../../grid/grid.ts';
import { intersectRects } from '../../grid/rect.ts';
import { boxRegion, subtract } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { frameBounds, itemFrame } from '../../model/item-frame.ts';
import { createRandom } from '../../model/random.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { namePlate } from './name-plates.ts';

const placeOf = (game) => namePlate(new FloorPlan(game, 0), named(game, 'A0')).at;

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

test('numbers stand in discs, and words do not', () => {
  const discOf = (name) => {
    const game = drawRoom(createGame(), name, [0, 0, 4, 6]);
    return namePlate(new FloorPlan(game, 0), named(game, name)).disc !== null;
  };
  expect(['7', '12b', 'A0', 'Crypt', '7 Crypt'].map(discOf)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test.each(['square', 'hex'])(
  'a name never covers a label or furniture of any Room on %s cells',
  (kind) => {
    const random = createRandom(kind);
    let written = 0;
    for (let round = 0; round < 60; round++) {
      const name = random.pick(['12', 'Hall', 'The long gallery']);
      const [height, width] = [random.integer(2, 6), random.integer(2, 7)];
      const bare = drawRoom(createGame('Test', { grid: DEFAULT_GRIDS[kind] }), name, [
        3,
        3,
        height,
        width,
      ]);
      const game = edit(bare, (draft) => {
        for (let count = random.integer(1, (height * width) >> 1); count > 0; count--) {
          const item = random.chance(0.2)
            ? { type: 'label', text: 'Trapdoor', size: 0.6, align: 'center', secret: false }
            : { type: 'symbol', symbol: 'crate', secret: false };
          const cell = { row: 2 + random.integer(1, height), col: 2 + random.integer(1, width) };
          addTilexes(draft, random.pick([0, named(bare, name).id]), [{ ...cell, item }]);
        }
      });
      const plate = namePlate(new FloorPlan(game, 0), named(game, name));
      if (!plate) continue;
      written++;
      for (const tilex of game.tilexes.records.filter((each) => each?.item))
        expect(intersectRects(frameBounds(itemFrame(game, tilex)), plate.bounds)).toBeNull();
    }
    expect(written).toBeGreaterThan(57);
  },
);
