import { expect, test } from 'vitest';
import { cellRegion, regionFromCells } from '../grid/region.ts';
import { damageBetween } from './damage.ts';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { erasePaint, paintCells, paintOf } from '../model/edits/paint.ts';

const RED = paintOf({ color: '#ff0000' });
const corners = regionFromCells([
  { row: 0, col: 0 },
  { row: 20, col: 30 },
]);

test('a cell that is alone in its row of a wide paint damages only itself', () => {
  const cell = { row: 10, col: 12 };
  const without = edit(createGame(), (draft) => paintCells(draft, 0, corners, RED));
  const painted = edit(without, (draft) => paintCells(draft, 0, cellRegion(cell), RED));
  const erased = edit(painted, (draft) => erasePaint(draft, 0, cellRegion(cell)));
  const only = [{ ...cell, height: 1, width: 1 }];
  expect(damageBetween(without, painted, 0).boxes).toMatchObject(only);
  expect(damageBetween(painted, erased, 0).boxes).toMatchObject(only);
});
