import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDungeon } from '../dungeon/generate.ts';
import { pack, unpack } from './pack.ts';

test('any data comes back as it would from JSON, with its fields in order', () => {
  const name = fc.constantFrom('a', 'b', 'count', 'picks', 'from', '__proto__');
  const leaf = fc.constantFrom(0, 1, '', 'text', null, undefined, true, [], {}, [[1], []]);
  const holding = (inner, most) =>
    fc.oneof(
      inner,
      fc.dictionary(name, inner, { maxKeys: 3 }),
      fc.array(fc.dictionary(name, inner, { maxKeys: 2 }), { maxLength: most, size: 'max' }),
      fc.array(fc.record({ a: inner, b: leaf }), { maxLength: most, size: 'max' }),
      fc.array(inner, { maxLength: most, size: 'max' }),
    );
  const property = fc.property(holding(holding(leaf, 20), 80), (data) => {
    expect(JSON.stringify(unpack(pack({ data })))).toBe(JSON.stringify({ data }));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a stocked dungeon takes under a quarter of its JSON', () => {
  const game = createDungeon({ seed: 1, rows: 200, cols: 200 });
  const [text, json] = [pack(game), JSON.stringify(game)];
  expect(text.length).toBeLessThan(json.length / 4);
  expect(JSON.stringify(unpack(text))).toBe(json);
});

test('a stroke stays ordinary JSON', () => {
  const changes = [{ path: ['name'], value: { rows: [[0, 2]] } }];
  expect(JSON.parse(pack(changes))).toEqual([changes]);
});

test('each form that is stored reads as it always has', () => {
  const stored = `{"lengths":[4],"elements":{"from":[1,0,1,1],"groups":[[null],
    {"count":3,"shared":{"id":null,"kind":null,"notes":""},"fields":[
      ["id",[0,2,3]],["kind",{"choices":["room","area"],"picks":[0,1,0]}]]}]}}`;
  expect(unpack(stored)).toEqual([
    { id: 0, kind: 'room', notes: '' },
    null,
    { id: 2, kind: 'area', notes: '' },
    { id: 3, kind: 'room', notes: '' },
  ]);
});
