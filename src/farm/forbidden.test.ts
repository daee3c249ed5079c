import { expect, test } from 'vitest';
import { boxRegion } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { buildingAt } from './buildings.ts';
import { addPieces } from './edits.ts';
import { crop, onField, soil, sprinkler } from './fixtures/farms.ts';
import { findForbidden } from './forbidden.ts';
import { Survey } from './survey.ts';

const ground = ['s~#,......', ...soil(9, 10)];
const box = (row, col, height, width) => boxRegion({ row, col, height, width });
const tree = (kind, row, col) => ({ row, col, item: { type: 'tree', kind } });
const cabin = buildingAt('cabin', { row: 2, col: 2 });
const hops = {
  region: box(3, 3, 3, 3),
  item: { type: 'plot', crop: 'Hops', growing: false, trellis: true },
};

function reasons(pieces) {
  const game = edit(onField(ground), (draft) => addPieces(draft, 0, pieces));
  return findForbidden(new Survey(game, 0)).map(({ reason }) => reason);
}

test.each([
  ['cannot stand on sand', [sprinkler('basic', 0, 0)]],
  ['in the water', [sprinkler('basic', 0, 1)]],
  ['Nothing can be placed', [sprinkler('basic', 0, 2)]],
  ['cannot be hoed', [crop('Kale', box(0, 3, 1, 2), false)]],
  ['stands on a growing crop', [crop('Kale', box(5, 5, 1, 1)), sprinkler('basic', 5, 5)]],
  ['overlaps the cabin', [cabin, sprinkler('basic', 3, 3)]],
  ['blocks the door of the cabin', [cabin, sprinkler('basic', 5, 4)]],
  ['two clear tiles', [tree('wild', 5, 5), tree('fruit', 7, 7)]],
  ['out of reach', [hops]],
])('flags what %s', (reason, pieces) => {
  expect(reasons(pieces)).toEqual([expect.stringContaining(reason)]);
});

test('soil that is already hoed or growing is believed before the map', () => {
  expect(reasons([crop('', box(0, 3, 1, 1), false)])).toEqual([]);
  expect(reasons([crop('Kale', box(0, 3, 1, 1))])).toEqual([]);
});

test('debris lies wherever the game dropped it', () => {
  const stone = { item: { type: 'debris', kind: 'stone' }, region: box(0, 2, 1, 1) };
  expect(reasons([stone])).toEqual([]);
});

test('allows a sprinkler on firm ground, a scarecrow on sand, and fruit trees three apart', () => {
  const scarecrow = { row: 0, col: 0, item: { type: 'scarecrow', deluxe: false, keep: true } };
  expect(
    reasons([sprinkler('basic', 0, 3), scarecrow, tree('fruit', 5, 2), tree('fruit', 5, 5)]),
  ).toEqual([]);
});
