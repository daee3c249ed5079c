import { expect, test } from 'vitest';
import { digestOf } from './fixtures/digest.ts';
import pinned from './fixtures/generator-2.json' with { type: 'json' };
import { createDungeon } from './generate.ts';

// A short link holds only a seed and settings, so it relies on these.
test.each(pinned)('generator 2 still makes %s from %j', (digest, options) => {
  expect(digestOf(createDungeon(options))).toBe(digest);
});
