import { expect, test, vi } from 'vitest';
import { createDungeon } from '../dungeon/generate.ts';
import { gridOf, SQUARE } from '../grid/grid.ts';
import { boxRegion } from '../grid/region.ts';
import { applyChanges } from '../model/changes.ts';
import { addLevel, createGame, deleteLevel } from '../model/edits/levels.ts';
import { ROCK } from '../plan/floor-plan.ts';
import { paintSettings } from '../workspaces/paint/settings.ts';
import { brushTool } from '../workspaces/paint/tools/brush.ts';
import { WORKSPACE_HOST } from '../workspaces/workspaces.ts';
import { change, redo, undo } from './changes.ts';
import { createDocument } from './document/document.ts';
import { createEditor } from './editor.ts';
import { currentPlan } from './in-view.ts';
import { movePointer, pressPointer, releasePointer, setTool } from './tools/gestures.ts';
import { panBy } from './viewport/camera.ts';

const editorOf = (document) => createEditor(document, WORKSPACE_HOST);
const floorCells = (plan) => plan.owners.filter((owner) => owner !== ROCK).length;
const secretDoors = ({ level }) => level.marks.filter((mark) => mark.door?.secret).length;

function at(row, col) {
  const cell = { row, col };
  return { cell, point: gridOf(SQUARE).centre(cell), shift: false, alt: false, mod: false };
}

test('two documents are edited side by side, with a drag under way in each', () => {
  const [left, right] = ['Left', 'Right'].map((name) => editorOf(createDocument(createGame(name))));
  paintSettings(right).setState({ size: 3 });
  for (const editor of [left, right]) setTool(editor, brushTool);
  pressPointer(left, at(5, 5));
  pressPointer(right, at(10, 10));
  movePointer(left, at(5, 9));
  releasePointer(right, at(10, 10));
  releasePointer(left, at(5, 9));
  const floors = () => [left, right].map((editor) => floorCells(currentPlan(editor)));
  expect(floors()).toEqual([5, 9]);
  undo(left);
  expect(floors()).toEqual([0, 9]);
  undo(right);
  redo(left);
  expect(floors()).toEqual([5, 0]);
});

test('two viewports show one game to different audiences, and both follow an edit', async () => {
  const document = createDocument(createDungeon({ seed: 'goblin', preset: 'crypt' }));
  const [master, players] = [editorOf(document), editorOf(document)];
  await players.viewport.showTo('handout');
  const shown = (count) => [master, players].map(({ viewport }) => count(viewport.shownPlan()));
  expect(shown(secretDoors)).toEqual([4, 0]);
  const [all, known] = shown(floorCells);
  expect(known).toBeLessThan(all);

  change(master, 'Find the secret doors', (draft) => {
    const level = draft.levels.records[0];
    const found = (mark) => (mark.door ? { ...mark, door: { ...mark.door, secret: false } } : mark);
    draft.levels.put({ ...level, marks: level.marks.map(found) });
  });
  expect(shown(floorCells)).toEqual([all, all]);
});

test('a viewport has its own camera, level and selection, and leaves a level that is deleted', () => {
  const document = createDocument(createGame());
  const [first, second] = [editorOf(document), editorOf(document)];
  const { id } = change(first, 'Add level', (draft) => addLevel(draft));
  second.viewport.update({
    levelId: id,
    selection: boxRegion({ row: 0, col: 0, height: 2, width: 2 }),
  });
  panBy(second, 30, 0);
  expect(first.viewport.getState()).toMatchObject({ levelId: 0, selection: null });
  expect([first, second].map(({ viewport }) => viewport.camera.getState().x)).toEqual([0, 30]);
  change(first, 'Delete level', (draft) => deleteLevel(draft, id));
  expect(second.viewport.getState()).toMatchObject({ levelId: 0, selection: null });
});

test('a stroke, its undo and its redo each emit one change set, which leads to the new game', () => {
  const editor = editorOf(createDocument(createGame()));
  const emitted = vi.fn<(changeSet) => void>();
  editor.document.subscribe(
    ({ changeSet }, before) => changeSet !== before.changeSet && emitted(changeSet),
  );
  setTool(editor, brushTool);
  pressPointer(editor, at(1, 1));
  movePointer(editor, at(1, 4));
  releasePointer(editor, at(1, 4));
  undo(editor);
  redo(editor);
  expect(emitted).toHaveBeenCalledTimes(3);
  for (const [{ before, after, changes }] of emitted.mock.calls) {
    expect(applyChanges(before, changes)).toEqual(after);
  }
});
