import { describe, expect, test } from 'vitest';
import { currentLevel } from '../../../editor/in-view.ts';
import { thingAt } from '../../../editor/tools/hit.ts';
import {
  movePointer,
  pressPointer,
  releasePointer,
  setTool,
} from '../../../editor/tools/gestures.ts';
import { open, textOf, write } from '../../../formats/fixtures/files.ts';
import { gridOf, HEX, SQUARE } from '../../../grid/grid.ts';
import { turnMotion } from '../../../grid/motion.ts';
import { edit } from '../../../model/draft.ts';
import { pasteFragment } from '../../../model/edits/fragments/paste.ts';
import { movePoint } from '../../../model/edits/fragments/pose.ts';
import { fragmentOfRoom } from '../../../model/edits/fragments/take.ts';
import { transformFragment } from '../../../model/edits/fragments/transform.ts';
import { getLevel, getRoom, levelTilexes } from '../../../model/lookup.ts';
import { MATERIALS } from '../../../model/materials.ts';
import { isRun, runLine } from '../../../model/run-line.ts';
import type { RunKind } from '../../../model/runs.ts';
import { viewOf } from '../../../plan/views.ts';
import { drag, editor, game, pointerAt, start, tilexes } from '../fixtures/drawing.ts';
import { choosePaint, paintSettings } from '../settings.ts';
import { eraserTool } from '../tools/eraser.ts';
import { rectangleTool } from '../tools/shapes.ts';
import { noteTool } from './note-tool.ts';
import { runSettings, runTool } from './run-tool.ts';

type Place = readonly [row: number, col: number];

function dragRun(kind: RunKind, ...places: Place[]) {
  runSettings(editor).setState({ kind });
  setTool(editor, runTool);
  pressPointer(editor, pointerAt(places[0]));
  for (const place of places) movePointer(editor, pointerAt(place));
  releasePointer(editor, pointerAt(places.at(-1)!));
  return tilexes().findLast(isRun)!;
}

function drawRoom(from: Place, to: Place): void {
  paintSettings(editor).setState({ paintMode: 'room' });
  drag(rectangleTool, from, to);
}

const lineOf = (run: ReturnType<typeof dragRun>) => runLine(gridOf(currentLevel(editor).grid), run);
const near = ({ x, y }: { x: number; y: number }) => ({
  x: expect.closeTo(x, 3),
  y: expect.closeTo(y, 3),
});

test('a shaky drag becomes straight legs between points of the grid', () => {
  start(SQUARE);
  const fence = dragRun('fence', [2.1, 2], [2.3, 5], [2, 8.1], [5.2, 11], [8, 14.1]);
  expect(lineOf(fence)).toEqual(
    [
      { x: 2.5, y: 2.5 },
      { x: 8.5, y: 2.5 },
      { x: 14.5, y: 8.5 },
    ].map(near),
  );
});

test('a river that ends near another joins it', () => {
  start(HEX);
  const main = lineOf(dragRun('river', [10, 2], [10, 20]));
  const mouth = lineOf(dragRun('river', [2, 10], [10.2, 10])).at(-1)!;
  expect(main).toContainEqual(near(mouth));
});

describe.each([
  ['squares', SQUARE],
  ['hexes', HEX],
] as const)('on %s', (_, spec) => {
  test('a run is copied and turned with its room, and keeps its place in it', () => {
    start(spec);
    drawRoom([4, 4], [12, 14]);
    const curtain = dragRun('curtain', [6, 6], [6, 12], [10, 12]);
    const grid = gridOf(spec);
    const motion = turnMotion(grid, { row: 21, col: 12 }, 1);
    const turned = transformFragment(fragmentOfRoom(game(), getRoom(game(), curtain.room)), motion);
    const pasted = edit(game(), (draft) => void pasteFragment(draft, 0, turned));
    const copy = levelTilexes(pasted, getLevel(pasted, 0))
      .filter(isRun)
      .find(({ id }) => id !== curtain.id)!;
    expect(runLine(grid, copy)).toEqual(
      lineOf(curtain).map((point) => near(movePoint(grid, point, motion))),
    );
  });

  test('a run is hit and erased on its line, and not in the rest of its box', () => {
    start(spec);
    editor.viewport.camera.setState({ zoom: 32 });
    const { id } = dragRun('low-wall', [2, 2], [2, 12], [12, 12]);
    expect(thingAt(editor, pointerAt([2, 7]).point)).toEqual({ type: 'tilex', id });
    expect(thingAt(editor, pointerAt([9, 4]).point).type).toBe('level');
    drag(eraserTool, [9, 4]);
    expect(tilexes()).toHaveLength(1);
    drag(eraserTool, [2, 7]);
    expect(tilexes()).toHaveLength(0);
  });
});

test('a material lands in the room under it, and the rest in an area', () => {
  start(SQUARE);
  drawRoom([2, 2], [6, 6]);
  choosePaint(editor, { material: 'snow' });
  drag(rectangleTool, [4, 4], [5, 10]);
  const snow = tilexes().filter((tilex) => tilex.material === 'snow');
  expect(snow.map(({ room, col, width }) => [getRoom(game(), room).kind, col, width])).toEqual([
    ['room', 4, 3],
    ['area', 7, 4],
  ]);
});

test('materials, runs and notes survive Pygridz, and other formats say what they can', async () => {
  start(HEX);
  choosePaint(editor, { material: 'swamp' });
  drag(rectangleTool, [1, 1], [4, 4]);
  dragRun('road', [1, 1], [4, 6]);
  drag(noteTool, [2, 3]);
  expect((await open(await write(game(), 'pygridz'))).game).toEqual(game());

  const text = async (format: string) =>
    Object.values(await write(game(), format))
      .map(textOf)
      .join('');
  expect(await text('csv')).toContain(MATERIALS.swamp.color);
  expect(await text('tmx')).toMatch(/type="road"[^>]*>\s*<polyline/);
  expect(await text('markdown')).toContain('## 0403\n\n- **Terrain:** Swamp');
  for (const audience of ['battle', 'handout'] as const) {
    const view = viewOf(game(), audience);
    expect(levelTilexes(view, getLevel(view, 0)).flatMap(({ item }) => item?.type ?? [])).toEqual([
      'run',
    ]);
  }
});
