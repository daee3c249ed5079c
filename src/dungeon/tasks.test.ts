import { expect, test } from 'vitest';
import { createGame } from '../model/edits/levels.ts';
import { resolveSettings } from './presets.ts';
import { isQuick } from './tasks.ts';

const small = { rows: 9, cols: 9, minRoomSize: 3, maxRoomSize: 3 };

test.each([
  [{}, true],
  [{ preset: 'cavern', rows: 128, cols: 128 }, true],
  [{ style: 'classic', levels: 5 }, true],
  [{ rows: 129, cols: 128 }, false],
  [{ ...small, style: 'classic', roomAttempts: 100_000 }, false],
  [{ ...small, levels: 200 }, false],
  [{ style: 'caves', rows: 128, cols: 128, minRoomSize: 1, maxRoomSize: 100 }, false],
])('that %j is done without a worker is %s', (options, quick) => {
  const recipe = { seed: 'a', settings: resolveSettings(options) };
  expect(isQuick(createGame(), { kind: 'dungeon', levelId: 0, recipe })).toBe(quick);
});
