import { expect, test } from 'vitest';
import { HEX } from '../../../grid/grid.ts';
import { BLANK_LEVEL } from '../../../model/blanks.ts';
import { describeDistance } from './ruler.ts';

const origin = { row: 0, col: 0 };

test('a diagonal is given in steps and as a straight line', () => {
  expect(describeDistance(BLANK_LEVEL, origin, { row: 0, col: 6 })).toBe('6 cells, 30 ft');
  expect(describeDistance(BLANK_LEVEL, origin, { row: 3, col: 4 })).toBe(
    '4 cells, 20 ft (25 ft straight)',
  );
});

test('hexes are counted in the level’s own unit', () => {
  const overland = { ...BLANK_LEVEL, grid: HEX, distance: 6, distanceUnit: 'miles' };
  expect(describeDistance(overland, origin, { row: 4, col: 4 })).toBe('6 cells, 36 miles');
});
