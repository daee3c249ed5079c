import { expect, test } from 'vitest';
import { boxRegion } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { addRoom } from '../model/edits/rooms.ts';
import { addTilexes } from '../model/edits/tilexes.ts';
import { tally } from './coverage.ts';
import { Survey } from './survey.ts';

test('a floor is soil, but for what furniture and stairs stand on', () => {
  const game = edit(createGame('Hall'), (draft) => {
    const { id } = addRoom(draft, 0, { floor: boxRegion({ row: 1, col: 1, height: 4, width: 5 }) });
    addTilexes(draft, id, [
      { row: 1, col: 1, width: 2, item: { type: 'symbol', symbol: 'table', secret: false } },
      { row: 2, col: 1, item: { type: 'stairs', direction: 'up', entrance: false, link: null } },
      { row: 3, col: 1, item: { type: 'marker', shape: 'point', className: '', points: [] } },
    ]);
  });
  expect(tally(new Survey(game, 0)).dry).toBe(20 - 3);
});
