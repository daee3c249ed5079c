import { expect, test } from 'vitest';
import { gridOf, HEX, SQUARE } from '../../../grid/grid.ts';
import { flipMotion, shiftMotion, turnMotion } from '../../../grid/motion.ts';
import { boxRegion } from '../../../grid/region.ts';
import { distance } from '../../../grid/vector.ts';
import { edit } from '../../draft.ts';
import { boxFrame, itemFrame, turnPoint } from '../../item-frame.ts';
import { variantOf } from '../../items.ts';
import { getLevel, getTilex, levelBox } from '../../lookup.ts';
import { createRandom } from '../../random.ts';
import { setItemFrame, standingIn } from '../item-frames.ts';
import { createGame } from '../levels.ts';
import { setLevelGrid } from '../resize.ts';
import { addTilex } from '../tilexes.ts';
import { fragmentIn } from './take.ts';
import { fragmentForGrid, transformFragment } from './transform.ts';

const item = { type: 'symbol', symbol: 'boat', secret: false };

function harbour(grid, random) {
  return edit(createGame('', { height: 30, width: 30, grid }), (draft) => {
    for (let boat = 0; boat < 6; boat++) {
      const centre = { x: 5 + random.fraction() * 15, y: 5 + random.fraction() * 15 };
      const frame = { centre, width: 1.1, height: 2 + boat / 2, turn: random.integer(0, 359) };
      addTilex(draft, 0, { item, ...standingIn(getLevel(draft, 0), item, frame) });
    }
  });
}

/** The distances between the starboard bows of all boats, which no rigid motion changes. */
function spacing({ grid, parts }) {
  const bows = parts[0].pieces.map(({ tilex, region }) => {
    const { centre, width, height, turn } = boxFrame(gridOf(grid), { ...tilex, ...region });
    const { x, y } = turnPoint(
      { x: tilex.flipX ? -width : width, y: tilex.flipY ? height : -height },
      turn,
    );
    return { x: centre.x + x / 2, y: centre.y + y / 2 };
  });
  return bows.flatMap((a) => bows.map((b) => distance(a, b)));
}

test.each([SQUARE, HEX])('things off a $kind grid move, turn, flip and paste as one', (spec) => {
  const random = createRandom('harbour');
  const grid = gridOf(spec);
  const cell = () => ({ row: random.integer(5, 20), col: random.integer(5, 20) });
  const halved = { cellWidth: spec.cellWidth / 2, cellHeight: spec.cellHeight / 2 };
  const other = {
    ...spec,
    ...halved,
    ...(spec === HEX && { parity: 'even', sideLength: HEX.sideLength / 2 }),
  };
  for (let round = 0; round < 20; round++) {
    const game = harbour(spec, random);
    const level = getLevel(game, 0);
    const fragment = fragmentIn(game, level, boxRegion(levelBox(level)));
    const wanted = spacing(fragment).map((gap) => expect.closeTo(gap, 2));
    for (const motion of [
      shiftMotion(grid, cell(), cell()),
      turnMotion(grid, cell(), random.integer(1, 3)),
      flipMotion(grid, cell(), random.pick(['x', 'y'])),
    ])
      expect(spacing(transformFragment(fragment, motion))).toEqual(wanted);
    expect(spacing(fragmentForGrid(fragment, other))).toEqual(wanted);
  }
});

test('a symbol with no variant of its own takes one from its place, and keeps it when moved', () => {
  const game = harbour(SQUARE, createRandom('variants'));
  const level = getLevel(game, 0);
  const variantsOf = ({ parts }) =>
    parts[0].pieces.map(({ tilex, region }) => variantOf(tilex.item, region));
  const all = (each) => fragmentIn(each, level, boxRegion(levelBox(level)));
  const before = variantsOf(all(game));
  expect(new Set(before).size).toBeGreaterThan(3);
  const shift = shiftMotion(gridOf(SQUARE), { row: 0, col: 0 }, { row: 2, col: 3 });
  expect(variantsOf(transformFragment(all(game), shift))).toEqual(before);
  const frame = { ...itemFrame(game, getTilex(game, 0)), centre: { x: 2, y: 2 } };
  expect(variantsOf(all(edit(game, (draft) => setItemFrame(draft, 0, frame))))).toEqual(before);
});

test('furniture keeps its place and its size when cells get another number of pixels', () => {
  const game = harbour(SQUARE, createRandom('cells'));
  const small = edit(game, (draft) =>
    setLevelGrid(draft, 0, { ...SQUARE, cellWidth: 16, cellHeight: 16 }),
  );
  const [was, now] = [game, small].map((each) => itemFrame(each, getTilex(each, 0)));
  expect(distance(was.centre, now.centre)).toBeLessThan(0.001);
  expect(now.height).toBeCloseTo(was.height);
});
