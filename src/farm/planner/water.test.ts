import * as fc from 'fast-check';
import loadHighs from 'highs';
import { describe, expect, test } from 'vitest';
import { boxRegion, regionHas, subtract } from '../../grid/region.ts';
import { buildingAt } from '../buildings.ts';
import { tally } from '../coverage.ts';
import {
  crop,
  onField,
  onMap,
  owning,
  provedFields,
  soil,
  sprinkler,
  withPlan,
} from '../fixtures/farms.ts';
import { stranded } from '../fixtures/walker.ts';
import { findForbidden } from '../forbidden.ts';
import { builtInSprinkler } from '../reach.ts';
import { changesOf } from '../report/changes.ts';
import { remarksOn } from '../report/remarks.ts';
import { Survey } from '../survey.ts';
import { verdictOf } from './plan.ts';
import { planWater } from './water.ts';

const highs = loadHighs();
/** The same steps with fewer moves, for what does not depend on how good the layout is. */
const BRIEFLY = { effort: 0.02 };
const plan = (game, options, within) => planWater({ game, levelId: 0, within }, options);
const after = (game, result) => new Survey(withPlan(game, result), 0);
const places = ({ added }) => added.map(({ row, col }) => [row, col]);
const box = (row, col, height, width) => boxRegion({ row, col, height, width });

describe('the first answer', () => {
  test.each(provedFields())('is within 0.5% for $name', async ({ game, optimum }) => {
    const result = await plan(game);
    expect(result.watered).toBeGreaterThanOrEqual(optimum * 0.995);
    expect(result.bound).toBeGreaterThanOrEqual(optimum);
    expect(result.bound).toBeLessThanOrEqual(optimum + 2);
    expect(result.proved).toBe(result.watered === result.bound);
    expect(tally(after(game, result)).watered).toBe(result.watered);
    expect(stranded(new Survey(game, 0), after(game, result))).toEqual([]);
  });

  test('meets the bound before any annealing, once the relaxation is firmed up', async () => {
    const game = onMap('hilltop', { inventory: [owning('iridium', 60)] }, []);
    const stages = [];
    await plan(game, { onPlan: (stage) => stages.push(verdictOf(stage)) });
    expect(stages[1]).toBe('1,326 watered; best possible');
  });

  test('is the same for the same input, and only ever improves on the way', async () => {
    const game = onMap('greenhouse', { inventory: [owning('basic', 25)] });
    const seen = [];
    const first = await plan(game, { ...BRIEFLY, onPlan: ({ watered }) => seen.push(watered) });
    expect(await plan(game, BRIEFLY)).toEqual(first);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(seen.length).toBeGreaterThan(2);
  });
});

/** The first answer, and what the solver makes of it. */
async function firstAndBest(game, options = {}) {
  let latest, first;
  const onPlan = (stage) => (latest = stage);
  const loadSolver = () => {
    first = latest;
    return highs;
  };
  const best = await plan(game, { ...options, onPlan, loadSolver });
  return [first ?? best, best];
}

describe('the proof', () => {
  test('closes the gap that the first answer leaves', async () => {
    const game = onMap('greenhouse', { inventory: [owning('basic', 25)] });
    expect((await firstAndBest(game)).map(verdictOf)).toEqual([
      '89 watered; no layout can beat 90',
      '89 watered; best possible',
    ]);
  });

  test('lies between the first answer and its bound on any small field', async () => {
    const row = fc.stringMatching(/^[.]{2}[.,#s]{2}[.]{2}[.,~]{2}$/);
    const counts = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(3), fc.nat(1));
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 3, maxLength: 7 }),
      counts,
      async (rows, [basic, quality, iridium]) => {
        const inventory = [
          owning('basic', basic),
          owning('quality', quality),
          owning('iridium', iridium),
        ];
        const game = onField(rows, { inventory });
        const [first, best] = await firstAndBest(game, BRIEFLY);
        expect(best.proved).toBe(true);
        expect(best.watered).toBe(first.watered);
        expect(first.bound).toBeGreaterThanOrEqual(best.watered);
        const survey = after(game, best);
        expect(tally(survey).watered).toBe(best.watered);
        expect(findForbidden(survey)).toEqual([]);
        expect(changesOf(survey).craft).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 8 });
  });
});

describe('watering the whole greenhouse', () => {
  const wholly = (goal, kind, nozzle) =>
    onMap('greenhouse', { goal, craft: builtInSprinkler(kind, nozzle) });

  test.each([
    ['fewest', 'basic', false, 29, 92],
    ['fewest', 'quality', false, 16, 108],
    ['fewest', 'iridium', false, 6, 116],
    ['fewest', 'iridium', true, 4, 118],
    ['most-crops', 'iridium', true, 5, 119],
  ])('%s, %s, nozzle %s: %i sprinklers and %i crops', async (goal, kind, nozzle, count, crops) => {
    const { added, watered, dry } = await plan(wholly(goal, kind, nozzle));
    expect([added.length, watered, dry]).toEqual([count, crops, 0]);
  });

  test('most-crops, basic: the proof finds 46 sprinklers and 100 crops', async () => {
    const [, { added, watered, dry, proved }] = await firstAndBest(
      wholly('most-crops', 'basic'),
      BRIEFLY,
    );
    expect([added.length, watered, dry, proved]).toEqual([46, 100, 0, true]);
  });

  test('leaves unneeded sprinklers in the inventory', async () => {
    const result = await plan(onMap('greenhouse', { inventory: [owning('iridium', 20)] }), BRIEFLY);
    expect([result.added.length, result.watered]).toEqual([6, 116]);
  });
});

describe('ties', () => {
  test('go to one block in rows beside the farmhouse', async () => {
    const { added, watered } = await plan(onMap('standard', { inventory: [owning('iridium', 6)] }));
    const lines = (axis) => [...new Set(added.map((cell) => cell[axis]))].toSorted((a, b) => a - b);
    const [rows, cols] = [lines('row'), lines('col')];
    expect([watered, rows.length * cols.length]).toEqual([144, 6]);
    expect(rows.at(-1) - rows[0] + cols.at(-1) - cols[0]).toBe(15);
    expect(rows[0]).toBe(20);
    expect(Math.abs((cols[0] + cols.at(-1)) / 2 - 64)).toBeLessThan(3);
  });

  test('gather at a chosen spot', async () => {
    const game = onField(soil(40, 40), {
      inventory: [owning('quality', 1)],
      spot: { row: 30, col: 9 },
    });
    expect(places(await plan(game))).toEqual([[30, 9]]);
  });

  test('leave standing what wastes nothing, and move only the rest', async () => {
    const standing = [
      sprinkler('quality', 20, 20),
      sprinkler('quality', 9, 14),
      sprinkler('quality', 0, 0),
    ];
    const game = onField(soil(30, 30), { inventory: [owning('quality', 3)] }, standing);
    const { keep, move } = changesOf(after(game, await plan(game)));
    expect([keep.length, move.map(({ from }) => [from.row, from.col])]).toEqual([2, [[0, 0]]]);
  });

  test('leave a sprinkler on the flooring that was laid under it', async () => {
    const standing = [
      { item: { type: 'path' }, region: box(6, 6, 1, 1) },
      sprinkler('quality', 6, 6),
    ];
    const game = onField(soil(9, 9), { inventory: [owning('quality', 1)] }, standing);
    expect(places(await plan(game))).toEqual([[6, 6]]);
  });

  test('leave a sprinkler in the middle of its planned crops', async () => {
    const ring = subtract(box(5, 5, 3, 3), box(6, 6, 1, 1));
    const standing = [crop('Kale', ring, false), sprinkler('quality', 6, 6)];
    const game = onField(soil(9, 9), { inventory: [owning('quality', 1)] }, standing);
    expect(await plan(game)).toMatchObject({ added: [{ row: 6, col: 6 }], watered: 8, dry: 72 });
  });

  test('go where there is least to clear', async () => {
    const weeds = { item: { type: 'debris', kind: 'weeds' }, region: box(0, 0, 5, 15) };
    const game = onField(soil(5, 20), { inventory: [owning('iridium', 1)] }, [weeds]);
    expect(places(await plan(game))).toEqual([[2, 17]]);
  });
});

describe('the planner respects', () => {
  test('kept sprinklers, which count against the inventory', async () => {
    const game = onField(soil(3, 6), { inventory: [owning('quality', 2)] }, [
      sprinkler('quality', 0, 0, true),
    ]);
    const result = await plan(game);
    expect([result.lifted, result.added.length, result.watered]).toEqual([[], 1, 11]);
  });

  test('paths, sand and growing crops, and stands on firm ground', async () => {
    const path = { item: { type: 'path' }, region: box(0, 0, 1, 3) };
    const rows = ['...,', 's..,', 's..,'];
    const game = onField(rows, { inventory: [owning('iridium', 1)] }, [
      path,
      crop('Kale', box(1, 1, 2, 2)),
    ]);
    const result = await plan(game);
    expect([result.added[0].col, result.watered]).toEqual([3, 4]);
  });

  test('trees, unless they may be cleared', async () => {
    const tree = { item: { type: 'tree', kind: 'wild' }, row: 0, col: 0 };
    const field = (trees) =>
      onField(
        soil(3, 3),
        { inventory: [owning('quality', 1)], clear: { trees, grass: true, debris: true } },
        [tree],
      );
    expect([(await plan(field(false))).watered, (await plan(field(true))).watered]).toEqual([7, 8]);
  });

  test('the way to a door', async () => {
    // The best place by far is the middle of the lane from the cabin.
    const rows = [
      ',,,,,',
      ',,,,,',
      ',,,,,',
      '##,##',
      '.~,~.',
      '.~,~.',
      '.~,~.',
      '##,##',
      ...Array(4).fill(',,,,,'),
    ];
    const farm = { inventory: [owning('iridium', 1)] };
    expect(places(await plan(onField(rows, farm)))[0][1]).toBe(2);
    const result = await plan(onField(rows, farm, [buildingAt('cabin', { row: 0, col: 0 })]));
    expect([result.watered, result.proved]).toEqual([2, true]);
  });

  test('a selection', async () => {
    const within = box(10, 10, 6, 6);
    const game = onField(soil(30, 30), { inventory: [owning('quality', 9)] }, [
      sprinkler('quality', 1, 1),
    ]);
    const { added, lifted, watered } = await plan(game, {}, within);
    expect([added.length, lifted, watered]).toEqual([4, [], 32]);
    expect(added.every(({ row, col }) => regionHas(within, row, col))).toBe(true);
  });
});

describe('the most soil', () => {
  // The one in the corner wastes five tiles, and the other waters no crop.
  const standing = [crop('Kale', box(0, 1, 2, 1)), sprinkler('quality', 0, 0)];
  const field = (count, others = []) =>
    onField(soil(9, 9), { inventory: [owning('quality', count)] }, [...standing, ...others]);

  test('is not gained by leaving a growing crop dry', async () => {
    const game = field(2, [sprinkler('quality', 8, 8)]);
    const result = await plan(game);
    expect(tally(after(game, result))).toMatchObject({ cropsByHand: 0, watered: 11 });
    expect(remarksOn(after(game, result), result)[0]).toMatch('1 sprinkler left in place');
  });

  test('moves a sprinkler whose crops another one waters', async () => {
    const result = await plan(field(2, [sprinkler('quality', 1, 2)]));
    expect([result.tending, result.watered]).toEqual([1, 16]);
  });

  test('says so when the crops need every sprinkler', async () => {
    await expect(plan(field(1))).rejects.toThrow('1 waters growing crops');
  });
});

test('a custom reach is planned like any other', async () => {
  const model = { kind: 'custom', nozzle: false, reach: ['1111111'], count: 3 };
  expect(await plan(onField([...soil(3, 7), ',,,,,,,'], { inventory: [model] }))).toMatchObject({
    watered: 18,
    proved: true,
  });
});

test('existing crops are watered by crafting as few as it takes, and what cannot be reached is told', async () => {
  const farm = { goal: 'crops', craft: builtInSprinkler('quality') };
  const game = onField(soil(9, 9), farm, [crop('Kale', box(3, 3, 3, 3))]);
  const { added, watered, dry } = await plan(game);
  expect([added.length, watered, dry]).toEqual([4, 8, 1]);
});

test.each([
  [['~~#', ',,s'], { inventory: [owning('basic', 1)] }, 'no soil'],
  [soil(3, 3), {}, 'no sprinklers to place'],
  [soil(3, 3), { goal: 'crops' }, 'no crops'],
  [soil(400, 400), { inventory: [owning('basic', 1)] }, 'at most 102,400 tiles'],
])('what cannot be planned is refused with the reason (%#)', async (rows, farm, reason) => {
  await expect(plan(onField(rows, farm))).rejects.toThrow(reason);
});
