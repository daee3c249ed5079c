import * as v from 'valibot';
import { createRandom, type Random } from '../model/random.ts';
import { check, whole } from './arguments.ts';

/** A draw has 32 bits, so a wider range would skip numbers. */
const MOST = 2 ** 31 - 1;

export const probability = v.custom(
  (value) => typeof value === 'number' && value >= 0 && value <= 1,
  'a number from 0 to 1',
);
const bound = whole(-MOST, MOST);
// Unlike `listOf`, these do not visit each element, which would be done on every draw.
const list = v.custom(Array.isArray, 'a list');
const filledList = v.custom(
  (value) => Array.isArray(value) && value.length > 0,
  'a list of one or more',
);

/** The Random that users' randomizers get: the same draws, with their arguments checked. */
export function checkedRandom(seed: string | number): Random {
  const random = createRandom(seed);
  return {
    fraction: () => random.fraction(),
    integer(min, max) {
      check('random.integer(): min', bound, min);
      check('random.integer(): max', max >= min ? bound : whole(min, MOST), max);
      return random.integer(min, max);
    },
    chance(given) {
      check('random.chance(): probability', probability, given);
      return random.chance(given);
    },
    pick(choices) {
      check('random.pick(): list', filledList, choices);
      return random.pick(choices);
    },
    shuffled(items) {
      check('random.shuffled(): list', list, items);
      return random.shuffled(items);
    },
  };
}
