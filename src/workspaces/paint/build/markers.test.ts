import { beforeEach, describe, expect, test } from 'vitest';
import { change, undo } from '../../../editor/changes.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { openGame } from '../../../editor/open-game.ts';
import {
  movePointer,
  pressPointer,
  releasePointer,
  setTool,
} from '../../../editor/tools/gestures.ts';
import { handlesOf } from '../../../editor/tools/handles.ts';
import { thingAt } from '../../../editor/tools/hit.ts';
import { inspectTool } from '../../../editor/tools/point.ts';
import { open } from '../../../formats/fixtures/files.ts';
import { PROJECT } from '../../../formats/fixtures/tiled-project.ts';
import { gridOf, HEX, SQUARE } from '../../../grid/grid.ts';
import { distance, moved } from '../../../grid/vector.ts';
import { cornersOf } from '../../../model/edits/marker-corners.ts';
import { updateRoom } from '../../../model/edits/rooms.ts';
import { updateTilex } from '../../../model/edits/tilexes.ts';
import { getRoom } from '../../../model/lookup.ts';
import { createRandom } from '../../../model/random.ts';
import { checkGame } from '../../../model/validate.ts';
import { drag, editor, game, start, tilexes } from '../fixtures/drawing.ts';
import { MARKER_COMMANDS, markerSettings, markerTool } from './markers.ts';

const ZOOM = 32;
const L_SHAPE = [
  [15, 15],
  [23, 15],
  [23, 18],
  [18, 18],
  [18, 23],
  [15, 23],
].map(([x, y]) => ({ x, y }));

const last = () => tilexes().findLast(({ item }) => item);
const corners = () => cornersOf(game(), last());
const handles = (action) => handlesOf(game(), last(), ZOOM).filter((it) => it.action === action);

function pull(from, to = from, keys = {}) {
  const grid = gridOf(currentLevel(editor).grid);
  const [press, release] = [from, to].map((point) => ({
    point,
    cell: grid.cellAt(point),
    mod: true,
    ...keys,
  }));
  pressPointer(editor, press);
  movePointer(editor, release);
  releasePointer(editor, release);
  checkGame(game());
}

function draw(shape, points) {
  setTool(editor, markerTool);
  markerSettings(editor).setState({ shape });
  for (const point of [...points, points.at(-1)]) pull(point);
  setTool(editor, inspectTool);
}

function expectCorners(expected) {
  expect(corners()).toHaveLength(expected.length);
  corners().forEach((corner, at) => expect(distance(corner, expected[at])).toBeLessThan(0.002));
}

beforeEach(() => {
  start(SQUARE);
  editor.viewport.camera.setState({ zoom: ZOOM });
  markerSettings(editor).setState({ shape: 'rectangle', className: '' });
});

describe.each([SQUARE, HEX])('on a $kind grid', (grid) => {
  test.each(['polygon', 'polyline'])(
    'a %s’s handle changes one corner, however it is posed',
    (shape) => {
      start(grid);
      editor.viewport.camera.setState({ zoom: ZOOM });
      draw(shape, L_SHAPE);
      expectCorners(L_SHAPE);
      const random = createRandom(shape);
      change(editor, 'Shift', (draft) =>
        updateRoom(draft, last().room, { offset: { x: 7, y: -5 } }),
      );
      for (let step = 0; step < 30; step++) {
        const pose = { turn: random.pick([0, 30, 90, 200]), flipX: random.pick([true, false]) };
        change(editor, 'Pose', (draft) => updateTilex(draft, last().id, pose));
        const [posed, before] = [game(), corners()];
        const { action, index, at } = random.pick([...handles('corner'), ...handles('add')]);
        const to = moved(at, { x: random.pick([-1, 1]), y: random.pick([-1, 1]) }, 0.2);
        pull(at, to);
        expectCorners(before.toSpliced(index, action === 'add' ? 0 : 1, to));
        if (step % 3 > 0) continue;
        undo(editor);
        expect(game().tilexes.records).toEqual(posed.tilexes.records);
      }
    },
  );
});

test('a corner goes with Alt or on its neighbour, but a polygon keeps three', () => {
  draw('polygon', L_SHAPE.slice(0, 5));
  pull(L_SHAPE[1], L_SHAPE[1], { alt: true });
  pull(L_SHAPE[0], L_SHAPE[4]);
  pull(L_SHAPE[2], L_SHAPE[2], { alt: true });
  expectCorners(L_SHAPE.slice(2, 5));
  expect(editor.notices.getState().reason).toBe('A polygon needs at least 3 corners.');
});

test('a corner is drawn to the grid, or else to a whole pixel', () => {
  draw('polyline', L_SHAPE.slice(0, 2));
  pull(L_SHAPE[0], { x: 10.08, y: 9.95 }, { mod: false });
  pull(L_SHAPE[1], { x: 20.2512, y: 9.249 }, { mod: false });
  expect(corners()).toEqual([
    { x: 10, y: 10 },
    { x: 20.25, y: 9.25 },
  ]);
});

test('a shape is hit where it is drawn, and not in the rest of its box', () => {
  const hits = (...points) => points.map(([x, y]) => thingAt(editor, { x, y }).type === 'tilex');
  draw('polygon', L_SHAPE);
  expect(hits([16, 22], [21, 21])).toEqual([true, false]);
  undo(editor);
  draw('polyline', L_SHAPE);
  expect(hits([20, 15], [16, 17])).toEqual([true, false]);
  markerSettings(editor).setState({ shape: 'ellipse' });
  drag(markerTool, [2, 2], [7, 9]);
  expect(hits([6, 2.2], [2.2, 2.2])).toEqual([true, false]);
});

test('an unfinished shape loses its last corner or all of them, and leaves the game alone', () => {
  const [cancel, takeBack] = MARKER_COMMANDS;
  setTool(editor, markerTool);
  markerSettings(editor).setState({ shape: 'polygon' });
  for (const point of L_SHAPE.slice(0, 3)) pull(point);
  takeBack.run(editor);
  expect(markerSettings(editor).getState().corners).toEqual(L_SHAPE.slice(0, 2));
  cancel.run(editor);
  expect([markerSettings(editor).getState().corners, tilexes()]).toEqual([[], []]);
});

test('the next marker keeps the last one’s class', () => {
  drag(markerTool, [3, 3]);
  const item = { ...last().item, className: 'spawn' };
  change(editor, 'Class', (draft) => updateTilex(draft, last().id, { item }));
  draw('polyline', L_SHAPE);
  expect(last().item).toMatchObject({ shape: 'polyline', className: 'spawn' });
});

test('on a map from Tiled, a marker joins an object layer while a tile layer is active', async () => {
  openGame(editor, (await open(PROJECT)).game);
  editor.viewport.update({ roomId: game().rooms.records.find(({ name }) => name === 'Ground').id });
  drag(markerTool, [1, 1]);
  expect(getRoom(game(), last().room).name).toBe('Empty');
});
