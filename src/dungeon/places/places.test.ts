import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { symbolOf } from '../../draw/symbols/symbols.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { floorRegion, getLevel, levelTilexes, tilexRegion } from '../../model/lookup.ts';
import { FloorPlan, ROCK } from '../../plan/floor-plan.ts';
import { expectPlayable, expectStairsLinedUp, items, rooms, walk } from '../fixtures/walk.ts';
import { createDungeon, generateWithin } from '../generate.ts';
import { dungeonLink, readDungeonLink } from '../link.ts';
import { roomsByPart } from '../plot/references.ts';
import { tellStory } from '../plot/tell.ts';
import { presetOf, resolveSettings } from '../presets.ts';
import { PRESET_NAMES } from '../settings.ts';
import { THEMES } from '../stock/themes.ts';
import { TRUE_SIZES } from '../stock/true-size.ts';
import { isHeart, LANDMARKS } from './landmarks.ts';

const RUNS = Number(process.env.GRIDWRIGHT_RUNS ?? 4);
const make = (options) => createDungeon({ generator: 2, seed: 1, ...options });
const purposes = (game) => rooms(game).map(({ key }) => key.purpose);
const share = fc.integer({ min: 0, max: 100 });
const side = fc.oneof(fc.integer({ min: 5, max: 30 }), fc.integer({ min: 31, max: 64 }));
const shares = ['loops', 'doors', 'lockedDoors', 'secretDoors', 'water', 'symmetry', 'ruin'];
const anyOptions = fc.record(
  {
    seed: fc.nat(),
    rows: side,
    cols: side,
    levels: fc.integer({ min: 1, max: 3 }),
    maxRooms: fc.integer({ min: 0, max: 30 }),
    ...Object.fromEntries(shares.map((name) => [name, share])),
  },
  { requiredKeys: ['seed'] },
);

function expectDoorsClear(game) {
  const plan = new FloorPlan(game, 0);
  const covered = items(game, 0, 'symbol').flatMap((tilex) =>
    regionCells(tilexRegion(game, tilex)).map((cell) => ({ ...cell, room: tilex.room })),
  );
  const isAtDoor = ({ row, col }) =>
    plan.grid.steps(row, col).some((_, at) => plan.markAt(row, col, at));
  expect(covered.filter((cell) => isAtDoor(cell) || plan.roomAt(cell)?.id !== cell.room)).toEqual(
    [],
  );
  expect(new Set(covered.map(({ row, col }) => `${row},${col}`)).size).toBe(covered.length);
}

describe.each(PRESET_NAMES)('the %s of generator 2', (preset) => {
  test.each(['square', 'hex'])('is sound on a %s grid, and its link makes it again', (grid) => {
    const holds = (options) => {
      const game = make({ ...options, preset, grid });
      expectPlayable(game);
      expectStairsLinedUp(game);
      expectDoorsClear(game);
      expect([...roomsByPart(game, 0).values()]).not.toContain(undefined);
      const { seed, settings } = readDungeonLink(dungeonLink(game, 0));
      expect(JSON.stringify(createDungeon({ seed, ...settings }))).toBe(JSON.stringify(game));
    };
    fc.assert(fc.property(anyOptions, holds), { seed: 1, numRuns: RUNS, endOnFailure: true });
  });

  test('is known by its settings', () => {
    expect(presetOf(resolveSettings({ generator: 2, preset, seed: 1 }))).toBe(preset);
  });
});

const SEEDS = Array.from({ length: 12 }, (_, at) => at + 1);

describe.each([
  ['keep', /Gatehouse/, /Lord’s hall/],
  ['crypt', /Lych porch/, /rotunda/i],
  ['temple', /Portico/, /Apse/],
  ['mine', /Main shaft/, /Breakthrough|Deep rift/],
  ['cavern', /Mouth/, /lake/],
  ['sewer', /Sluice/, /cistern|reservoir/],
  ['labyrinth', /./, /heart|sand|garden/],
  ['one-shot', /./, /./],
])('twelve seeds of the %s', (preset, first, last) => {
  const games = SEEDS.map((seed) => make({ preset, seed, secretDoors: 100 }));

  test('lead from room 1 to a great room, which is numbered last and is no secret', () => {
    for (const game of games) {
      expect(rooms(game).find(({ name }) => name === '1').key.purpose).toMatch(first);
      const climax = roomsByPart(game, 0).get('climax');
      expect(isHeart(climax)).toBe(true);
      expect(climax.key.purpose).toMatch(last);
      expect(climax.name).toBe(String(rooms(game).length));
      const [stairs] = items(game, 0, 'stairs');
      const reached = walk(new FloorPlan(game, 0), stairs, ({ secret }) => !secret);
      expect(reached.has(regionCells(floorRegion(game, climax))[0])).toBe(true);
    }
  });

  test('give twelve shapes', () => {
    const floors = games.map((game) => new FloorPlan(game, 0).owners.map((id) => id !== ROCK));
    const differences = floors.flatMap((one, at) =>
      floors.slice(0, at).map((other) => one.filter((cell, place) => cell !== other[place]).length),
    );
    expect(Math.min(...differences)).toBeGreaterThan(40);
  });
});

test('no landmark has the name of an ordinary room, which would be taken for it', () => {
  const names = Object.values(THEMES).flatMap(({ entrance, purposes: bySize }) =>
    [entrance, ...Object.values(bySize).flat()].map(({ name }) => name),
  );
  expect(names.filter((name) => name in LANDMARKS)).toEqual([]);
});

test('a one-shot has five to nine rooms, no two alike, in the theme that the seed chooses', () => {
  const games = Array.from({ length: 20 }, (_, seed) =>
    createDungeon({ preset: 'one-shot', seed }),
  );
  for (const all of games.map(purposes)) {
    expect([5, 6, 7, 8, 9]).toContain(all.length);
    expect(new Set(all).size).toBe(all.length);
  }
  expect(
    new Set(games.map((game) => getLevel(game, 0).generator.settings.theme)).size,
  ).toBeGreaterThan(4);
});

test.each([
  ['water', 'shallow-water'],
  ['ruin', 'rubble'],
])('%s follows its setting', (name, material) => {
  const patches = (value) => {
    const game = make({ preset: 'temple', [name]: value });
    return levelTilexes(game, getLevel(game, 0)).filter((tilex) => tilex.material === material);
  };
  expect(patches(0)).toEqual([]);
  expect(patches(100).length).toBeGreaterThan(2);
});

test('symmetry mirrors the floor', () => {
  const isMirrored = (symmetry) => {
    const plan = new FloorPlan(make({ preset: 'temple', symmetry, loops: 0 }), 0);
    const cells = regionCells(boxRegion({ row: 0, col: 0, height: 36, width: 48 }));
    return cells.every(
      ({ row, col }) => !plan.roomAt({ row, col }) === !plan.roomAt({ row: 35 - row, col }),
    );
  };
  expect([100, 0].map(isMirrored)).toEqual([true, false]);
});

test('a new plot keeps the landmarks and their furniture, and changes the line under the title', () => {
  const game = tellStory(make({ preset: 'temple' }), 0, {
    seed: 'b',
    theme: 'crypt',
    furniture: true,
  });
  const apse = rooms(game).find(({ key }) => key.purpose === 'Apse');
  expect(
    items(game, 0, 'symbol')
      .filter(({ room }) => room === apse.id)
      .map(({ item }) => item.symbol),
  ).toContain('altar');
  expect(getLevel(game, 0).lookSettings.subtitle).toBe(getLevel(game, 0).plot.hook);
});

test('a rerolled level takes over the parts of the plot', () => {
  const recipe = { seed: '2', settings: resolveSettings({ generator: 2 }) };
  const { game } = generateWithin(make({}), 0, null, recipe);
  expect([...roomsByPart(game, 0).values()].filter(Boolean)).toHaveLength(4);
});

test('a link is short, and is not given for an edited plot', () => {
  const game = make({});
  expect(dungeonLink(game, 0)).toBe('dungeon=2&seed=1');
  const plot = { ...getLevel(game, 0).plot, twist: 'Mine' };
  expect(
    dungeonLink(
      edit(game, (draft) => updateLevel(draft, 0, { plot })),
      0,
    ),
  ).toBeNull();
});

test.each([{ water: 5 }, { generator: 1, preset: 'sewer' }])(
  '%j asks for generator 2',
  (options) => {
    expect(() => createDungeon({ seed: 1, ...options })).toThrow('needs generator 2.');
  },
);

test('true sizes are those of the drawings', () => {
  for (const [name, size] of Object.entries(TRUE_SIZES)) expect(symbolOf(name).size).toEqual(size);
});
