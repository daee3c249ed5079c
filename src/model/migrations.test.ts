import { expect, test } from 'vitest';
import { createGame } from './edits/levels.ts';
import { migrate, upgradeGame } from './migrations.ts';

const append = (suffix) => (game) => ({ ...game, name: game.name + suffix });
const steps = [' 1→2', ' 2→3'].map((step) => ({ game: append(step), extras: append(`${step}!`) }));

test.each([
  [1, 'Keep 1→2 2→3'],
  [2, 'Keep 2→3'],
  [3, 'Keep'],
])('a game in format %i goes through the later steps, in order', (version, name) => {
  expect(migrate('game', createGame('Keep'), version, steps).name).toBe(name);
});

test('Pygridz extras go through steps of their own', () => {
  expect(migrate('extras', { name: 'Keep' }, 1, steps).name).toBe('Keep 1→2! 2→3!');
});

test('a newer format is refused with both numbers', () => {
  expect(() => migrate('game', createGame(), 4, steps)).toThrow(/version 4.*up to version 3/);
});

test.each([undefined, 0, 1.5, '1'])('%s is not a format version', (version) => {
  expect(() => upgradeGame(createGame(), version)).toThrow('missing or damaged');
});
