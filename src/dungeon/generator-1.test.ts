import { expect, test } from 'vitest';
import { digestOf } from './fixtures/digest.ts';
import released from './fixtures/generator-1.json' with { type: 'json' };
import { createDungeon } from './generate.ts';

// The digests were taken from the released generator. Links and scripts rely on them for good.
test.each(released)('generator 1 still makes %s from %j', (digest, options) => {
  expect(digestOf(createDungeon(options))).toBe(digest);
});

test.each([
  { lockedDoors: 0 },
  { secretDoors: 0 },
  { doors: 100 },
  { furniture: false },
  { theme: 'crypt' },
  { look: 'blue' },
])('the digest notices %j', (change) => {
  const options = { seed: 'goblin', levels: 2 };
  const standard = digestOf(createDungeon(options));
  expect(digestOf(createDungeon({ ...options, ...change }))).not.toBe(standard);
});
