import { expect, test } from 'vitest';
import { crop, onField, soil } from '../../farm/fixtures/farms.ts';
import { Survey } from '../../farm/survey.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { OVERLAYS } from './overlays.ts';

test('the crops beyond a scarecrow’s reach are marked, once there are enough to draw crows', () => {
  const marked = (width) => {
    const scarecrow = { row: 0, col: 5, item: { type: 'scarecrow', deluxe: false, keep: true } };
    const kale = crop('Kale', boxRegion({ row: 1, col: 0, height: 1, width }));
    const survey = new Survey(onField(soil(3, 20), {}, [scarecrow, kale]), 0);
    return regionCells(OVERLAYS.openCrops.tiles(survey)).map(({ col }) => col);
  };
  expect([marked(15), marked(16)]).toEqual([[], [14, 15]]);
});
