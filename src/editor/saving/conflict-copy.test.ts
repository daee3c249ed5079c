import { beforeEach, expect, test, vi } from 'vitest';
import { gridOf, SQUARE } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { createGame } from '../../model/edits/levels.ts';
import { editor } from '../../workspaces/paint/fixtures/drawing.ts';
import { choosePaint } from '../../workspaces/paint/settings.ts';
import { brushTool } from '../../workspaces/paint/tools/brush.ts';
import { change, redo, undo } from '../changes.ts';
import { openGame } from '../open-game.ts';
import { nudge } from '../selection/actions.ts';
import {
  cancelGesture,
  movePointer,
  pressPointer,
  releasePointer,
  setTool,
} from '../tools/gestures.ts';
import { nameAsCopy } from './conflict-copy.ts';

const COPY = 'Keep (conflict copy)';
const game = () => editor.document.getState().committed;

function pointerAt(col) {
  const cell = { row: 2, col };
  return { cell, point: gridOf(SQUARE).centre(cell), shift: false, alt: false, mod: false };
}

function conflict() {
  const autosave = { game: game(), save: vi.fn<() => void>() };
  nameAsCopy(editor, editor.document.getState().gameId, autosave);
  return autosave;
}

beforeEach(() => {
  openGame(editor, createGame('Keep'));
  choosePaint(editor, { color: '#ff0000' });
  setTool(editor, brushTool);
  pressPointer(editor, pointerAt(3));
});

test('a stroke under way is finished whole, and undoing it leaves the name', () => {
  conflict();
  movePointer(editor, pointerAt(9));
  releasePointer(editor, pointerAt(9));
  expect(game()).toMatchObject({ name: COPY, tilexes: { records: [{ col: 3, width: 7 }] } });
  undo(editor);
  expect(game()).toMatchObject({ name: COPY, tilexes: { records: [] } });
});

test('a cancelled stroke does not cancel the name', () => {
  conflict();
  cancelGesture(editor);
  expect(game().name).toBe(COPY);
});

test('a game that is left in the middle of a stroke is still named', () => {
  const { save } = conflict();
  openGame(editor, createGame('Other'));
  expect(save.mock.calls).toMatchObject([[{ name: COPY }]]);
  expect(game().name).toBe('Other');
});

test('a floating selection moves on without bringing the old name back', () => {
  releasePointer(editor, pointerAt(3));
  editor.viewport.update({ selection: boxRegion({ row: 2, col: 3, height: 1, width: 1 }) });
  nudge(editor, 1, 0);
  conflict();
  for (const [step, row] of [
    [() => nudge(editor, 1, 0), 4],
    [() => undo(editor), 3],
    [() => redo(editor), 4],
  ]) {
    step();
    expect(game().name).toBe(COPY);
    expect(game().tilexes.records.filter(Boolean)).toMatchObject([{ row }]);
  }
});

test('the user can give the old name back', () => {
  releasePointer(editor, pointerAt(3));
  conflict();
  change(editor, 'Rename game', (draft) => void (draft.name = 'Keep'));
  expect(game().name).toBe('Keep');
});
