import { expect, test } from 'vitest';
import { builtInSprinkler, itemReach, scarecrowReach, sprinklerReach } from './reach.ts';

test.each([
  ['basic', 4, 8],
  ['quality', 8, 24],
  ['iridium', 24, 48],
])('a %s sprinkler waters %i tiles, and %i with a nozzle', (kind, plain, withNozzle) => {
  expect(sprinklerReach(builtInSprinkler(kind))).toHaveLength(plain);
  expect(sprinklerReach(builtInSprinkler(kind, true))).toHaveLength(withNozzle);
});

test('a custom sprinkler stands on the middle of its Pattern', () => {
  expect(sprinklerReach({ kind: 'custom', nozzle: false, reach: ['0111', '0001'] })).toEqual([
    { row: 0, col: 1 },
    { row: 0, col: 2 },
    { row: 1, col: 2 },
  ]);
});

test('scarecrows guard 248 and 888 tiles besides their own', () => {
  expect([scarecrowReach(false).length, scarecrowReach(true).length]).toEqual([248, 888]);
});

test('a bee house reaches 60 tiles, and a Junimo hut 17 by 17 round its door', () => {
  expect(itemReach({ type: 'bee-house' })).toHaveLength(60);
  const hut = itemReach({ type: 'building', kind: 'junimo-hut' });
  expect([hut[0], hut.at(-1)]).toEqual([
    { row: -7, col: -7 },
    { row: 9, col: 9 },
  ]);
});
