import { expect, test } from 'vitest';
import { checkGame } from '../../model/validate.ts';
import { findForbidden } from '../forbidden.ts';
import { isPlantable, isWaterable, Survey } from '../survey.ts';
import { createFarmGame } from './maps.ts';

test.each([
  ['standard', 3427],
  ['fourcorners', 2952],
  ['beach', 2700],
  ['riverland', 1620],
  ['forest', 1406],
  ['hilltop', 1659],
  ['wilderness', 2151],
  ['meadowlands', 2058],
  ['greenhouse', 120],
  ['ginger-island', 1645],
])('%s starts with %i tillable tiles and nothing flagged', (map, tillable) => {
  const game = createFarmGame(map);
  checkGame(game);
  const survey = new Survey(game, 0);
  expect(survey.tiles.filter(isPlantable)).toHaveLength(tillable);
  expect(findForbidden(survey)).toEqual([]);
});

test('the beach has its one patch that sprinklers can water, and a few stray tiles', () => {
  expect(new Survey(createFarmGame('beach'), 0).tiles.filter(isWaterable)).toHaveLength(202 + 24);
});
