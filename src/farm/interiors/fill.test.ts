import { expect, test } from 'vitest';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createRandom } from '../../model/random.ts';
import { entryById } from '../catalogue/catalogue.ts';
import { addPieces } from '../edits.ts';
import { onField, soil } from '../fixtures/farms.ts';
import { Survey } from '../survey.ts';
import { floorOf, isInReach, sidesOf, walk } from '../walking.ts';
import { machineCells } from './fill.ts';
import { addInterior } from './levels.ts';
import { INTERIORS } from './rooms.ts';

const things = (id, cells) => cells.map((cell) => ({ ...cell, item: entryById(id).item }));

function room(name, pieces?) {
  const owner = { type: 'level', id: 0 } as const;
  const game = edit(onField(soil(1, 1)), (draft) => addInterior(draft, owner, name, pieces));
  return new Survey(game, 1);
}

/** By the farm's own rule of walking, which the search does not use. */
function reachable(survey, cells, diagonals = true) {
  const floor = floorOf(survey);
  const { entry } = INTERIORS[survey.farm.map];
  const walked = walk(floor, [survey.indexOf(entry.row, entry.col)]);
  return cells.filter(({ row, col }) => {
    const tile = survey.indexOf(row, col);
    if (diagonals) return isInReach(floor, walked, tile);
    return sidesOf(floor, tile).some((side) => walked[side]);
  });
}

function fill(survey, { within = null, diagonals = true, keepsTrough = true } = {}) {
  const cells = machineCells(survey, { within, diagonals, keepsTrough, rounds: 2 });
  const game = edit(survey.game, (draft) => addPieces(draft, 1, things('keg', cells)));
  const filled = new Survey(game, 1);
  expect(reachable(filled, cells, diagonals)).toEqual(cells);
  const places = filled.pieces.map(({ row, col }) => `${row} ${col}`);
  expect(new Set(places).size).toBe(places.length);
  return { cells, filled };
}

test.each([
  ['shed', 67],
  ['big-shed', 137],
  ['cellar', 125],
])('the search fits as many machines in a %s as anyone has: %i', (name, known) => {
  const survey = room(name, name === 'cellar' ? [] : undefined);
  expect(fill(survey).cells.length).toBeGreaterThanOrEqual(known);
});

test.each([1, 2, 3])('what could be reached in a room still can be after fill %i', (seed) => {
  const random = createRandom(seed);
  const floor = regionCells(boxRegion({ row: 4, col: 1, height: 8, width: 11 }));
  const chests = random.shuffled(floor).slice(0, 10 * seed);
  const before = room('shed', things('chest', chests));
  const { cells, filled } = fill(before);
  expect(cells.length).toBeGreaterThan(20);
  expect(reachable(filled, chests)).toEqual(reachable(before, chests));
});

test('the hopper and the feeding bench of a coop stay within reach', () => {
  const { filled } = fill(room('coop'));
  const needed = [{ row: 3, col: 3 }, ...regionCells(boxRegion(INTERIORS.coop.trough))];
  expect(reachable(filled, needed)).toEqual(needed);
});

test('a barn whose trough may be shut in takes the 90 that players have published', () => {
  expect(fill(room('barn'), { keepsTrough: false }).cells.length).toBeGreaterThanOrEqual(90);
});

test('a selection limits the machines, and without corners fewer fit', () => {
  const within = boxRegion({ row: 4, col: 1, height: 1, width: 11 });
  expect(fill(room('shed'), { within }).cells).toEqual(regionCells(within));
  expect(fill(room('shed'), { diagonals: false }).cells.length).toBeLessThan(67);
});

test('a blocked door is refused, and a full room takes no more', () => {
  const blocked = room('shed', things('chest', [INTERIORS.shed.entry]));
  expect(() => fill(blocked)).toThrow('blocks the tile inside the door');
  expect(fill(fill(room('coop')).filled).cells).toEqual([]);
});
