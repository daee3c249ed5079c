import { expect, test } from 'vitest';
import { boxRegion } from '../../grid/region.ts';
import { buildingAt } from '../buildings.ts';
import { crop, onField, soil, sprinkler, withPlan } from '../fixtures/farms.ts';
import { Survey } from '../survey.ts';
import { changesOf, equipmentWork } from './changes.ts';
import { describeWork } from './work.ts';

const adding = (game, ...added) => withPlan(game, { lifted: [], added });

test('the work of a fix leaves out the buildings and crops that were planned before it', () => {
  const kale = crop('Kale', boxRegion({ row: 8, col: 1, height: 1, width: 3 }), false);
  const planned = adding(onField(soil(12, 12)), buildingAt('shed', { row: 0, col: 0 }), kale);
  const fixed = adding(planned, sprinkler('quality', 9, 2));
  const [after, before] = [fixed, planned].map((game) => changesOf(new Survey(game, 0)));
  expect(describeWork(after)).toHaveLength(3);
  expect(describeWork(equipmentWork(after, before))).toEqual(['Craft 1 quality sprinkler']);
});
