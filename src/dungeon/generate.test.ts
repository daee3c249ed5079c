import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { neighbours } from '../grid/grid.ts';
import { countCells, patternToBits } from '../grid/pattern.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { floorRegion, levelsOf } from '../model/lookup.ts';
import {
  doors,
  expectPlayable,
  expectStairsLinedUp,
  expectTidy,
  floorCount,
  items,
  rooms,
} from './fixtures/walk.ts';
import { createDungeon, generateNewDungeon } from './generate.ts';
import { presetNames } from './presets.ts';
import { SHAPE_NAMES, STYLE_NAMES } from './settings.ts';

const RUNS = Number(process.env.GRIDWRIGHT_RUNS ?? 40);
const share = fc.integer({ min: 0, max: 100 });
const side = fc.oneof(fc.integer({ min: 5, max: 12 }), fc.integer({ min: 13, max: 50 }));
const anyOptions = fc.record(
  {
    seed: fc.nat(),
    rows: side,
    cols: side,
    levels: fc.integer({ min: 1, max: 3 }),
    maxRooms: fc.integer({ min: 0, max: 30 }),
    minRoomSize: fc.integer({ min: 2, max: 3 }),
    shapes: fc.subarray([...SHAPE_NAMES], { minLength: 1 }),
    ...Object.fromEntries(
      [
        'density',
        'galleries',
        'winding',
        'loops',
        'deadEnds',
        'doors',
        'lockedDoors',
        'secretDoors',
      ].map((name) => [name, share]),
    ),
  },
  { requiredKeys: ['seed', 'rows', 'cols'] },
);

describe.each(
  STYLE_NAMES.flatMap((style) => [
    [style, 'square'],
    [style, 'hex'],
  ]),
)('%s on a %s grid', (style, grid) => {
  test('any settings give the same sound dungeon every time', () => {
    const holds = (options) => {
      const game = createDungeon({ ...options, style, grid });
      expect(JSON.stringify(createDungeon({ ...options, style, grid }))).toBe(JSON.stringify(game));
      expect(game.levelOrder).toHaveLength(options.levels ?? 1);
      expectStairsLinedUp(game);
      if (style === 'classic') expectTidy(game);
      else expectPlayable(game);
    };
    fc.assert(fc.property(anyOptions, holds), {
      seed: 1,
      numRuns: RUNS,
      examples: [[{ seed: 1, rows: 5, cols: 5 }]],
    });
  });

  test('a hallway’s path steps from neighbour to neighbour over its own floor', () => {
    const game = createDungeon({ seed: 4, style, grid });
    const plan = new FloorPlan(game, 0);
    const hallways = rooms(game, 0, 'hallway');
    expect(hallways.length > 0).toBe(style !== 'classic');
    for (const { id, path } of hallways) {
      expect(path.map((cell) => plan.roomAt(cell).id)).toEqual(path.map(() => id));
      expect(path.slice(1).every((cell, at) => plan.grid.distance(cell, path[at]) === 1)).toBe(
        true,
      );
    }
  });
});

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const hallwayAt = (plan) => (cell) => plan.roomAt(cell)?.kind === 'hallway';
const hallwayCells = (game) => rooms(game, 0, 'hallway').flatMap((hallway) => hallway.path);

function deadEnds(game) {
  const plan = new FloorPlan(game, 0);
  const exits = (cell) =>
    neighbours(plan.grid, cell).filter(
      (next, at) => plan.roomAt(next) && plan.edgeAt(cell.row, cell.col, at) !== 'wall',
    );
  return hallwayCells(game).filter((cell) => exits(cell).length < 2).length;
}

test.each(presetNames(1))(
  'the %s preset is playable, full and stocked for twelve seeds',
  (preset) => {
    for (const seed of SEEDS) {
      const game = createDungeon({ seed, preset });
      expectPlayable(game);
      expect(rooms(game).length).toBeGreaterThanOrEqual(8);
      expect(floorCount(game)).toBeGreaterThan(0.25 * 36 * 48);
      expect(game.name).toMatch(/^The \w+ of the /);
      expect(rooms(game).every(({ key }) => key.purpose && key.description)).toBe(true);
    }
  },
);

test.each(['keep', 'crypt', 'mine', 'labyrinth'])(
  'no hallway of a %s is two cells wide',
  (preset) => {
    for (const seed of SEEDS) {
      const game = createDungeon({ seed, preset, loops: 100 });
      const isHallway = hallwayAt(new FloorPlan(game, 0));
      const blocks = hallwayCells(game).filter(({ row, col }) =>
        [
          { row, col: col + 1 },
          { row: row + 1, col },
          { row: row + 1, col: col + 1 },
        ].every(isHallway),
      );
      expect(blocks).toEqual([]);
    }
  },
);

test('hallways between rooms average less than one turn', () => {
  const paths = SEEDS.flatMap((seed) =>
    rooms(createDungeon({ seed }), 0, 'hallway').map(({ path }) => path),
  );
  const turns = paths.flatMap((path) =>
    path.slice(2).filter((cell, at) => cell.row !== path[at].row && cell.col !== path[at].col),
  );
  expect(turns.length / paths.length).toBeLessThan(0.6);
});

test.each(['rooms', 'maze'])('dead ends and loops in %s follow their settings', (style) => {
  const make = (options) => createDungeon({ seed: 2, style, rows: 60, cols: 60, ...options });
  expect(deadEnds(make({ deadEnds: 0 }))).toBe(0);
  expect(deadEnds(make({ deadEnds: 100 }))).toBeGreaterThan(3);
  const passages = (loops) => levelsOf(make({ loops, deadEnds: 0 }))[0].marks.length;
  expect(passages(100)).toBeGreaterThan(passages(0) * 1.2);
});

test('rooms are named from the entrance on, and the series runs on through the levels', () => {
  const game = createDungeon({ seed: 1, levels: 2, maxRooms: 3 });
  const names = game.levelOrder.map((id) =>
    rooms(game, id)
      .map((room) => room.name)
      .toSorted(),
  );
  expect(names).toEqual([
    ['A0', 'B0', 'C0'],
    ['D0', 'E0', 'F0'],
  ]);
  const entrance = items(game, 0, 'stairs').find(({ item }) => item.entrance);
  expect(game.rooms.records[entrance.room].name).toBe('A0');
});

test('rooms keep within their sizes, and take the chosen shapes', () => {
  const floors = (options) => {
    const game = createDungeon({ seed: 1, ...options });
    return rooms(game).map((room) => floorRegion(game, room));
  };
  const sides = floors({ minRoomSize: 4, maxRoomSize: 6 }).flatMap(({ height, width }) => [
    height,
    width,
  ]);
  expect(new Set(sides)).toEqual(new Set([4, 5, 6]));
  const shapesOf = (options) =>
    new Set(
      floors({ minRoomSize: 5, maxRoomSize: 5, ...options }).map((floor) =>
        patternToBits(floor).join('/'),
      ),
    );
  expect(shapesOf({ shapes: ['round'] })).toEqual(new Set(['01110/11111/11111/11111/01110']));
  expect(shapesOf({ shapes: ['cross'], minRoomSize: 7, maxRoomSize: 7 })).toEqual(
    new Set(['0011100/0011100/1111111/1111111/1111111/0011100/0011100']),
  );
  expect(shapesOf({ shapes: ['ell'] })).toContain('11100/11100/11111/11111/11111');
  expect(shapesOf({ shapes: [], patterns: ['111/101/111'] })).toEqual(new Set(['111/101/111']));
});

test.each(['square', 'hex'])(
  'of a Pattern in pieces, the largest is the room on a %s grid',
  (grid) => {
    const game = createDungeon({ seed: 1, grid, shapes: [], patterns: ['10011/00011/00011'] });
    expectPlayable(game);
    expect(new Set(rooms(game).map((room) => countCells(floorRegion(game, room))))).toEqual(
      new Set([6]),
    );
  },
);

test('stocking changes nothing of the layout', () => {
  const [plain, stocked] = [false, true].map((stock) => createDungeon({ seed: 9, stock }));
  expect(doors(stocked)).toEqual(doors(plain));
  expect(items(plain, 0, 'symbol')).toEqual([]);
  expect(rooms(plain).every((room) => room.key === null)).toBe(true);
  expect(items(createDungeon({ seed: 9, furniture: false }), 0, 'symbol')).toEqual([]);
});

test('no two items share a cell, and none stands in a doorway', () => {
  for (const preset of presetNames(1)) {
    const game = createDungeon({ seed: 5, preset, levels: 2 });
    const plan = new FloorPlan(game, 0);
    const all = ['symbol', 'key', 'stairs'].flatMap((type) => items(game, 0, type));
    expect(new Set(all.map(({ row, col }) => `${row},${col}`)).size).toBe(all.length);
    expect(
      all.filter(({ row, col }) => [0, 1, 2, 3].some((at) => plan.markAt(row, col, at))),
    ).toEqual([]);
    expect(all.every((tilex) => plan.roomAt(tilex).id === tilex.room)).toBe(true);
  }
});

test.each(STYLE_NAMES)('%s digs as many rooms as asked, or says how many fit', (style) => {
  expect(generateNewDungeon({ seed: 1, style, maxRooms: 7 })).toMatchObject({
    rooms: 7,
    shortfall: null,
  });
  const { rooms: count, shortfall } = generateNewDungeon({
    seed: 1,
    style,
    rows: 20,
    cols: 20,
    maxRooms: 500,
  });
  expect(shortfall).toBe(`Only ${count} of the 500 rooms asked for fit.`);
});

test.each([
  [
    { rows: 10, cols: 30, minRoomSize: 9 },
    'A room 9 cells across does not fit in a level of 10 × 30; the most is 8.',
  ],
  [{ maxRoomSize: 40 }, 'A room 40 cells across does not fit'],
  [{ minRoomSize: 6, maxRoomSize: 4 }, 'The smallest room (6) is larger than the largest (4).'],
  [{ rows: 5000 }, 'Rows must be a whole number from 4 to 2,048.'],
  [{ loops: Number.NaN }, 'Loops must be a whole number from 0 to 100.'],
  [{ rows: 2048, cols: 1024, levels: 3 }, 'the most levels is 2'],
  [{ shapes: [] }, 'Choose at least one room shape.'],
  [{ patterns: ['01/1'] }, 'Patterns must each be rows of 0 and 1'],
  [{ style: 'castle' }, 'Style must be one of "rooms", "maze", "caves", "classic".'],
  [{ preset: 'castle' }, 'Theme must be one of'],
])('%j is refused in a sentence', (options, sentence) => {
  expect(() => createDungeon({ seed: 1, ...options })).toThrow(sentence);
});
