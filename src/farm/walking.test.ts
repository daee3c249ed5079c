import { expect, test } from 'vitest';
import { onField, sprinkler } from './fixtures/farms.ts';
import { Survey } from './survey.ts';
import { floorOf, isInReach, walk } from './walking.ts';

test('the player cannot squeeze between two corners, but reaches across them', () => {
  const floor = floorOf(new Survey(onField(['.#..', '....'], {}, [sprinkler('basic', 1, 2)]), 0));
  const walked = walk(floor, [0]);
  expect([...walked]).toEqual([1, 0, 0, 0, 1, 1, 0, 0]);
  expect([2, 3, 6, 7].map((tile) => isInReach(floor, walked, tile))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
