import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edgeCells } from '../grid/edge.ts';
import { boxRegion, regionCells, regionHas } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { createGame, updateLevel } from '../model/edits/levels.ts';
import { updateRoom } from '../model/edits/rooms.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { floorRegion, getLevel, getRoom, levelBox, tilexesOf } from '../model/lookup.ts';
import { drawDoor, drawRoom, named } from './fixtures/draw.ts';
import { doors, expectPlayable, expectStairsLinedUp, items, rooms } from './fixtures/walk.ts';
import { createDungeon, generateDungeon, generateWithin } from './generate.ts';
import { resolveSettings } from './presets.ts';
import { originOf } from './recipe.ts';
import { PRESET_NAMES } from './settings.ts';
import { restockRoom } from './stock/restock.ts';

const RUNS = Number(process.env.GRIDWRIGHT_RUNS ?? 15);
const recipe = (seed, options = {}) => ({ seed: String(seed), settings: resolveSettings(options) });
const change = (game, id, fields) => edit(game, (draft) => updateRoom(draft, id, fields));
const withoutLink = (tilex) => (tilex.item?.type === 'key' ? { ...tilex, item: 'key' } : tilex);

function doorsOf(game, id) {
  const plan = new FloorPlan(game, getRoom(game, id).level);
  return doors(game, plan.level.id)
    .filter((mark) => edgeCells(plan.grid, mark).some((cell) => plan.roomAt(cell)?.id === id))
    .map(({ row, col, side, door }) => ({ row, col, side, door }));
}

/** Rooms that stick out of a selection stay. Where they fill it, the refusal is the right answer. */
function ifThereIsSpace(generate) {
  try {
    return generate();
  } catch (error) {
    fc.pre(!error.message.startsWith('The selection has no space left'));
    throw error;
  }
}

const KINDS = [
  ...['rooms', 'maze', 'caves'].map((style) => ({ style, cols: 34 })),
  ...PRESET_NAMES.map((preset) => ({ generator: 2, preset, cols: 36 })),
];

describe.each(
  KINDS.flatMap((kind) => [
    [kind, 'square'],
    [kind, 'hex'],
  ]),
)('%j on a %s grid', (kind, grid) => {
  const numRuns = kind.preset ? Math.ceil(RUNS / 4) : RUNS;
  const options = {
    ...kind,
    grid,
    rows: 30,
    levels: 2,
    doors: 70,
    lockedDoors: 50,
    secretDoors: 50,
  };

  test('locked and annotated Rooms outlive new dungeons, which stay playable', () => {
    const holds = (seed, picks) => {
      let game = createDungeon({ ...options, seed });
      const all = game.rooms.records.filter((room) => room?.generated);
      const kept = picks.map((pick) => all[pick % all.length].id);
      kept.forEach(
        (id, at) => (game = change(game, id, at % 2 ? { locked: true } : { notes: 'Mine' })),
      );
      const first = game;
      for (const round of [1, 2]) {
        game = generateDungeon(game, 0, recipe(seed + round, options)).game;
        expectPlayable(game);
        expectStairsLinedUp(game);
        for (const id of kept) {
          const [was, now] = [first, game].map((version) => getRoom(version, id));
          const own = tilexesOf(first, was).map(withoutLink);
          expect({ ...now, tilexes: [] }).toEqual({ ...was, tilexes: [] });
          expect(tilexesOf(game, now).map(withoutLink).slice(0, own.length)).toEqual(own);
          expect(doorsOf(game, id)).toEqual(expect.arrayContaining(doorsOf(first, id)));
        }
      }
    };
    fc.assert(fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), holds), {
      seed: 2,
      numRuns,
      endOnFailure: true,
    });
  });

  test('generating in a selection changes no floor outside it, and joins up', () => {
    const at = fc.integer({ min: 0, max: 12 });
    const holds = (seed, row, col) => {
      const before = createDungeon({ ...options, seed });
      const area = boxRegion({ row, col, height: 20, width: 22 });
      const { game } = ifThereIsSpace(() =>
        generateWithin(before, 0, area, recipe(seed + 1, options)),
      );
      expectPlayable(game);
      expectStairsLinedUp(game);
      const outside = regionCells(boxRegion(levelBox(getLevel(game, 0)))).filter(
        (cell) => !regionHas(area, cell.row, cell.col),
      );
      const [was, now] = [before, game].map((version) => new FloorPlan(version, 0));
      expect(outside.map((cell) => now.roomAt(cell)?.id)).toEqual(
        outside.map((cell) => was.roomAt(cell)?.id),
      );
      expect(now.owners).not.toEqual(was.owners);
      const locks = doors(game).map(({ door }) => door.locked && door.link);
      for (const key of items(game, 0, 'key')) expect(locks).toContain(key.item.link ?? 'a door');
    };
    fc.assert(fc.property(fc.nat(), at, at, holds), { seed: 3, numRuns, endOnFailure: true });
  });

  test('rerolling the middle level keeps its stairs and the other levels', () => {
    const before = createDungeon({ ...options, seed: 1, levels: 3 });
    const { game } = generateWithin(before, 1, null, recipe(2, options));
    expectPlayable(game);
    expectStairsLinedUp(game);
    for (const id of [0, 2]) {
      expect(rooms(game, id)).toEqual(rooms(before, id));
      expect(items(game, id, 'stairs')).toEqual(items(before, id, 'stairs'));
    }
    expect(doors(game, 1)).not.toEqual(doors(before, 1));
  });
});

const blank = () => createGame(undefined, { height: 36, width: 48 });

test('a dungeon made over an untouched one is the dungeon made afresh', () => {
  const shape = (game) =>
    game.levelOrder.map((id) =>
      rooms(game, id).map((room) => [room.name, room.key, floorRegion(game, room)]),
    );
  const old = createDungeon({ seed: 1, style: 'maze', grid: 'hex', rows: 20, levels: 3 });
  const { game } = generateDungeon(old, 2, recipe(7, { levels: 2 }));
  const fresh = createDungeon({ seed: 7, levels: 2 });
  expect(shape(game)).toEqual(shape(fresh));
  expect(game.name).toBe(fresh.name);
  expect(originOf(getLevel(game, 0))).toMatchObject({ seed: '7', repeatable: true });
});

test('a room drawn by hand gains doors that go again with their hallways', () => {
  let game = drawRoom(blank(), 'Mine', [0, 0, 5, 5]);
  for (let seed = 1; seed < 8; seed++) {
    game = generateDungeon(game, 0, recipe(seed)).game;
    expectPlayable(game);
    expect([1, 2]).toContain(doorsOf(game, named(game, 'Mine').id).length);
  }
  expect(originOf(getLevel(game, 0)).repeatable).toBe(false);
});

test('a vault keeps its one locked door, and a key is laid outside it', () => {
  const vault = drawDoor(drawRoom(blank(), 'Vault', [10, 10, 5, 5]), 'Vault', [12, 14, 0], {
    locked: true,
  });
  const { game } = generateDungeon(vault, 0, recipe(1));
  expectPlayable(game);
  expect(doorsOf(game, named(game, 'Vault').id)).toMatchObject([
    { row: 12, col: 14, door: { locked: true } },
  ]);
});

test('nothing is dug through a hidden room', () => {
  const before = drawRoom(blank(), 'Later', [10, 10, 12, 12], { hidden: true });
  const plan = new FloorPlan(generateDungeon(before, 0, recipe(1)).game, 0);
  expect(
    regionCells(floorRegion(before, named(before, 'Later'))).filter((cell) => plan.roomAt(cell)),
  ).toEqual([]);
});

test('a typed name and typed level notes stay', () => {
  const before = edit({ ...createDungeon({ seed: 1 }), name: 'Tuesday' }, (draft) =>
    updateLevel(draft, 0, { notes: 'Bring dice' }),
  );
  const { game } = generateDungeon(before, 0, recipe(2));
  expect([game.name, getLevel(game, 0).notes]).toEqual(['Tuesday', 'Bring dice']);
});

test('a level too many stays if it holds work by hand', () => {
  const three = createDungeon({ seed: 1, levels: 3 });
  const { game } = generateDungeon(
    change(three, rooms(three, 2)[0].id, { notes: 'Mine' }),
    0,
    recipe(2),
  );
  expect(game.levelOrder).toEqual([0, 2]);
  expect(rooms(game, 2)).toHaveLength(1);
});

test('settings that would harm work by hand, or that leave no space, are refused', () => {
  const game = drawRoom(blank(), 'Mine', [25, 30, 5, 5]);
  expect(() => generateDungeon(game, 0, recipe(1, { rows: 20 }))).toThrow('lies outside 20 × 48');
  expect(() => generateDungeon(game, 0, recipe(1, { grid: 'hex' }))).toThrow('on a square grid');
  const full = drawRoom(blank(), 'All', [0, 0, 36, 48]);
  for (const style of ['rooms', 'maze', 'caves', 'classic']) {
    expect(() => generateDungeon(full, 0, recipe(1, { style }))).toThrow('no space left');
  }
  const sliver = boxRegion({ row: 3, col: 3, height: 1, width: 9 });
  expect(() => generateWithin(game, 0, sliver, recipe(1))).toThrow(
    'The selection has no space left',
  );
});

test('rerolling a room changes its key and furniture, and nothing else', () => {
  const before = createDungeon({ seed: 3, lockedDoors: 100 });
  const { room: id } = items(before, 0, 'key')[0];
  const game = restockRoom(before, id, recipe(1));
  expect(getRoom(game, id).key.purpose).not.toBe(getRoom(before, id).key.purpose);
  expect(items(game, 0, 'symbol')).not.toEqual(items(before, 0, 'symbol'));
  expect(items(game, 0, 'key')).toEqual(items(before, 0, 'key'));
  expect(doors(game)).toEqual(doors(before));
  const others = (version) => rooms(version).filter((room) => room.id !== id);
  expect(others(game)).toEqual(others(before));
  expect(() => restockRoom(change(before, id, { locked: true }), id, recipe(1))).toThrow(
    'is locked',
  );
});
