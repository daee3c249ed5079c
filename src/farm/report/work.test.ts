import { expect, test } from 'vitest';
import { describeWork } from './work.ts';

test('what has to be cleared is called by its name', () => {
  const items = [{ type: 'debris', kind: 'forage' }, { type: 'grass' }, { type: 'grass' }];
  const clear = items.map((item, col) => ({ row: 0, col, item }));
  expect(
    describeWork({ move: [], place: [], craft: [], pickUp: [], upgrade: [], plant: [], clear }),
  ).toEqual(['Clear forage or grass from 3 tiles']);
});
