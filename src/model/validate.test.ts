import { expect, test } from 'vitest';
import { boxRegion } from '../grid/region.ts';
import { edit } from './draft.ts';
import { createGame } from './edits/levels.ts';
import { addRoom } from './edits/rooms.ts';
import { parseGame } from './validate.ts';

const game = edit(createGame(), (draft) =>
  addRoom(draft, 0, { floor: boxRegion({ row: 1, col: 1, height: 2, width: 2 }) }),
);

test('a sound game comes through unchanged', () => {
  expect(parseGame(structuredClone(game))).toEqual(game);
});

test.each([
  [
    'levels.records.0.width is wrong. The limit is 2,048 cells a side',
    (data) => (data.levels.records[0].width = 5000),
  ],
  ['levels.records.0.grid is missing', (data) => delete data.levels.records[0].grid],
  ['rooms.records.0.smell is not a field', (data) => (data.rooms.records[0].smell = 'damp')],
  ['Expected a colour like', (data) => (data.tilexes.records[0].color = 'url(x)')],
  ['Level 0 lists Room 7, which does not exist', (data) => data.levels.records[0].rooms.push(7)],
  ['Room 1 is listed twice', (data) => data.levels.records[0].rooms.push(1)],
  ['Tilex 0 is not listed by its Room', (data) => (data.rooms.records[1].tilexes = [])],
  ['Room 0 is listed as free, but is not', (data) => (data.rooms.free = [0])],
  ['Tilex 0 is 3 by 2, but its Pattern is 2 by 2', (data) => (data.tilexes.records[0].height = 3)],
  ['Row 1 of Pattern 0 is not valid', (data) => (data.patterns.records[0].rows[1] = [2, 1])],
  ['"a.png", which is not in the game', (data) => (data.tilexes.records[0].picture = 'a.png')],
  [
    'is not on an edge of that level',
    (data) => (data.levels.records[0].marks = [{ kind: 'wall', row: 99, col: 0, side: 0 }]),
  ],
])('damage is named: %s', (message, damage) => {
  const data = JSON.parse(JSON.stringify(game));
  damage(data);
  expect(() => parseGame(data)).toThrow(message);
});
