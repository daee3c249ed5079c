import { expect, test } from 'vitest';
import { drawDoor, drawRoom, named } from '../dungeon/fixtures/draw.ts';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { updateRoom } from '../model/edits/rooms.ts';
import { addTilex } from '../model/edits/tilexes.ts';
import { viewOf } from '../plan/views.ts';
import { Canvas, countDifferences } from './fixtures/showcase.ts';
import { lightsOf } from './lights.ts';

const night = createGame('Test', {
  height: 7,
  width: 12,
  look: 'painted',
  lookSettings: { night: true },
});
const unlit = drawRoom(drawRoom(night, 'West', [1, 1, 5, 5]), 'East', [1, 6, 5, 5]);

function withBrazier(game, fields = {}, secret = false) {
  const item = { type: 'symbol', symbol: 'brazier', secret } as const;
  return edit(game, (draft) =>
    addTilex(draft, named(game, 'West').id, { row: 3, col: 4, item, ...fields }),
  );
}

const picture = (game) => new Canvas(game, 14).paint(viewOf(game, 'battle'));
const redAt = (game, x: number, y: number) => picture(game).colorAt(x, y)[0];

test('a fire lights its own room, and the wall keeps the next one dark', () => {
  expect(redAt(withBrazier(unlit), 3.5, 3.5)).toBeGreaterThan(2 * redAt(unlit, 3.5, 3.5));
  expect(redAt(withBrazier(unlit), 7.2, 3.5)).toBe(redAt(unlit, 7.2, 3.5));
});

test.each([
  ['an open door', { closed: false }, true],
  ['an archway', { kind: 'archway' }, true],
  ['a portcullis', { kind: 'portcullis' }, true],
  ['a shut door', {}, false],
  ['a secret door that stands open', { secret: true, closed: false }, false],
] as const)('whether light passes %s', (_, door, passes) => {
  const game = drawDoor(unlit, 'West', [3, 5, 0], door);
  expect(redAt(withBrazier(game), 7.2, 3.5) > redAt(game, 7.2, 3.5)).toBe(passes);
  expect(redAt(withBrazier(game), 6.8, 1.6)).toBe(redAt(game, 6.8, 1.6));
});

test('an item’s own light replaces its symbol’s, and a radius of nothing puts it out', () => {
  const light = { color: '#40a0ff', radius: 2 };
  expect(lightsOf(withBrazier(unlit), 0)).toMatchObject([{ at: { x: 4.5, y: 3.5 }, radius: 6 }]);
  expect(lightsOf(withBrazier(unlit, { light }), 0)).toMatchObject([light]);
  expect(lightsOf(withBrazier(unlit, { light: { ...light, radius: 0 } }), 0)).toEqual([]);
});

test('a secret or hidden light leaves no trace in the players’ views', () => {
  const secret = withBrazier(unlit, {}, true);
  const hidden = withBrazier(unlit, { hidden: true });
  const inHiddenRoom = edit(withBrazier(unlit), (draft) =>
    updateRoom(draft, named(unlit, 'West').id, { hidden: true }),
  );
  expect(lightsOf(secret, 0)).toHaveLength(1);
  for (const game of [secret, hidden, inHiddenRoom]) {
    for (const view of ['battle', 'handout'] as const)
      expect(lightsOf(viewOf(game, view), 0)).toEqual([]);
  }
  for (const game of [secret, hidden])
    expect(countDifferences(picture(game).pixels, picture(unlit).pixels, 0)).toBe(0);
});
