import { expect, test } from 'vitest';
import { createRandom } from '../../model/random.ts';
import { onField, soil } from '../fixtures/farms.ts';
import { Passage } from '../planner/passage.ts';
import { builtInSprinkler, sprinklerReach } from '../reach.ts';
import { Survey } from '../survey.ts';
import { poseProblem } from './problem.ts';
import { ReachSums, sumAround } from './reach-sums.ts';

const OPEN = { wanted: true, free: true, precious: false, clearing: 0, planted: false };
const square = sprinklerReach(builtInSprinkler('iridium'));

test.each([
  ['a cross', sprinklerReach(builtInSprinkler('basic'))],
  ['a square', square],
  ['a square with a corner cut out', square.filter(({ row, col }) => row < 1 || col < 1)],
])('the sums over %s are those of its tiles, out to the field’s edges', (_name, reach) => {
  const problem = poseProblem({
    aim: 'most',
    area: { row: 0, col: 0, height: 30, width: 41 },
    spot: { row: 0, col: 0 },
    stocks: [{ reach, owned: 1, endless: false, homes: [] }],
    passage: new Passage(new Survey(onField(soil(30, 41)), 0)),
    tileAt: () => OPEN,
  });
  const [kind] = problem.kinds;
  expect(kind.places.length).toBeGreaterThan(30 * 41);
  const sums = new ReachSums(kind, problem.box);
  const random = createRandom(1);
  for (let round = 0; round < 2; round++) {
    const values = Float64Array.from(problem.wanted, () => random.integer(0, 9));
    const expected = Float64Array.from(kind.places, (at) => sumAround(values, at, kind.steps));
    expect(sums.of(values)).toEqual(expected);
  }
});
