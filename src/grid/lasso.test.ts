import { expect, test } from 'vitest';
import { gridOf, HEX, SQUARE } from './grid.ts';
import { lassoRegion } from './lasso.ts';
import { countCells, patternToBits } from './pattern.ts';

const cells = (...places) => places.map(([row, col]) => ({ row, col }));

test('a lasso takes its rim and all inside it, but not a bay', () => {
  const loop = cells([0, 0], [0, 2], [3, 2], [3, 4], [0, 4], [0, 6], [5, 6], [5, 0]);
  expect(patternToBits(lassoRegion(gridOf(SQUARE), loop))).toEqual([
    '1110111',
    '1110111',
    '1110111',
    '1111111',
    '1111111',
    '1111111',
  ]);
});

test('a lasso through the corners of a hexagon takes that hexagon', () => {
  const grid = gridOf(HEX);
  const corners = [0, 1, 2, 3, 4, 5].map((side) =>
    [1, 2, 3].reduce((cell) => grid.neighbour(cell, side), { row: 7, col: 7 }),
  );
  expect(countCells(lassoRegion(grid, corners))).toBe(37);
});
