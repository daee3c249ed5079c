import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { readInput } from '../../../cli/input.ts';
import { change, undo } from '../../../editor/changes.ts';
import { currentLevel, setFocus } from '../../../editor/in-view.ts';
import { openGame } from '../../../editor/open-game.ts';
import {
  movePointer,
  pressPointer,
  releasePointer,
  setTool,
} from '../../../editor/tools/gestures.ts';
import { SAMPLES } from '../../../formats/fixtures/files.ts';
import { builtInSkin } from '../../../formats/skins/built-in.ts';
import { FLAT_HEX, HEX, SQUARE } from '../../../grid/grid.ts';
import { countCells } from '../../../grid/pattern.ts';
import { boxRegion } from '../../../grid/region.ts';
import { updatePicture } from '../../../model/edits/pictures.ts';
import { addRoom, updateRoom } from '../../../model/edits/rooms.ts';
import { roomsOf, tilexesOf, tilexRegion } from '../../../model/lookup.ts';
import { createRandom } from '../../../model/random.ts';
import { labelsOn, mismatches } from '../../../model/terrain/fixtures/check.ts';
import { layoutSheet, SIDE } from '../../../model/terrain/fixtures/sheets.ts';
import { addTerrain } from '../../../model/terrain/labelling.ts';
import { HEX_LAYOUTS, labelBlock, LAYOUTS } from '../../../model/terrain/layouts.ts';
import { markerTool } from '../build/markers.ts';
import { drag, editor, game, pointerAt, start, tilexes } from '../fixtures/drawing.ts';
import { setUpForTiles } from '../pictures/tile-work.ts';
import { paintSettings } from '../settings.ts';
import { brushTool } from '../tools/brush.ts';
import { eraserTool } from '../tools/eraser.ts';
import { fillTool } from '../tools/fill.ts';
import { pickerTool } from '../tools/picker.ts';
import { ellipseTool, lineTool, rectangleTool } from '../tools/shapes.ts';
import { chooseTerrain } from './choose.ts';

const [WATER, GRASS] = [1, 2];
const reason = () => editor.notices.getState().reason ?? '';
const marks = () => editor.viewport.overlays.getState()['terrain-gaps'];
const hold = (terrain) =>
  chooseTerrain(editor, { fileName: game().pictures[0].fileName, set: 0, terrain });
const labelsAt = (row, col) => labelsOn(game())[row][col]?.join('') ?? null;

function startWith(picture, grid = SQUARE) {
  start(grid);
  change(editor, 'Add', (draft) => (draft.pictures = [picture]));
  hold(WATER);
}

function without(picture, isDropped, more = {}) {
  const [set] = picture.tileset.terrainSets;
  const tiles = set.tiles.filter(({ labels }) => !isDropped(labels.join('')));
  return { ...picture, tileset: { ...picture.tileset, terrainSets: [{ ...set, tiles }], ...more } };
}

function along(tool, places) {
  setTool(editor, tool);
  pressPointer(editor, pointerAt(places[0]));
  for (const place of places) movePointer(editor, pointerAt(place));
  releasePointer(editor, pointerAt(places.at(-1)));
}

/** Makes random strokes, and gives the mismatches and complaints that any of them left. */
function faultsOfStrokes(seed, terrains, emptyCounts, strokes = 14) {
  const random = createRandom(seed);
  const place = () => [random.integer(-1, 12), random.integer(-1, 12)];
  const tools = [brushTool, brushTool, eraserTool, lineTool, rectangleTool, ellipseTool, fillTool];
  return Array.from({ length: strokes }, (_, at) => {
    hold(random.pick(terrains));
    const [outline, mirrorX] = [random.chance(0.5), random.chance(0.2)];
    paintSettings(editor).setState({ size: random.pick([1, 1, 2]), outline, mirrorX });
    const tool = at === 0 ? rectangleTool : random.pick(tools);
    // With the ground in hand, the eraser leaves holes as it does in any tiles.
    if (
      tool === eraserTool &&
      paintSettings(editor).getState().terrain.tools(editor).eraser(tool) === tool
    )
      hold(terrains.find((it) => it !== paintSettings(editor).getState().terrain.terrain));
    along(tool, [place(), place(), place()]);
    return [...mismatches(game(), emptyCounts), ...(marks() ? [reason()] : [])];
  }).flat();
}

const WHOLE_LAYOUTS = Object.entries(LAYOUTS).filter(([, { masks }]) => masks.flat().length > 9);

describe.each(WHOLE_LAYOUTS)('%s', (name, layout) => {
  test.each([false, true])('random strokes leave no mismatched neighbours (on grass: %s)', (on) => {
    startWith(layoutSheet(layout, on));
    expect(faultsOfStrokes(name, on ? [WATER, WATER, GRASS] : [WATER], !on)).toEqual([]);
    expect(tilexes().length).toBeGreaterThan(0);
  });
});

describe.each([
  ['pointy', HEX],
  ['flat', { ...FLAT_HEX, parity: 'even' }],
])('on %s hexes', (shape, grid) => {
  const { corners, edges, blobGodot } = LAYOUTS;
  const roads = HEX_LAYOUTS[`${shape}Roads`];
  const layouts = [corners, edges, blobGodot, HEX_LAYOUTS[shape], roads];

  test.for(layouts)('random strokes with $title leave no mismatched neighbours', (layout) => {
    for (const on of [false, true]) {
      startWith(layoutSheet(layout, on), grid);
      expect(faultsOfStrokes(shape, on ? [WATER, WATER, GRASS] : [WATER], !on, 6)).toEqual([]);
      expect(tilexes().length).toBeGreaterThan(0);
    }
  });

  test.for([corners, roads])('flipped and turned tiles of $title fit', (layout) => {
    const transformations = { flipX: true, flipY: true, turn: true, preferPlain: false };
    startWith(
      without(layoutSheet(layout), () => false, { transformations }),
      grid,
    );
    expect(faultsOfStrokes('turns', [WATER], true, 6)).toEqual([]);
    const turns = tilexes().map(({ turn }) => turn);
    expect(turns.includes(60)).toBe(layout !== corners);
    expect(turns).not.toContain(90);
  });

  test('two strokes side by side are one lake, but two roads', () => {
    const sidesJoined = (layout) => {
      startWith(layoutSheet(layout), grid);
      drag(brushTool, [4, 4]);
      drag(brushTool, [4, 5]);
      return labelsOn(game())[4][4].filter(Boolean).length;
    };
    expect([sidesJoined(HEX_LAYOUTS[shape]), sidesJoined(roads)]).toEqual([1, 0]);
  });

  test('a six-sided road goes straight where a four-sided one zigzags', () => {
    const cellsOfRoad = (layout) => {
      startWith(layoutSheet(layout), grid);
      along(brushTool, [[4, 4], shape === 'pointy' ? [4, 8] : [8, 4]]);
      return labelsOn(game()).flat().filter(Boolean).length;
    };
    expect([cellsOfRoad(roads), cellsOfRoad(edges)]).toEqual([5, 9]);
  });
});

test('with turns allowed, five corner tiles do the work of fifteen', () => {
  const kept = ['01000000', '01010000', '01010100', '01010101', '01000100'];
  const transformations = { flipX: true, flipY: false, turn: true, preferPlain: false };
  const sheet = layoutSheet(LAYOUTS.corners);
  startWith(without(sheet, (labels) => !kept.includes(labels), { transformations }));
  expect(faultsOfStrokes('turns', [WATER], true)).toEqual([]);
  expect(tilexes().some(({ turn }) => turn === 90)).toBe(true);
});

test.skipIf(!SAMPLES)('four terrains that meet only by way of the desert all match', async () => {
  start(SQUARE);
  openGame(editor, (await readInput(join(SAMPLES, 'tiled/tiled-examples/desert.tmx'))).game);
  paintSettings(editor).setState({ size: 1 });
  hold(1);
  drag(rectangleTool, [0, 0], [39, 39]);
  expect(faultsOfStrokes('desert', [1, 2, 3, 4], false, 60)).toEqual([]);
});

describe('where each pair of three terrains has tiles, but no tile has all three', () => {
  const DIRT = 3;
  function startOnGrassAndDirt() {
    const sheet = layoutSheet(LAYOUTS.corners, true);
    const set = [
      [WATER, DIRT],
      [DIRT, GRASS],
    ].reduce(
      (old, [terrain, outside], at) =>
        labelBlock(old, LAYOUTS.corners, {
          corner: { row: 5 + 4 * at, col: 0 },
          columns: 4,
          terrain,
          outside,
        }),
      addTerrain(sheet.tileset.terrainSets[0], 'Dirt'),
    );
    startWith({ ...sheet, height: 13 * SIDE, tileset: { ...sheet.tileset, terrainSets: [set] } });
    hold(GRASS);
    drag(fillTool, [0, 0]);
    hold(DIRT);
    drag(rectangleTool, [0, 15], [29, 39]);
    hold(WATER);
  }
  const rowsOtherThan = (...rows) => labelsOn(game()).filter((_, row) => !rows.includes(row));

  test('a river takes its bank across their border, and leaves the rest of that alone', () => {
    startOnGrassAndDirt();
    const before = rowsOtherThan(8, 9, 10, 11);
    along(
      brushTool,
      Array.from({ length: 20 }, (_, at) => [9.7, 5 + at]),
    );
    expect(labelsAt(9, 20)).toBe('02010102');
    expect(rowsOtherThan(8, 9, 10, 11)).toEqual(before);
    expect(mismatches(game(), false)).toEqual([]);
  });

  test('two long rivers with different banks meet at marked cells', () => {
    startOnGrassAndDirt();
    along(brushTool, [
      [9.7, 39],
      [9.7, 20],
    ]);
    const before = rowsOtherThan(8, 9, 10, 11);
    along(
      brushTool,
      Array.from({ length: 22 }, (_, at) => [9.7, at]),
    );
    expect(reason()).toMatch(/^No tile has (\w+,? ){3}\w+ together/);
    expect(rowsOtherThan(8, 9, 10, 11)).toEqual(before);
  });
});

test('a click paints the nearest corner, and its mirror image', () => {
  startWith(layoutSheet(LAYOUTS.corners));
  paintSettings(editor).setState({ mirrorX: true });
  drag(brushTool, [3.3, 3.3]);
  expect([labelsAt(3, 3), labelsAt(4, 4), labelsAt(2, 2)]).toEqual(['00010000', '00000001', null]);
  expect(labelsAt(3, 36)).toBe('00000100');
});

test('a road follows the drag, and does not join the one beside it', () => {
  startWith(layoutSheet(LAYOUTS.edges));
  along(brushTool, [
    [2, 2],
    [2, 5],
    [3, 5],
    [3, 2],
  ]);
  expect([labelsAt(2, 2), labelsAt(2, 3), labelsAt(2, 5)]).toEqual([
    '00100000',
    '00100010',
    '00001010',
  ]);
});

test('a road with no end tiles is still laid, and its ends are marked', () => {
  startWith(without(layoutSheet(LAYOUTS.edges), (labels) => /^0*10*$/.test(labels)));
  along(
    brushTool,
    [2, 3, 4, 5].map((col) => [2, col]),
  );
  expect([labelsAt(2, 3), labelsAt(2, 4)]).toEqual(['00100010', '00100010']);
  expect(marks().region).toMatchObject({ row: 2, col: 2, rows: [[0, 1, 3, 4]] });
  expect(reason()).toContain('No tile has just Water at its right, so the 2 marked cells');
  undo(editor);
  expect(marks()).toBeNull();
});

test('one cell of a blob is its lone tile, before a neighbour comes and after it goes', () => {
  startWith(layoutSheet(LAYOUTS.blobGodot));
  drag(brushTool, [2, 2]);
  expect(tilexes()).toMatchObject([{ tile: { row: 3, col: 0 } }]);
  drag(brushTool, [2, 3]);
  expect(labelsAt(2, 2)).toBe('00100000');
  drag(eraserTool, [2, 3]);
  expect(tilexes()).toMatchObject([{ row: 2, col: 2, width: 1, tile: { row: 3, col: 0 } }]);
});

test('a shore stays inside the selection, and still matches what lies outside it', () => {
  startWith(layoutSheet(LAYOUTS.corners));
  editor.viewport.update({ selection: boxRegion({ row: 4, col: 4, height: 4, width: 4 }) });
  drag(rectangleTool, [0, 0], [20, 20]);
  expect([labelsAt(3, 3), labelsAt(4, 4), labelsAt(5, 5)]).toEqual([null, '00010000', '01010101']);
  expect(mismatches(game())).toEqual([]);
});

test('a fill takes one stretch of terrain with its shore, and stops at the thinnest ring', () => {
  startWith(layoutSheet(LAYOUTS.corners, true));
  hold(GRASS);
  drag(fillTool, [0, 0]);
  hold(WATER);
  along(brushTool, [
    [5, 5],
    [5, 12],
    [12, 12],
    [12, 5],
    [5, 5],
  ]);
  drag(fillTool, [9, 9]);
  expect([labelsAt(6, 6), labelsAt(2, 2)]).toEqual(['01010101', '02020202']);
  drag(pickerTool, [2, 2]);
  drag(fillTool, [9, 9]);
  expect(new Set(labelsOn(game()).flat().map(String))).toEqual(new Set(['0,2,0,2,0,2,0,2']));
});

test('a locked layer is refused, with the reason', () => {
  startWith(layoutSheet(LAYOUTS.corners));
  drag(brushTool, [3, 3]);
  change(editor, 'Lock', (draft) => updateRoom(draft, tilexes()[0].room, { locked: true }));
  const before = game();
  drag(brushTool, [9, 9]);
  expect([game() === before, reason()]).toEqual([true, expect.stringContaining('locked')]);
});

describe('the built-in terrains, whose edges are clear', () => {
  const layers = () => roomsOf(game(), currentLevel(editor));
  const cellsIn = (room) =>
    tilexesOf(game(), room).reduce((sum, it) => sum + countCells(tilexRegion(game(), it)), 0);
  const counts = () => Object.fromEntries(layers().map((room) => [room.name, cellsIn(room)]));
  function take(name) {
    const [{ fileName, tileset }] = game().pictures;
    const set = tileset.terrainSets.findIndex(({ terrains }) => terrains[0].name === name);
    chooseTerrain(editor, { fileName, set, terrain: 1 });
  }
  beforeEach(async () => {
    startWith((await builtInSkin())[0]);
    take('Grass');
    drag(fillTool, [0, 0]);
    take('Shallow water');
  });

  test('each keep to a layer, and cut no holes in the ground', () => {
    drag(eraserTool, [4, 4]);
    expect(layers()).toHaveLength(1);
    const ground = counts();
    drag(rectangleTool, [4, 4], [5, 5]);
    take('Road');
    along(brushTool, [
      [20, 2],
      [20, 3],
      [20, 4],
    ]);
    take('Shallow water');
    drag(rectangleTool, [10, 10], [11, 11]);
    expect(counts()).toEqual({ ...ground, 'Shallow water': 32, Road: 8 });
    undo(editor);
    undo(editor);
    expect(counts()).toEqual({ ...ground, 'Shallow water': 16 });
  });

  test('stay out of a layer of markers, and behind it', () => {
    const { id } = change(editor, 'Add', (draft) =>
      addRoom(draft, 0, { kind: 'area', name: 'Spawns' }),
    );
    setFocus(editor, { type: 'room', id });
    drag(markerTool, [4, 4]);
    drag(rectangleTool, [4, 4], [5, 5]);
    expect(layers().map(({ name }) => name)).toEqual(['Paint', 'Shallow water', 'Spawns']);
  });

  test('leave a map that opens ready for tiles', () => {
    setTool(editor, rectangleTool);
    setUpForTiles(editor);
    expect(editor.tools.getState().tool).toBe(brushTool);
  });

  test('are refused when their layer is locked', () => {
    drag(rectangleTool, [4, 4], [5, 5]);
    change(editor, 'Lock', (draft) => updateRoom(draft, layers()[1].id, { locked: true }));
    setFocus(editor, { type: 'room', id: layers()[0].id });
    const before = game();
    drag(brushTool, [9, 9]);
    expect([game() === before, reason()]).toEqual([true, expect.stringContaining('locked')]);
  });

  test('fill all the variants of another, as far as what shows, and pick each other', () => {
    drag(rectangleTool, [0, 10], [39, 11]);
    take('Sand');
    drag(fillTool, [5, 2]);
    expect(counts()).toMatchObject({ Paint: 1600, Sand: 400 });
    drag(pickerTool, [5, 30]);
    expect(paintSettings(editor).getState().terrain).toMatchObject({ set: 0, terrain: 1 });
  });
});

test('the hand lets go of a terrain that is deleted', () => {
  const sheet = layoutSheet(LAYOUTS.corners);
  startWith(sheet);
  const tileset = { ...sheet.tileset, terrainSets: [] };
  change(editor, 'Delete', (draft) => updatePicture(draft, sheet.fileName, { tileset }));
  expect(paintSettings(editor).getState().terrain).toBeNull();
});
