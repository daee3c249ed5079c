import { beforeEach, describe, expect, test } from 'vitest';
import { change, undo } from '../../editor/changes.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { builtInPatterns } from '../../editor/patterns/built-in.ts';
import { nudge, reorientSelection } from '../../editor/selection/actions.ts';
import { deleteSelection } from '../../editor/selection/delete.ts';
import { select } from '../../editor/selection/select.ts';
import { gridOf, HEX, neighbours, SQUARE } from '../../grid/grid.ts';
import { flipMotion, moveRegion } from '../../grid/motion.ts';
import { countCells, patternFromBits, patternToBits } from '../../grid/pattern.ts';
import { boxRegion, NOWHERE, regionCells, regionHas, unite } from '../../grid/region.ts';
import { addPicture } from '../../model/edits/pictures.ts';
import { roomsOf, tilexRegion } from '../../model/lookup.ts';
import { drag, editor, game, start, tilexes } from './fixtures/drawing.ts';
import { pickTiles } from './pictures/palette.ts';
import { choosePaint, chooseStamp, paintSettings, reorientHand } from './settings.ts';
import { brushTool } from './tools/brush.ts';
import { fillTool } from './tools/fill.ts';
import { captureSelection } from './tools/picker.ts';
import { rectangleTool } from './tools/shapes.ts';
import { stampTool } from './tools/stamp.ts';

const painted = () => tilexes().reduce((all, it) => unite(all, tilexRegion(game(), it)), NOWHERE);

function addSheet() {
  const sheet = { tileWidth: 8, tileHeight: 8, margin: 0, spacing: 0 };
  const file = { fileName: 'a.png', mediaType: 'image/png', data: 'AAAA', width: 32, height: 32 };
  change(editor, '', (it) =>
    addPicture(it, { ...file, sheet, transparentColor: null, properties: [] }),
  );
  return game().pictures[0];
}

beforeEach(() => start(SQUARE));

test.each([
  [SQUARE, { size: 2 }, 4],
  [SQUARE, { size: 5, round: true }, 21],
  [HEX, { size: 2 }, 3],
  [HEX, { size: 3 }, 7],
  [HEX, { size: 5 }, 19],
])('a wide brush covers a square, a disc or a hexagon (%#)', (grid, settings, cells) => {
  start(grid);
  paintSettings(editor).setState(settings);
  drag(brushTool, [9, 9]);
  expect(countCells(painted())).toBe(cells);
});

test('a texture lines up from stroke to stroke', () => {
  paintSettings(editor).setState({ texture: patternFromBits(['100']) });
  drag(rectangleTool, [0, 0], [0, 4]);
  drag(brushTool, [1, 2], [1, 7]);
  expect(patternToBits(painted())).toEqual(['1001000', '0001001']);
});

test('scatter covers about its part, and other cells the next time', () => {
  paintSettings(editor).setState({ density: 0.2 });
  drag(rectangleTool, [0, 0], [39, 39]);
  expect(countCells(painted()) / 1600).toBeCloseTo(0.2, 1);
  drag(rectangleTool, [0, 0], [39, 39]);
  expect(countCells(painted()) / 1600).toBeCloseTo(0.36, 1);
});

describe.each([SQUARE, HEX])('on a $kind grid', (grid) => {
  beforeEach(() => start(grid));

  test('mirrored floors that do not meet are Rooms of their own, in one step', () => {
    paintSettings(editor).setState({ paintMode: 'room', mirrorX: true, mirrorY: true });
    drag(rectangleTool, [3, 3], [5, 6]);
    expect(tilexes().map((it) => countCells(tilexRegion(game(), it)))).toEqual([12, 12, 12, 12]);
    expect(roomsOf(game(), currentLevel(editor))).toHaveLength(5);
    expect(editor.document.getState().history.past).toHaveLength(1);
  });

  test('a selection floats: it spoils nothing that it passes, and turns full circle', () => {
    drag(rectangleTool, [10, 10], [11, 13]);
    choosePaint(editor, { color: '#0000ff' });
    drag(rectangleTool, [8, 14], [14, 15]);
    const before = tilexes().map((it) => tilexRegion(game(), it));
    select(editor, boxRegion({ row: 10, col: 10, height: 2, width: 4 }));
    for (const across of [1, 1, 1]) nudge(editor, 1, across);
    for (let side = 0; side < gridOf(grid).sides; side++) reorientSelection(editor, 'turn-right');
    undo(editor);
    reorientSelection(editor, 'turn-right');
    expect(tilexes().map((it) => tilexRegion(game(), it))).not.toEqual(before);
    for (const across of [-1, -1, -1]) nudge(editor, -1, across);
    expect(tilexes().map((it) => tilexRegion(game(), it))).toEqual(before);
  });
});

test('in the Farm toolbar a selection leaves the ground', () => {
  choosePaint(editor, { ground: 'soil' });
  drag(rectangleTool, [0, 0], [0, 3]);
  choosePaint(editor, { color: '#0000ff' });
  drag(rectangleTool, [1, 0], [1, 3]);
  editor.shell.setState({ habits: { leavesGround: true } });
  select(editor, boxRegion({ row: 0, col: 0, height: 5, width: 5 }));
  deleteSelection(editor, 'Delete');
  expect(tilexes()).toMatchObject([{ ground: 'soil', width: 4 }]);
});

test('a stamp turns in hand, and a drag lays copies side by side', () => {
  chooseStamp(editor, patternFromBits(['110', '100', '100']));
  reorientHand(editor, 'turn-right');
  drag(stampTool, [5, 5], [5, 11]);
  expect(patternToBits(painted())).toEqual(['111111111', '001001001']);
});

test('a block of tiles repeats under a shape, and flips as a whole', () => {
  pickTiles(editor, addSheet(), { row: 1, col: 1, height: 1, width: 2 });
  reorientHand(editor, 'flip-x');
  drag(rectangleTool, [3, 3], [3, 7]);
  const laid = tilexes().map((it) => [it.tile.col, it.flipX, it.col, it.width]);
  expect(laid).toEqual([
    [1, true, 4, 3],
    [2, true, 3, 5],
  ]);
});

test('a shuffled block fills with all of its tiles', () => {
  pickTiles(editor, addSheet(), { row: 0, col: 0, height: 2, width: 2 });
  paintSettings(editor).setState({ shuffle: true });
  drag(fillTool, [0, 0]);
  const counts = tilexes().map((it) => countCells(tilexRegion(game(), it)));
  expect(counts.map((count) => count > 300)).toEqual([true, true, true, true]);
  // A block that merely repeats never puts a tile beside itself.
  expect(patternToBits(tilexRegion(game(), tilexes()[0])).join()).toContain('11');
});

test('a picture that leaves the game leaves the hand', () => {
  pickTiles(editor, addSheet());
  undo(editor);
  drag(stampTool, [5, 5]);
  expect(tilexes()).toMatchObject([{ picture: null, color: '#ff0000' }]);
  expect(editor.tools.getState().feedback.overlay).toBeDefined();
});

const FLAT_HEX = { ...HEX, axis: 'cols', cellWidth: HEX.cellHeight, cellHeight: HEX.cellWidth };

describe.each([HEX, { ...HEX, parity: 'even' }, FLAT_HEX])(
  'on hexes with $parity $axis pushed',
  (spec) => {
    const grid = gridOf(spec);
    const { shapes, textures } = builtInPatterns(grid);
    const inside = { row: 6, col: 6, height: 24, width: 24 };
    const around = (region, cell) =>
      neighbours(grid, cell).filter(({ row, col }) => regionHas(region, row, col)).length;
    beforeEach(() => start(spec));

    /** A dot in the middle of each flower shows whether its six petals are round it. */
    test.each([
      [9, 9],
      [10, 10],
    ])('a flower captured at %i, %i repeats whole', (row, col) => {
      drag(stampTool, [row, col]);
      choosePaint(editor, { color: '#0000ff' });
      drag(brushTool, [row, col]);
      select(editor, painted());
      captureSelection(editor);
      undo(editor);
      undo(editor);
      drag(fillTool, [0, 0]);
      const [petals, middles] = ['#ff0000', '#0000ff'].map((color) =>
        tilexRegion(
          game(),
          tilexes().find((it) => it.color === color),
        ),
      );
      const counts = regionCells(middles, inside).map((cell) => around(petals, cell));
      expect(counts).toEqual(Array(64).fill(6));
    });

    test('a texture of odd height keeps its form', () => {
      const ring = shapes.find(({ name }) => name === 'Ring').pattern;
      const spaced = patternToBits(ring).map((bits) => `${bits}00`);
      paintSettings(editor).setState({
        texture: patternFromBits([...spaced, '0000000', '0000000']),
      });
      drag(fillTool, [0, 0]);
      const all = painted();
      expect(new Set(regionCells(all, inside).map((cell) => around(all, cell)))).toEqual(
        new Set([2]),
      );
    });

    test('a block of tiles fills without gaps', () => {
      pickTiles(editor, addSheet(), { row: 0, col: 0, height: 3, width: 3 });
      drag(fillTool, [0, 0]);
      expect(countCells(painted())).toBe(1600);
    });

    test.each([
      ['Checks', 0],
      ['Honeycomb', 3],
      ['Stripes', 2],
      ['Diagonals', 2],
      ['Dots', 0],
    ])('%s joins up', (name, touching) => {
      paintSettings(editor).setState({ texture: textures.find((it) => it.name === name).pattern });
      drag(fillTool, [0, 0]);
      const all = painted();
      expect(new Set(regionCells(all, inside).map((cell) => around(all, cell)))).toEqual(
        new Set([touching]),
      );
    });

    test.each(['Flower', 'Ring', 'Disc', 'Snowflake', 'Star', 'Cloister', 'Towers', 'Pillars'])(
      '%s is stamped evenly round the pointer',
      (name) => {
        chooseStamp(editor, shapes.find((it) => it.name === name).pattern);
        drag(stampTool, [11, 11]);
        for (const axis of ['x', 'y']) {
          expect(moveRegion(painted(), flipMotion(grid, { row: 11, col: 11 }, axis))).toEqual(
            painted(),
          );
        }
      },
    );
  },
);
