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

test('a large game keeps last week and yesterday through hours of editing', () => {
  const bytes = 10 * 2 ** 20;
  let now = 100 * DAY;
  let kept = [DAY, 7 * DAY].map((age) => ({ time: now - age, bytes }));
  const old = kept;
  for (let minutes = 0; minutes < 180; minutes++) {
    kept = [{ time: (now += MINUTE), bytes }, ...kept];
    const dropped = thinOut(kept, now);
    kept = kept.filter((version) => !dropped.includes(version));
  }
  expect(kept).toHaveLength(10);
  expect(kept.slice(-2)).toEqual(old);
  const ages = kept.map(({ time }) => (now - time) / MINUTE);
  expect(ages.some((age) => age >= 5 && age <= 20)).toBe(true);
  expect(ages.some((age) => age > 30 && age <= 180)).toBe(true);
});
