import { expect, test } from 'vitest';
import { anyRegion, check } from './fixtures/arbitraries.ts';
import { countCells, patternFromBits, patternToBits } from './pattern.ts';
import {
  boxRegion,
  cellRegion,
  intersect,
  regionCells,
  regionFromCells,
  regionHas,
  regionsOverlap,
  regionTouchesBox,
  subtract,
  unite,
} from './region.ts';
import { readTypedPattern } from './typed-pattern.ts';

test('rows are kept as the columns where ones start and stop', () => {
  const bits = ['0110', '0000', '1011'];
  expect(patternFromBits(bits).rows).toEqual([[1, 3], [], [0, 1, 2, 4]]);
  expect(patternToBits(patternFromBits(bits))).toEqual(bits);
  expect(countCells(patternFromBits(bits))).toBe(5);
});

test('union, difference and intersection agree with doing it cell by cell', () => {
  check(anyRegion, anyRegion, (a, b) => {
    const inB = ({ row, col }) => regionHas(b, row, col);
    expect(unite(a, b)).toEqual(regionFromCells([...regionCells(a), ...regionCells(b)]));
    expect(subtract(a, b)).toEqual(regionFromCells(regionCells(a).filter((cell) => !inB(cell))));
    expect(intersect(a, b)).toEqual(regionFromCells(regionCells(a).filter(inB)));
    expect(regionTouchesBox(a, b)).toBe(regionCells(a, b).length > 0);
    expect(regionsOverlap(a, b)).toBe(regionCells(a).some(inB));
  });
});

test('an edit shares the rows that it leaves alone', () => {
  const field = boxRegion({ row: 0, col: 0, height: 5, width: 5 });
  const holed = subtract(field, cellRegion({ row: 2, col: 2 }));
  expect(holed.rows.map((runs, row) => runs === field.rows[row])).toEqual([
    true,
    true,
    false,
    true,
    true,
  ]);
  expect(unite(field, cellRegion({ row: 2, col: 2 }))).toBe(field);
});

test.each([
  ['0 1 0\r\n1,1,1\r\n\r\n', patternFromBits(['010', '111'])],
  ['010\n11', 'Row 2 has 2 cells, but row 1 has 3.'],
  ['01x', 'Row 1 has “x”, which is not a one or a zero.'],
  ['000', 'A pattern needs at least one 1.'],
  ['11111', 'A pattern has at most 4 cells a side.'],
])('typed rows %j are read or refused in words', (typed, expected) => {
  expect(readTypedPattern(typed, 4)).toEqual(expected);
});
