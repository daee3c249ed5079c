import { expect, test } from 'vitest';
import { HEX, SQUARE } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../draft.ts';
import { hitsItem, itemFrame } from '../item-frame.ts';
import { getTilex } from '../lookup.ts';
import { createRandom } from '../random.ts';
import { setItemFrame } from './item-frames.ts';
import { createGame } from './levels.ts';
import { addRoom } from './rooms.ts';
import { addTilex, moveTilexToRoom } from './tilexes.ts';

const BED = { type: 'symbol', symbol: 'bed', secret: false };
const LABEL = { type: 'label', text: 'The long hall', size: 0.6, align: 'left', secret: false };
const CORNERS = [
  { x: -20, y: 5 },
  { x: 40, y: 0 },
  { x: 10, y: 50 },
];
const ZONE = { type: 'marker', shape: 'polygon', className: '', points: CORNERS };
const SPRITE = { type: 'sprite', className: '' };

const withItem = (item, fields = {}, grid = SQUARE) =>
  edit(createGame('Test', { height: 20, width: 20, grid }), (draft) => {
    addTilex(draft, 0, { row: 4, col: 4, height: 2, width: 1, item, ...fields });
  });
const frameIn = (game) => itemFrame(game, getTilex(game, 0));
const framed = (game, changes) =>
  edit(game, (draft) => setItemFrame(draft, 0, { ...frameIn(game), ...changes }));

test('an item of any free kind is seen in the frame that it is given, on squares and hexes', () => {
  const random = createRandom('frames');
  for (let round = 0; round < 200; round++) {
    const item = random.pick([BED, LABEL, ZONE, SPRITE]);
    const game = withItem(item, { flipX: random.chance(0.5) }, random.pick([SQUARE, HEX]));
    const [old, by] = [frameIn(game), 0.5 + random.fraction() * 2];
    const centre = { x: 1 + random.fraction() * 15, y: 1 + random.fraction() * 15 };
    const turn = random.pick([0, 90, random.integer(0, 359)]);
    const wanted = { centre, turn, width: old.width * by, height: old.height * by };
    const near = (value) => expect.closeTo(value, 1.8);
    expect(frameIn(framed(game, wanted))).toEqual({
      centre: { x: near(centre.x), y: near(centre.y) },
      width: near(wanted.width),
      height: near(wanted.height),
      turn,
    });
  }
});

test('the footprint follows, and an item back on the grid has no size or offset', () => {
  const askew = framed(withItem(BED), { centre: { x: 10.2, y: 7.4 }, turn: 80 });
  expect(getTilex(askew, 0)).toMatchObject({ row: 7, col: 9, height: 1, width: 2 });
  const back = framed(askew, { centre: { x: 10, y: 7.5 }, turn: 90 });
  expect(getTilex(back, 0)).toMatchObject({ row: 7, col: 9, width: 2, size: null, offset: null });
});

test('a farm item keeps to whole cells, its size and its facing', () => {
  const game = withItem({ type: 'bee-house' }, { height: 1 });
  const moved = framed(game, { centre: { x: 7.3, y: 2.8 }, width: 3, turn: 30 });
  expect(getTilex(moved, 0)).toEqual({ ...getTilex(game, 0), row: 2, col: 7 });
});

test('an item joins the floor that it is moved to, unless that is locked', () => {
  const floor = boxRegion({ row: 10, col: 10, height: 4, width: 4 });
  const beside = (locked) =>
    edit(withItem(BED), (draft) => {
      const bedroom = addRoom(draft, 0, {
        floor: boxRegion({ row: 3, col: 3, height: 4, width: 4 }),
      });
      moveTilexToRoom(draft, 0, bedroom.id);
      addRoom(draft, 0, { floor, locked });
    });
  const centre = { x: 12, y: 12 };
  expect(getTilex(framed(beside(false), { centre }), 0).room).toBe(2);
  expect(() => framed(beside(true), { centre })).toThrow('is locked');
  expect(() => framed(beside(false), { centre: { x: -1, y: 3 } })).toThrow('outside the level');
});

test('a hit follows what is drawn, and not the footprint', () => {
  const hits = (game, x, y) => hitsItem(game, getTilex(game, 0), { x, y });
  expect(hits(withItem(LABEL), 7, 5)).toBe(true);
  expect(hits(withItem(LABEL), 4.5, 4.1)).toBe(false);
  const slanted = framed(withItem(BED), { turn: 45 });
  expect([hits(slanted, 5.1, 4.4), hits(slanted, 3.9, 4.4)]).toEqual([true, false]);
});
