import { expect, test } from 'vitest';
import { createDungeon } from '../dungeon/generate.ts';
import { DEFAULT_GRIDS } from '../grid/grid.ts';
import { allRecords } from '../model/table.ts';
import { editor, game, start } from '../workspaces/paint/fixtures/drawing.ts';
import { commitGame } from './changes.ts';
import { changeGrid } from './level-shape.ts';

test('generated rooms that lose their doors to another grid are still the generator’s', async () => {
  start(DEFAULT_GRIDS.square);
  commitGame(editor, 'Generate', createDungeon({ seed: 1 }), { author: 'generator' });
  changeGrid(editor, DEFAULT_GRIDS.hex);
  editor.dialogs.getState().question.answer(true);
  await expect.poll(() => game().levels.records[0].marks).toEqual([]);
  const rooms = allRecords(game().rooms).filter(({ kind }) => kind !== 'area');
  expect(new Set(rooms.map(({ generated }) => generated))).toEqual(new Set([true]));
});
