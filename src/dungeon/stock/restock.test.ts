import { expect, test } from 'vitest';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { doors, expectPlayable, items, rooms } from '../fixtures/walk.ts';
import { createDungeon, generateWithin } from '../generate.ts';
import { resolveSettings } from '../presets.ts';
import { restockDungeon } from './restock.ts';
import { THEMES } from './themes.ts';

const settings = resolveSettings({ levels: 2 });
const first = createDungeon({ ...settings, seed: 1 });
const rerolled = generateWithin(first, 1, null, { seed: '2', settings }).game;
const restocked = (game, change) =>
  restockDungeon(game, 1, { seed: '2', settings: { ...settings, ...change } });
const symbols = (game) => [0, 1].flatMap((id) => items(game, id, 'symbol'));
const entries = (game) => rooms(game, 1).map((room) => room.key);
const layout = (game) => [new FloorPlan(game, 1).owners, doors(game, 1), items(game, 1, 'key')];

test('furniture goes and comes back, with the same map and the same key', () => {
  const bare = restocked(rerolled, { furniture: false });
  const furnished = restocked(bare, { furniture: true });
  expect(symbols(bare)).toEqual([]);
  expect(symbols(furnished).length).toBeGreaterThan(symbols(rerolled).length * 0.8);
  for (const game of [bare, furnished]) {
    expect([layout(game), entries(game)]).toEqual([layout(rerolled), entries(rerolled)]);
    expect(rooms(game, 1).every((room) => room.generated)).toBe(true);
    expectPlayable(game);
  }
});

test('another theme writes the key anew on the same map', () => {
  const game = restocked(rerolled, { theme: 'crypt' });
  const purposes = Object.values(THEMES.crypt.purposes).flatMap((list) =>
    list.map((it) => it.name),
  );
  expect(layout(game)).toEqual(layout(rerolled));
  expect(purposes).toEqual(expect.arrayContaining(entries(game).map((key) => key.purpose)));
  expect(new Set(entries(restocked(game, { stock: false })))).toEqual(new Set([null]));
});
