import { expect, test } from 'vitest';
import { boxRegion } from '../../grid/region.ts';
import { GROUND_SIGNS } from '../../model/farm-items.ts';
import { crop, onField, owning, soil, withPlan } from '../fixtures/farms.ts';
import { planWater } from '../planner/water.ts';
import { Survey } from '../survey.ts';
import { remarksOn } from './remarks.ts';

async function remarksFor(game) {
  const plan = await planWater({ game, levelId: 0 });
  return remarksOn(new Survey(withPlan(game, plan), 0), plan);
}

test('a player with sprinklers to spare is told why the sand stays dry', async () => {
  const beach = soil(3, 3).map((row) => row + GROUND_SIGNS.sand.repeat(6));
  expect(await remarksFor(onField(beach, { inventory: [owning('quality', 3)] }))).toEqual([
    '2 sprinklers are left in the inventory.',
    'Sprinklers do not work on sand, so it is left out.',
  ]);
});

test('crops that stay dry or unguarded are counted', async () => {
  const kale = crop('Kale', boxRegion({ row: 1, col: 1, height: 5, width: 5 }));
  const farm = { goal: 'crops', craft: null, inventory: [owning('quality', 1)] };
  expect(await remarksFor(onField(soil(7, 7), farm, [kale]))).toEqual([
    '22 crops cannot be watered as things stand.',
    'Crows can get at 25 crops.',
  ]);
});
