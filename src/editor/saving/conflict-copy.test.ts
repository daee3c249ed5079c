import { beforeEach, expect, test, vi } from 'vitest';
import { gridOf, SQUARE } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { createGame } from '../../model/edits/levels.ts';
import { change, openGame, redo, undo } from '../changes.ts';
import { cancelGesture, movePointer, pressPointer, releasePointer, setTool } from '../gestures.ts';
import { brushTool } from '../paint/brush.ts';
import { choosePaint } from '../paint/settings.ts';
import { nudge } from '../selection/actions.ts';
import { updateEditor, useEditor } from '../store.ts';
import { nameAsCopy } from './conflict-copy.ts';

const COPY = 'Keep (conflict copy)';
const game = () => useEditor.getState().committed;

function pointerAt(col) {
  const cell = { row: 2, col };
  return { cell, point: gridOf(SQUARE).centre(cell), shift: false, alt: false, mod: false };
}

function conflict() {
  const autosave = { game: game(), save: vi.fn<() => void>() };
  nameAsCopy(useEditor.getState().gameId, autosave);
  return autosave;
}

beforeEach(() => {
  openGame(createGame('Keep'));
  choosePaint({ color: '#ff0000' });
  setTool(brushTool);
  pressPointer(pointerAt(3));
});

test('a stroke under way is finished whole, and undoing it leaves the name', () => {
  conflict();
  movePointer(pointerAt(9));
  releasePointer(pointerAt(9));
  expect(game()).toMatchObject({ name: COPY, tilexes: { records: [{ col: 3, width: 7 }] } });
  undo();
  expect(game()).toMatchObject({ name: COPY, tilexes: { records: [] } });
});

test('a cancelled stroke does not cancel the name', () => {
  conflict();
  cancelGesture();
  expect(game().name).toBe(COPY);
});

test('a game that is left in the middle of a stroke is still named', () => {
  const { save } = conflict();
  openGame(createGame('Other'));
  expect(save.mock.calls).toMatchObject([[{ name: COPY }]]);
  expect(game().name).toBe('Other');
});

test('a floating selection moves on without bringing the old name back', () => {
  releasePointer(pointerAt(3));
  updateEditor({ selection: boxRegion({ row: 2, col: 3, height: 1, width: 1 }) });
  nudge(1, 0);
  conflict();
  for (const [step, row] of [
    [() => nudge(1, 0), 4],
    [undo, 3],
    [redo, 4],
  ]) {
    step();
    expect(game().name).toBe(COPY);
    expect(game().tilexes.records.filter(Boolean)).toMatchObject([{ row }]);
  }
});

test('the user can give the old name back', () => {
  releasePointer(pointerAt(3));
  conflict();
  change('Rename game', (draft) => void (draft.name = 'Keep'));
  expect(game().name).toBe('Keep');
});
