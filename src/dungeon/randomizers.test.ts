import { expect, test } from 'vitest';
import {
  createDoor,
  createDungeon,
  createGame,
  describeDoor,
  dungeonMap,
  patternFromBits,
  randomFill,
  randomize,
  randomRooms,
  renderDungeon,
  shiftSpace,
  spacesOverlap,
  textRenderer,
} from '../index.ts';
import { createRandom } from '../model/random.ts';
import { unusedNames } from './room-names.ts';
import { randomEntrances, randomPosition, randomSize, roomTarget } from './styles/classic.ts';

const level = (height, width) => createGame({ rows: height, cols: width });
const random = createRandom(1);
const drawn = (draw) => new Set(Array.from({ length: 1000 }, draw));

test.each([
  [4, 4, 0, 4],
  [5, 4, 0, 5],
  [5, 5, 0, 6],
  [5, 5, 3, 3],
  [50, 50, 0, 100],
])(
  '%i × %i cells, with at most %i rooms of size 2, aim at %i',
  (height, width, maxRooms, target) => {
    expect(
      roomTarget(
        { row: 0, col: 0, height, width },
        { maxRoomSize: 2, maxRooms, roomAttempts: 100 },
      ),
    ).toBe(target);
  },
);

test('sizes, positions and entrances cover their whole ranges', () => {
  expect(drawn(() => randomSize(2, 4)(random).width)).toEqual(new Set([2, 3, 4]));
  const shape = patternFromBits(['11', '11']);
  expect(
    drawn(() => randomPosition(shape, { row: 0, col: 0, height: 4, width: 9 }, random).row),
  ).toEqual(new Set([0, 1, 2]));
  expect(drawn(() => randomEntrances(16, random))).toEqual(new Set([3, 4, 5, 6]));
});

test('names run from A0 to Z0 and on to A1', () => {
  const names = Array.from({ length: 28 }, unusedNames(level(5, 5)));
  expect([names[0], names[1], names[25], names[26], names[27]]).toEqual([
    'A0',
    'B0',
    'Z0',
    'A1',
    'B1',
  ]);
});

test('the classic defaults on 4 × 5 cells give one room, A0', () => {
  for (let seed = 0; seed < 20; seed++) {
    expect(
      dungeonMap(createDungeon({ seed, style: 'classic', rows: 4, cols: 5 })).rooms,
    ).toMatchObject([{ name: 'A0' }]);
  }
});

test.each(['square', 'hex'])(
  'classic doors on a %s grid stand in outer walls, and dropped rooms use up names',
  (grid) => {
    const map = dungeonMap(createDungeon({ seed: 1, style: 'classic', grid, rows: 50, cols: 50 }));
    expect(map.hallways).toEqual([]);
    expect(map.rooms.length).toBeGreaterThan(55);
    expect(map.rooms.length).toBeLessThan(90);
    expect(map.rooms.at(-1).name).toMatch(/^[Q-V]3$/);
    for (const room of map.rooms) {
      expect(room.entrances.length).toBeGreaterThanOrEqual(1);
      for (const { cells, door } of room.entrances) {
        const [, { row, col }] = cells;
        expect(describeDoor(door)).toBe('closed wood door');
        expect(map.cellAt(row, col).space).not.toBe(room);
        expect(Math.min(row, col, 49 - row, 49 - col)).toBeGreaterThanOrEqual(0);
      }
    }
  },
);

test('doors have their defaults, and describe themselves', () => {
  const all = {
    secret: true,
    broken: true,
    blocked: true,
    jammed: true,
    closed: true,
    locked: true,
  };
  expect(['archway', 'door', 'portcullis'].map((kind) => describeDoor(createDoor(kind)))).toEqual([
    'stone archway',
    'closed wood door',
    'closed metal portcullis',
  ]);
  expect(describeDoor(createDoor('door', all))).toBe(
    'secret broken blocked jammed closed locked wood door',
  );
});

test('each choice of a room can be replaced, and randomizers run as a list', () => {
  const ell = randomRooms({
    maxRooms: 1,
    size: () => patternFromBits(['10', '11']),
    position: () => ({ row: 1, col: 1 }),
    name: (attempt) => `Cell ${attempt}`,
    entrances: () => 0,
  });
  const game = randomize(level(4, 5), [ell, (current) => ({ ...current, name: 'Second' })], 1);
  expect(renderDungeon(game, textRenderer)).toBe('#####\n#.###\n#..##\n#####');
  expect(renderDungeon(game, (map) => map.rooms)).toMatchObject([
    { name: 'Cell 0', entrances: [] },
  ]);
  expect(game.name).toBe('Second');
});

test('a random fill opens half the rock, the same for the same seed, and spares rooms', () => {
  const make = (seed) =>
    randomize(level(40, 40), [randomRooms({ maxRooms: 2 }), randomFill()], seed);
  const { rooms, hallways } = dungeonMap(make(1));
  expect(hallways[0].cells.length / 1600).toBeCloseTo(0.5, 1);
  expect(rooms.map((room) => spacesOverlap(room, hallways[0]))).toEqual([false, false]);
  expect(make(1)).toEqual(make(1));
  expect(make(2)).not.toEqual(make(1));
});

test('a map tells of cells, their six edges and contents, and the ends of hallways', () => {
  const map = dungeonMap(createDungeon({ seed: 1, grid: 'hex' }));
  const cells = map.rooms[0].cells.map(({ row, col }) => map.cellAt(row, col));
  expect(map.cellAt(0, 0)).toMatchObject({ filled: true, space: null, contents: [] });
  expect(cells.every((cell) => !cell.filled && cell.space.name === 'A0')).toBe(true);
  expect(cells.flatMap((cell) => cell.contents).filter(({ item }) => item.entrance)).toHaveLength(
    1,
  );
  expect(new Set(cells[0].edges.map((edge) => JSON.stringify(edge.cells[1]))).size).toBe(6);
  const { path, start, end } = map.hallways.find((hallway) => hallway.path.length > 2);
  expect([start, end]).toEqual([path[0], path.at(-1)]);
});

test('spaces shift, and tell whether they overlap', () => {
  const [room] = dungeonMap(
    randomize(level(9, 9), [randomRooms({ minRoomSize: 3, maxRoomSize: 3 })], 1),
  ).rooms;
  expect(shiftSpace(room, 1, -2).cells).toEqual(
    room.cells.map(({ row, col }) => ({ row: row + 1, col: col - 2 })),
  );
  expect([2, 3].map((down) => spacesOverlap(room, shiftSpace(room, down, 0)))).toEqual([
    true,
    false,
  ]);
});
