import { expect, test } from 'vitest';
import { boxRegion } from '../../grid/region.ts';
import { BLANK_GAME } from '../../model/blanks.ts';
import { edit } from '../../model/draft.ts';
import { buildingAt } from '../buildings.ts';
import { addPieces, removePieces } from '../edits.ts';
import { crop, onField, owning, soil, sprinkler } from '../fixtures/farms.ts';
import { openLayout } from '../open-ground/layout.ts';
import { addLayoutLevel } from '../open-ground/level.ts';
import { builtInSprinkler } from '../reach.ts';
import { Survey } from '../survey.ts';
import { changesOf } from './changes.ts';
import { sheetOf } from './sheet.ts';
import { shoppingFor } from './shopping.ts';
import { describeWork } from './work.ts';

const box = (row, col, height, width) => boxRegion({ row, col, height, width });
const listsOf = (game) =>
  Object.fromEntries(
    sheetOf(new Survey(game, 0)).sections.map(({ heading, lines }) => [heading, lines]),
  );

test('the sheet counts what to keep, move, place, craft and clear from the farmhouse steps', () => {
  const standing = [
    buildingAt('farmhouse', { row: 0, col: 5 }),
    sprinkler('quality', 8, 4),
    sprinkler('quality', 15, 15),
    { item: { type: 'debris', kind: 'weeds' }, region: box(9, 12, 1, 8) },
  ];
  const game = edit(
    onField(soil(20, 20), { inventory: [owning('quality', 3)] }, standing),
    (draft) => {
      removePieces(draft, 0, box(15, 15, 1, 1), () => true);
      const added = [7, 10, 13].map((col) => sprinkler('quality', 8, col));
      addPieces(draft, 0, [...added, crop('Melon', box(7, 3, 1, 3), false)]);
    },
  );
  expect(sheetOf(new Survey(game, 0)).key[1]).toMatch(/Rings .* Arrows .* Crosses /);
  expect(listsOf(game)).toEqual({
    Craft: ['1 × quality sprinkler (Farming 6)'],
    Materials: ['1 × iron bar', '1 × gold bar', '1 × refined quartz'],
    'Seeds to buy': ['3 × Melon', '29 × any crop'],
    'Clear: weeds × 3': ['4 down: 2 to 4 right'],
    'Move: quality sprinkler × 1': ['10 down, 5 right → 3 down, 3 left'],
    'Place: quality sprinkler × 1': ['3 down: in line'],
    'Craft and place: quality sprinkler × 1': ['3 down: 3 right'],
    'Plant: Melon × 3': ['2 down: 7 to 5 left'],
    'Keep: quality sprinkler × 1': ['3 down: 6 left'],
  });
});

test('a stump in the way is named, and grass under what already stands is left alone', () => {
  const standing = [
    { item: { type: 'grass' }, region: box(0, 0, 1, 1) },
    { row: 0, col: 0, item: { type: 'scarecrow', deluxe: false, keep: true } },
    { item: { type: 'debris', kind: 'stump' }, region: box(4, 4, 2, 2) },
  ];
  const game = edit(onField(soil(8, 8), {}, standing), (draft) =>
    addPieces(draft, 0, [sprinkler('basic', 4, 4)]),
  );
  expect(describeWork(changesOf(new Survey(game, 0)))).toEqual([
    'Craft 1 basic sprinkler',
    'Break up 1 stump',
  ]);
});

test('the wall round 25 in a spiral is 61 fences and a gate', () => {
  const layout = openLayout(builtInSprinkler('basic'), 25, 'spiral');
  const lists = listsOf(edit(BLANK_GAME, (draft) => addLayoutLevel(draft, layout, 3)));
  expect(lists.Craft).toEqual(['61 × wood fence', '1 × gate']);
  expect(lists.Materials).toEqual(['132 × wood']);
});

test('iron fences and nozzles are counted in whole batches', () => {
  const fences = Array.from({ length: 11 }, () => ({ type: 'fence', kind: 'iron' }));
  const nozzled = { type: 'sprinkler', ...builtInSprinkler('basic', true), keep: false };
  expect(shoppingFor([...fences, nozzled]).materials).toEqual([
    { name: 'iron bar', count: 3 },
    { name: 'copper bar', count: 1 },
    { name: 'Qi gem', count: 20 },
  ]);
});
