import { expect, test } from 'vitest';
import { cellRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { checkGame } from '../../model/validate.ts';
import { tally } from '../coverage.ts';
import { paintGround } from '../edits.ts';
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
  ['meadowlands', 2042],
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

test('the greenhouse’s floor has a colour of its own, and is corrected like any ground', () => {
  const floor = { row: 9, col: 4 };
  const game = edit(createFarmGame('greenhouse'), (draft) =>
    paintGround(draft, 0, 'soil', cellRegion(floor)),
  );
  expect(tally(new Survey(game, 0)).dry).toBe(121);
});
