import { describe, expect, test } from 'vitest';
import { boxRegion, subtract } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { buildingAt } from '../buildings.ts';
import { entryById } from '../catalogue/catalogue.ts';
import { addPieces, markAsBuilt } from '../edits.ts';
import { crop, onMap, sprinkler } from '../fixtures/farms.ts';
import { findForbidden, warningsOf } from '../forbidden.ts';
import { Survey } from '../survey.ts';

const box = (row, col, height = 1, width = 1) => boxRegion({ row, col, height, width });
const thing = (id, row, col) => {
  const { item, height, width } = entryById(id);
  return { item, row, col, height, width };
};
const spread = (id, region) => ({ item: entryById(id).item, region });
const sapling = (row, col) => ({
  row,
  col,
  item: { type: 'tree', kind: 'fruit', stage: 'sapling' },
});
const pen = spread('wood-fence', subtract(box(30, 20, 9, 12), box(31, 21, 7, 10)));
const standard = onMap('standard', {});

function farmWith(planned, standing = []) {
  const game = edit(standard, (draft) => {
    addPieces(draft, 0, standing);
    markAsBuilt(draft, 0);
    for (const piece of planned) addPieces(draft, 0, [piece]);
  });
  return new Survey(game, 0);
}
const flagsOf = (...things) =>
  findForbidden(farmWith(...things)).map(({ reason, isAllowed }) => [reason, isAllowed]);

describe('the game refuses', () => {
  test.each([
    ['takes objects, but no building', [thing('silo', 10, 70)]],
    ['door has to open on a path', [thing('shed', 14, 73)]],
    ['greenhouse’s entrance', [thing('shipping-bin', 17, 29)]],
    ['stands on the mailbox', [sprinkler('basic', 16, 68)]],
    ['overlaps the farmhouse', [sprinkler('basic', 15, 64)]],
    ['runs through the farmhouse', [spread('gravel-path', box(13, 56, 1, 6))]],
    ['only one farmhouse', [buildingAt('farmhouse', { row: 30, col: 20 })]],
    ['eight neighbours bare', [thing('apple-tree', 30, 30), spread('gravel-path', box(31, 31))]],
    ['overlaps the oak tree', [thing('oak-tree', 30, 30), thing('keg', 30, 30)]],
  ])('what %s', (reason, planned) => {
    expect(flagsOf(planned)).toContainEqual([expect.stringContaining(reason), false]);
  });
});

describe('worth a look', () => {
  test.each([
    ['It blocks the door of the farmhouse.', [spread('wood-fence', box(17, 64))], []],
    ['It blocks the door of the farmhouse.', [thing('oak-tree', 17, 64)], []],
    ['It blocks the door of the barn.', [sprinkler('basic', 34, 23)], [thing('barn', 30, 20)]],
    [
      'It blocks the door of the big barn.',
      [sprinkler('basic', 34, 25)],
      [thing('big-barn', 30, 20)],
    ],
    ['It stops the sapling beside it from growing.', [thing('keg', 31, 31)], [sapling(30, 30)]],
    ['It cuts off the cave.', [thing('keg', 7, 34)], []],
    ['It cuts off the north exit.', [spread('wood-fence', box(3, 40, 1, 2))], []],
    [
      'It cuts off the coop and 2 crops.',
      [pen],
      [thing('coop', 32, 22), crop('Kale', box(34, 29, 1, 1)), crop('Kale', box(35, 28, 1, 1))],
    ],
  ])('%s (%#)', (reason, planned, standing) => {
    expect(flagsOf(planned, standing)).toEqual([[reason, true]]);
  });
});

test.each([
  ['a sprinkler on the left of the porch', [sprinkler('basic', 15, 61)]],
  [
    'a sprinkler where only a bigger barn has its door',
    [thing('barn', 30, 20), sprinkler('basic', 34, 25)],
  ],
  ['a path on ground that takes no objects', [spread('gravel-path', box(8, 70))]],
  ['a sapling among hoed soil', [crop('', box(29, 29, 1, 3), false), thing('apple-tree', 30, 30)]],
  ['a torch before the door', [thing('torch', 17, 64)]],
  ['a pen with a gate', [thing('coop', 32, 22), pen, thing('gate', 38, 25)]],
])('nothing is said of %s', (_, planned) => {
  expect(flagsOf(planned)).toEqual([]);
});

test('what stands in the game is never forbidden, and what is put on it is', () => {
  const odd = [
    thing('silo', 10, 70),
    thing('apple-tree', 30, 30),
    thing('oak-tree', 30, 31),
    thing('keg', 2, 2),
  ];
  expect(flagsOf([], odd)).toEqual([]);
  expect(warningsOf(farmWith([sprinkler('basic', 30, 31)], odd))).toEqual([
    'Basic sprinkler at row 30, column 31 is not allowed in the game. It overlaps the oak tree.',
  ]);
});
