import { expect, test } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { resolveSettings } from '../../dungeon/presets.ts';
import { checkDungeonFits, estimateFileBytes } from './dungeon-size.ts';
import { nativeText } from './write.ts';

const recipe = (options) => ({ seed: 'size', settings: resolveSettings(options) });

test('a sample tells the size of a dungeon to a tenth', () => {
  const options = { rows: 200, cols: 330, style: 'caves' };
  const bytes = nativeText(createDungeon({ ...options, seed: 'size' })).length;
  expect(Math.abs(estimateFileBytes(recipe(options)) / bytes - 1)).toBeLessThan(0.1);
});

test('the largest dungeon is let through, unless its rooms are too many to save', () => {
  const largest = { rows: 2048, cols: 2048 };
  checkDungeonFits(recipe(largest));
  const crowded = recipe({ ...largest, minRoomSize: 1, maxRoomSize: 3, density: 100 });
  expect(() => checkDungeonFits(crowded)).toThrow(/about 3\d\d MB.*at most 256 MB/);
});
