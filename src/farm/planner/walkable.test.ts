import * as fc from 'fast-check';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { boxRegion, isEmptyRegion, regionCells, regionWhere } from '../../grid/region.ts';
import { BLANK_TILEX } from '../../model/blanks.ts';
import { stranded } from '../fixtures/walker.ts';
import { onField, onMap, owning, soil, sprinkler, withPlan } from '../fixtures/farms.ts';
import { tally } from '../coverage.ts';
import { findForbidden } from '../forbidden.ts';
import { builtInSprinkler } from '../reach.ts';
import { Survey } from '../survey.ts';
import { planScarecrows } from './guard.ts';
import { planWater } from './water.ts';

const highs = loadHighs();
const solver = { loadSolver: () => highs };
const HOPS = { type: 'plot', crop: 'Hops', growing: true, trellis: true };

/** A plan can be walked however short the search, so this one makes few moves. */
async function walked(game, within = null, options = {}) {
  const plan = await planWater({ game, levelId: 0, within }, { effort: 0.02, ...options });
  const watered = withPlan(game, plan);
  const guarded = withPlan(watered, planScarecrows({ game: watered, levelId: 0, within }));
  const after = new Survey(guarded, 0);
  expect(stranded(new Survey(game, 0), after)).toEqual([]);
  expect(findForbidden(after)).toEqual([]);
  return plan;
}

test('no sprinkler stands on the only bridge to a Riverland island', async () => {
  const game = onMap('riverland', { inventory: [owning('iridium', 6), owning('quality', 10)] });
  const { watered, bound } = await walked(
    game,
    boxRegion({ row: 5, col: 2, height: 16, width: 23 }),
  );
  expect(watered).toBeGreaterThan(bound * 0.98);
});

test('watering all of Riverland leaves the cave open', async () => {
  const { dry } = await walked(
    onMap('riverland', { goal: 'fewest', craft: builtInSprinkler('iridium') }),
  );
  expect(dry).toBe(0);
});

test('sprinklers leave the aisles between double rows of hops open', async () => {
  const rows = { row: 4, col: 4, height: 11, width: 15 };
  const hops = { item: HOPS, region: regionWhere(rows, (row) => row % 3 !== 0) };
  const farm = { goal: 'crops', craft: builtInSprinkler('iridium') };
  expect((await walked(onField(soil(19, 23), farm, [hops]), null, { effort: 1 })).watered).toBe(
    120,
  );
});

test('a sprinkler may stand in the middle of a ring of hops', async () => {
  const ring = regionWhere(
    { row: 1, col: 1, height: 3, width: 3 },
    (row, col) => row !== 2 || col !== 2,
  );
  const farm = { goal: 'crops', craft: null, inventory: [owning('quality', 1)] };
  const plan = await walked(onField(soil(5, 5), farm, [{ item: HOPS, region: ring }]));
  expect(plan.watered).toBe(8);
});

const ragged = (signs, height, width) =>
  fc.array(fc.string({ unit: fc.constantFrom(...signs), minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

test('any ragged field with hops and chests can be walked after any plan', async () => {
  const goals = fc.constantFrom('soil', 'fewest', 'most-crops');
  const kinds = fc.constantFrom('basic', 'quality', 'iridium');
  const property = fc.asyncProperty(
    ragged('.........,~#hc', 7, 9),
    goals,
    kinds,
    async (drawn, goal, kind) => {
      const rows = [...soil(1, 9), ...drawn];
      const where = (sign) =>
        regionWhere({ row: 0, col: 0, height: 8, width: 9 }, (row, col) => rows[row][col] === sign);
      const chests = regionCells(where('c')).map((cell) => ({
        ...cell,
        item: { type: 'object', kind: 'chest' },
      }));
      const hops = isEmptyRegion(where('h')) ? [] : [{ item: HOPS, region: where('h') }];
      const farm = { goal, craft: builtInSprinkler(kind), inventory: [owning(kind, 6)] };
      const ground = rows.map((line) => line.replaceAll(/[hc]/g, '.'));
      const { watered } = await walked(onField(ground, farm, [...hops, ...chests]));
      expect(watered).toBeGreaterThan(0);
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 5 });
});

test('the bound and the proof agree with walking every layout of two', async () => {
  const property = fc.asyncProperty(ragged('....,#', 3, 5), async (drawn) => {
    const rows = ['.....', ...drawn];
    const game = onField(rows, { inventory: [owning('basic', 2)] });
    const bare = new Survey(game, 0);
    const free = [...bare.tiles.keys()]
      .filter((index) => bare.tiles[index])
      .map((index) => bare.cellAt(index));
    const pieces = free.map(({ row, col }) => ({
      ...BLANK_TILEX,
      ...sprinkler('basic', row, col),
      height: 1,
      width: 1,
    }));
    const walkable = pieces
      .flatMap((a, at) => pieces.slice(at).map((b) => new Survey(game, 0, [a, b])))
      .filter((survey) => stranded(bare, survey).length === 0);
    const best = Math.max(...walkable.map((survey) => tally(survey).watered));
    expect((await walked(game)).bound).toBeGreaterThanOrEqual(best);
    expect(await walked(game, null, solver)).toMatchObject({ watered: best, proved: true });
  });
  await fc.assert(property, { seed: 7, numRuns: 10 });
});
