import { expect, test } from 'vitest';
import { gridOf, HEX, SQUARE } from './grid.ts';
import { squared, straightened } from './straighten.ts';

const from = { row: 10, col: 10 };

test.each([
  [SQUARE, { row: 11, col: 18 }, { row: 10, col: 18 }],
  [SQUARE, { row: 2, col: 9 }, { row: 2, col: 10 }],
  [SQUARE, { row: 15, col: 3 }, { row: 16, col: 4 }],
  [HEX, { row: 11, col: 2 }, { row: 10, col: 3 }],
  [HEX, { row: 16, col: 12 }, { row: 16, col: 13 }],
])('a straightened line keeps to the nearest direction (%#)', (grid, to, end) => {
  expect(straightened(gridOf(grid), from, to)).toEqual(end);
});

test('a squared box is as tall as it is wide on screen, which on hexes takes more rows', () => {
  expect(squared(gridOf(SQUARE), from, { row: 8, col: 17 })).toEqual({ row: 3, col: 17 });
  expect(squared(gridOf(HEX), from, { row: 8, col: 17 })).toEqual({ row: 2, col: 17 });
});
