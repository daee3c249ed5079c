import { expect, test } from 'vitest';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { tally } from '../coverage.ts';
import { addPieces } from '../edits.ts';
import { crop, onField, onMap, soil, sprinkler, withPlan } from '../fixtures/farms.ts';
import { Survey } from '../survey.ts';
import { planScarecrows } from './guard.ts';

const block = [12, 17].flatMap((row) => [12, 17, 22].map((col) => sprinkler('iridium', row, col)));
const guarded = (game) =>
  tally(new Survey(withPlan(game, planScarecrows({ game, levelId: 0 })), 0));

test('one scarecrow guards a block of six iridium sprinklers, at the cost of a tile', () => {
  const counts = guarded(onField(soil(30, 35), {}, block));
  expect(counts).toMatchObject({ scarecrows: 1, watered: 143, wateredOpenToCrows: 0 });
});

test('two guard it from spare tiles', () => {
  const counts = guarded(onField(soil(30, 35), { scarecrows: 'spare-tiles' }, block));
  expect(counts).toMatchObject({ scarecrows: 2, watered: 144, wateredOpenToCrows: 0 });
});

test('a spare tile is taken where one scarecrow does as well from it', () => {
  const counts = guarded(onField(soil(30, 35), {}, block.slice(0, 1)));
  expect(counts).toMatchObject({ scarecrows: 1, watered: 24, wateredOpenToCrows: 0 });
});

test('fifteen crops need none, and sixteen need one', () => {
  const field = (width) =>
    onField(soil(9, 20), {}, [crop('Kale', boxRegion({ row: 4, col: 0, height: 1, width }))]);
  expect([guarded(field(15)).scarecrows, guarded(field(16)).scarecrows]).toEqual([0, 1]);
});

test('a standing scarecrow is counted on, and the greenhouse has no crows', () => {
  const deluxe = { row: 2, col: 17, item: { type: 'scarecrow', deluxe: true, keep: true } };
  expect(guarded(onField(soil(30, 35), {}, [...block.slice(0, 3), deluxe])).scarecrows).toBe(1);
  expect(guarded(onMap('greenhouse', {}, [sprinkler('iridium', 14, 9)])).scarecrows).toBe(0);
});

test('a scarecrow stands beside its crops, not as near the house as it can', () => {
  const game = onMap('standard', {}, undefined);
  const kale = crop('Kale', boxRegion({ row: 40, col: 30, height: 4, width: 4 }));
  const planted = edit(game, (draft) => addPieces(draft, 0, [kale]));
  const [{ row, col }] = planScarecrows({ game: planted, levelId: 0 }).added;
  expect(Math.max(Math.abs(row - 41.5), Math.abs(col - 31.5))).toBe(2.5);
});
