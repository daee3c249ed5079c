import { expect, test } from 'vitest';
import { CATALOGUE } from '../../farm/catalogue/catalogue.ts';
import { sampleArt } from './sprites.ts';

test('everything in the catalogue has a picture of its own', () => {
  const byPicture = new Map();
  for (const { id, item } of CATALOGUE) {
    const picture = JSON.stringify(sampleArt(item));
    byPicture.set(picture, [...(byPicture.get(picture) ?? []), id]);
  }
  expect([...byPicture.values()].filter((ids) => ids.length > 1)).toEqual([]);
});
