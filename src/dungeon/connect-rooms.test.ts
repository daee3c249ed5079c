import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_GRIDS } from '../grid/grid.ts';
import { boxRegion } from '../grid/region.ts';
import { createGame } from '../model/edits/levels.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { checkGame } from '../model/validate.ts';
import { checkLevel } from './check.ts';
import { connectRooms } from './connect-rooms.ts';
import { drawDoor, drawRoom } from './fixtures/draw.ts';
import { doors, floorCount, rooms, walk } from './fixtures/walk.ts';
import { createDungeon } from './generate.ts';
import { performTask } from './tasks.ts';

const faults = (game) => checkLevel(game, 0).map((fault) => fault.text);
const twoRooms = drawRoom(drawRoom(createGame(), 'Hall', [2, 2, 7, 7]), 'Cell', [4, 14, 3, 3]);

test('the check names rooms that cannot be reached, and doors into rock', () => {
  const game = drawDoor(twoRooms, 'Hall', [8, 5, 1]);
  expect(faults(game)).toEqual([
    'Cell cannot be reached.',
    'The closed wood door of Hall leads into rock.',
  ]);
  expect(checkLevel(game, 0)[0].region).toMatchObject({ row: 4, col: 14, height: 3, width: 3 });
  expect(faults(createGame())).toEqual([]);
});

test('the check finds a part of a room that another cuts off, and lets a door lead off the map', () => {
  const split = drawRoom(drawRoom(createGame(), 'Hall', [0, 0, 3, 20]), 'Tower', [0, 12, 3, 3]);
  expect(faults(drawDoor(drawDoor(split, 'Hall', [1, 11, 0]), 'Hall', [1, -1, 0]))).toEqual([
    'Part of Hall cannot be reached.',
  ]);
});

test('facing rooms get one straight hallway, with a door in the middle of each wall', () => {
  const { game } = connectRooms(twoRooms, 0);
  expect(rooms(game, 0, 'hallway').map(({ path }) => path.map(({ row }) => row))).toEqual([
    [5, 5, 5, 5, 5],
  ]);
  expect(new Set(doors(game).map(({ row, col }) => `${row},${col}`))).toEqual(
    new Set(['5,8', '5,13']),
  );
  expect(rooms(game)).toEqual(rooms(twoRooms));
  expect(connectRooms(game, 0).game).toBe(game);
});

test('rooms that share a wall get a door in it', () => {
  expect(
    connectRooms(drawRoom(drawRoom(createGame(), 'A', [2, 2, 5, 5]), 'B', [2, 7, 5, 5]), 0),
  ).toMatchObject({ hallways: 0, doors: 1 });
});

test('doors that were drawn are the ones that are used', () => {
  const before = drawDoor(drawDoor(twoRooms, 'Hall', [8, 5, 1]), 'Cell', [6, 15, 1], {
    secret: true,
  });
  const { game } = connectRooms(before, 0);
  expect(faults(game)).toEqual([]);
  expect(doors(game)).toEqual(doors(before));
});

test('any rooms, overlapping or on the border, end up connected', () => {
  const box = fc.tuple(
    fc.nat(22),
    fc.nat(32),
    fc.integer({ min: 1, max: 8 }),
    fc.integer({ min: 1, max: 8 }),
  );
  const holds = (grid, boxes) => {
    const blank = createGame('Test', { grid: DEFAULT_GRIDS[grid] });
    const { game } = connectRooms(
      boxes.reduce((drawn, each, at) => drawRoom(drawn, `R${at}`, each), blank),
      0,
    );
    checkGame(game);
    expect(walk(new FloorPlan(game, 0), { row: boxes[0][0], col: boxes[0][1] }).size).toBe(
      floorCount(game),
    );
  };
  fc.assert(
    fc.property(
      fc.constantFrom('square', 'hex'),
      fc.array(box, { minLength: 1, maxLength: 12 }),
      holds,
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each(['square', 'hex'])('a classic dungeon on a %s grid can be connected', (grid) => {
  const classic = createDungeon({ seed: 1, style: 'classic', grid });
  expect(faults(classic).length).toBeGreaterThan(100);
  expect(faults(connectRooms(classic, 0).game)).toEqual([]);
});

test('it says when there is nothing to connect, or no way to', () => {
  expect(() => connectRooms(createGame(), 0)).toThrow('There are no rooms to connect.');
  const area = boxRegion({ row: 20, col: 20, height: 5, width: 5 });
  expect(performTask(twoRooms, { kind: 'connect', levelId: 0, area })).toMatchObject({
    game: twoRooms,
    shortfall: 'Some floor cannot be joined by digging inside the selection.',
  });
});
