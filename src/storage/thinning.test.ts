import { expect, test } from 'vitest';
import { DAY, thinOut } from './thinning.ts';

const MINUTE = 60_000;

test('a year of steady editing leaves few versions, at every distance', () => {
  let kept = [];
  let now = 0;
  for (; now < 365 * DAY; now += now < 364 * DAY ? 97 * MINUTE : MINUTE) {
    kept.unshift({ time: now, bytes: 1000 });
    const dropped = thinOut(kept, now);
    kept = kept.filter((version) => !dropped.includes(version));
  }
  expect(kept.length).toBeLessThan(90);
  for (const age of [5 * MINUTE, 30 * MINUTE, DAY / 4, 7 * DAY, 180 * DAY]) {
    expect(kept.some(({ time }) => Math.abs(now - time - age) < age / 3)).toBe(true);
  }
});

test('the newest three stay however old and large they are', () => {
  const versions = [5, 4, 3, 2, 1].map((time) => ({ time, bytes: 2 ** 28 }));
  expect(thinOut(versions, 900 * DAY)).toEqual(versions.slice(3));
});
