import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, diff } from './changes.ts';

test('the difference between any two values turns one into the other, and survives storage', () => {
  const value = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(0, 1, 2, 'a', null, true),
      fc.array(tie('value'), { maxLength: 6 }),
      fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { noNullPrototype: true }),
    ),
  })).value;
  const property = fc.property(value, value, (before, after) => {
    const untouched = structuredClone(before);
    expect(applyChanges(before, structuredClone(diff(before, after)))).toEqual(after);
    expect(before).toEqual(untouched);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

const rows = Array.from({ length: 1000 }, (_, id) => ({ id, name: '' }));

test('one changed field in a long table is one small change', () => {
  const changes = diff({ rows }, { rows: rows.with(500, { id: 500, name: 'Hall' }) });
  expect(changes).toEqual([{ path: ['rows', 500, 'name'], value: 'Hall' }]);
});

test('a removal from a long list does not store the rest', () => {
  expect(diff(rows, rows.toSpliced(3, 1))).toEqual([{ path: [], at: 3, remove: 1, insert: [] }]);
});

test('a change that leads nowhere is an error, and touches no prototype', () => {
  expect(() => applyChanges({}, [{ path: ['__proto__', 'x'], value: 1 }])).toThrow('missing');
});
