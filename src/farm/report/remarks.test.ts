import { expect, test } from 'vitest';
import { boxRegion } from '../../grid/region.ts';
import { GROUND_SIGNS } from '../../model/farm-items.ts';
import { crop, onField, owning, soil, sprinkler, withPlan } from '../fixtures/farms.ts';
import { planWater } from '../planner/water.ts';
import { Survey } from '../survey.ts';
import { remarksOn, whyCropsStayDry } from './remarks.ts';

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

test('crops on sand are not blamed on other crops', async () => {
  const melons = crop('Melon', boxRegion({ row: 0, col: 0, height: 2, width: 2 }), false);
  const game = onField(['sss', 'sss'], { goal: 'crops' }, [melons]);
  expect(whyCropsStayDry(new Survey(game, 0))).toEqual([
    '4 crops are on sand, which sprinklers do not water.',
  ]);
  await expect(planWater({ game, levelId: 0 })).rejects.toThrow('do not water sand');
});

test('sprinklers in use outside the selection are named as the reason', async () => {
  const game = onField(soil(9, 9), { inventory: [owning('quality', 1)] }, [
    sprinkler('quality', 1, 1),
  ]);
  const within = boxRegion({ row: 5, col: 5, height: 3, width: 3 });
  await expect(planWater({ game, levelId: 0, within })).rejects.toThrow(
    '1 is in use outside the selection',
  );
});

test('a sprinkler on a planned crop’s tile is told of', async () => {
  const melons = crop('Melon', boxRegion({ row: 0, col: 0, height: 3, width: 3 }), false);
  const farm = { goal: 'crops', craft: null, inventory: [owning('quality', 1)] };
  expect(await remarksFor(onField(soil(3, 3), farm, [melons]))).toEqual([
    '1 sprinkler takes a planned crop’s tile.',
  ]);
});
