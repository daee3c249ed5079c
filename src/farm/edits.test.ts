import { expect, test } from 'vitest';
import { countCells } from '../grid/pattern.ts';
import { boxRegion } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { resizeLevel } from '../model/edits/resize.ts';
import { updateRoom } from '../model/edits/rooms.ts';
import { farmItemLabel } from '../model/farm-items.ts';
import { roomsOf, tilexRegion } from '../model/lookup.ts';
import { tally } from './coverage.ts';
import { addPieces, removePieces, spreadPiece } from './edits.ts';
import { crop, onField, soil, sprinkler } from './fixtures/farms.ts';
import { changesOf } from './report/changes.ts';
import { currentGame } from './report/current.ts';
import { Survey } from './survey.ts';

const box = (row, col, height, width) => boxRegion({ row, col, height, width });
const tilesOf = (game) =>
  new Survey(game, 0).pieces.map((piece) => [
    farmItemLabel(piece.item),
    countCells(tilexRegion(game, piece)),
  ]);

test('a plot joins its like, and takes tiles from other plots', () => {
  const game = edit(onField(soil(9, 9)), (draft) => {
    spreadPiece(draft, 0, crop('Kale').item, box(0, 0, 2, 2));
    spreadPiece(draft, 0, crop('Kale').item, box(5, 5, 2, 2));
    spreadPiece(draft, 0, crop('Yam').item, box(1, 1, 1, 20));
  });
  expect(tilesOf(game)).toEqual([
    ['Kale', 7],
    ['Yam', 8],
  ]);
});

test('crops go beneath sprinklers whichever came first, and a locked layer is not changed', () => {
  const game = edit(onField(soil(9, 9), {}, [sprinkler('basic', 1, 1)]), (draft) =>
    addPieces(draft, 0, [crop('Kale', box(0, 0, 1, 1))]),
  );
  const rooms = roomsOf(game, game.levels.records[0]);
  expect(rooms.map(({ name }) => name).slice(-2)).toEqual(['Crops and paths', 'Equipment']);
  const locked = edit(game, (draft) => updateRoom(draft, rooms.at(-1).id, { locked: true }));
  expect(() => edit(locked, (draft) => addPieces(draft, 0, [sprinkler('basic', 5, 5)]))).toThrow(
    'is locked',
  );
  const swept = edit(locked, (draft) => removePieces(draft, 0, box(0, 0, 9, 9), () => true));
  expect(tilesOf(swept)).toEqual([['basic sprinkler', 1]]);
});

test('resizing crops a plot, and does not make standing things count as moved', () => {
  const before = onField(soil(9, 9), {}, [sprinkler('basic', 5, 5), crop('Kale', box(0, 0, 3, 3))]);
  const game = edit(before, (draft) =>
    resizeLevel(draft, 0, { row: 1, col: 1, height: 8, width: 8 }),
  );
  expect(tilesOf(game)).toEqual([
    ['Kale', 4],
    ['basic sprinkler', 1],
  ]);
  expect(changesOf(new Survey(game, 0)).move).toEqual([]);
});

test('the current farm is the plan undone', () => {
  const before = onField(soil(9, 9), {}, [sprinkler('quality', 0, 0)]);
  const planned = edit(before, (draft) => {
    removePieces(draft, 0, box(0, 0, 1, 1), () => true);
    addPieces(draft, 0, [sprinkler('quality', 4, 4), sprinkler('basic', 7, 7)]);
    spreadPiece(draft, 0, { type: 'fence', kind: 'wood' }, box(8, 0, 1, 4));
  });
  const current = currentGame(new Survey(planned, 0));
  expect(tally(new Survey(current, 0))).toEqual(tally(new Survey(before, 0)));
});

test('fiber, and rice near water, are not counted as watered by hand', () => {
  const crops = [crop('Rice', box(0, 1, 1, 5)), crop('Fiber', box(0, 6, 1, 2))];
  expect(tally(new Survey(onField(['~.......'], {}, crops), 0)).cropsByHand).toBe(2);
});
