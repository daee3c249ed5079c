import { beforeEach, describe, expect, test } from 'vitest';
import { gridOf, HEX, neighbours, SQUARE } from '../../grid/grid.ts';
import { countCells, patternFromBits, patternToBits } from '../../grid/pattern.ts';
import { flipMotion, moveRegion } from '../../grid/motion.ts';
import { boxRegion, NOWHERE, regionCells, regionHas, unite } from '../../grid/region.ts';
import { addPicture } from '../../model/edits/pictures.ts';
import { roomsOf, tilexRegion } from '../../model/lookup.ts';
import { change, undo } from '../changes.ts';
import { drag, game, start, tilexes } from '../fixtures/drawing.ts';
import { useTool } from '../gestures.ts';
import { builtInPatterns } from '../patterns/built-in.ts';
import { pickTiles } from '../pictures/palette.ts';
import { deleteLoad, nudge, reorientLoad } from '../selection/actions.ts';
import { select } from '../selection/select.ts';
import { currentLevel, useEditor } from '../store.ts';
import { brushTool } from './brush.ts';
import { fillTool } from './fill.ts';
import { captureSelection } from './picker.ts';
import { choosePaint, chooseStamp, reorientHand, usePaint } from './settings.ts';
import { rectangleTool } from './shapes.ts';
import { stampTool } from './stamp.ts';

const painted = () => tilexes().reduce((all, it) => unite(all, tilexRegion(game(), it)), NOWHERE);

function addSheet() {
  const sheet = { tileWidth: 8, tileHeight: 8, margin: 0, spacing: 0 };
  const file = { fileName: 'a.png', mediaType: 'image/png', data: 'AAAA', width: 32, height: 32 };
  change('', (it) => addPicture(it, { ...file, sheet, transparentColor: null, properties: [] }));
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
  usePaint.setState(settings);
  drag(brushTool, [9, 9]);
  expect(countCells(painted())).toBe(cells);
});

test('a texture lines up from stroke to stroke', () => {
  usePaint.setState({ texture: patternFromBits(['100']) });
  drag(rectangleTool, [0, 0], [0, 4]);
  drag(brushTool, [1, 2], [1, 7]);
  expect(patternToBits(painted())).toEqual(['1001000', '0001001']);
});

test('scatter covers about its share, and other cells the next time', () => {
  usePaint.setState({ density: 0.2 });
  drag(rectangleTool, [0, 0], [39, 39]);
  expect(countCells(painted()) / 1600).toBeCloseTo(0.2, 1);
  drag(rectangleTool, [0, 0], [39, 39]);
  expect(countCells(painted()) / 1600).toBeCloseTo(0.36, 1);
});

describe.each([SQUARE, HEX])('on a $kind grid', (grid) => {
  beforeEach(() => start(grid));

  test('mirrored floors that do not meet are Rooms of their own, in one step', () => {
    usePaint.setState({ medium: 'room', mirrorX: true, mirrorY: true });
    drag(rectangleTool, [3, 3], [5, 6]);
    expect(tilexes().map((it) => countCells(tilexRegion(game(), it)))).toEqual([12, 12, 12, 12]);
    expect(roomsOf(game(), currentLevel())).toHaveLength(5);
    expect(useEditor.getState().history.past).toHaveLength(1);
  });

  test('a selection floats: it spoils nothing that it passes, and turns full circle', () => {
    drag(rectangleTool, [10, 10], [11, 13]);
    choosePaint({ color: '#0000ff' });
    drag(rectangleTool, [8, 14], [14, 15]);
    const before = tilexes().map((it) => tilexRegion(game(), it));
    select(boxRegion({ row: 10, col: 10, height: 2, width: 4 }));
    for (const across of [1, 1, 1]) nudge(1, across);
    for (let side = 0; side < gridOf(grid).sides; side++) reorientLoad('turn-right');
    undo();
    reorientLoad('turn-right');
    expect(tilexes().map((it) => tilexRegion(game(), it))).not.toEqual(before);
    for (const across of [-1, -1, -1]) nudge(-1, across);
    expect(tilexes().map((it) => tilexRegion(game(), it))).toEqual(before);
  });
});

test('in the Farm toolbar a selection leaves the ground', () => {
  choosePaint({ ground: 'soil' });
  drag(rectangleTool, [0, 0], [0, 3]);
  choosePaint({ color: '#0000ff' });
  drag(rectangleTool, [1, 0], [1, 3]);
  useEditor.setState({ workspace: 'farm' });
  select(boxRegion({ row: 0, col: 0, height: 5, width: 5 }));
  deleteLoad('Delete');
  expect(tilexes()).toMatchObject([{ ground: 'soil', width: 4 }]);
});

test('a stamp turns in hand, and a drag lays copies side by side', () => {
  chooseStamp(patternFromBits(['110', '100', '100']));
  reorientHand('turn-right');
  drag(stampTool, [5, 5], [5, 11]);
  expect(patternToBits(painted())).toEqual(['111111111', '001001001']);
});

test('a block of tiles repeats under a shape, and flips as a whole', () => {
  pickTiles(addSheet(), { row: 1, col: 1, height: 1, width: 2 });
  reorientHand('flip-x');
  drag(rectangleTool, [3, 3], [3, 7]);
  const laid = tilexes().map((it) => [it.tile.col, it.flipX, it.col, it.width]);
  expect(laid).toEqual([
    [1, true, 4, 3],
    [2, true, 3, 5],
  ]);
});

test('a shuffled block fills with all of its tiles', () => {
  pickTiles(addSheet(), { row: 0, col: 0, height: 2, width: 2 });
  usePaint.setState({ shuffle: true });
  drag(fillTool, [0, 0]);
  const counts = tilexes().map((it) => countCells(tilexRegion(game(), it)));
  expect(counts.map((count) => count > 300)).toEqual([true, true, true, true]);
  // A block that merely repeats never puts a tile beside itself.
  expect(patternToBits(tilexRegion(game(), tilexes()[0])).join()).toContain('11');
});

test('a picture that leaves the game leaves the hand', () => {
  pickTiles(addSheet());
  undo();
  drag(stampTool, [5, 5]);
  expect(tilexes()).toMatchObject([{ picture: null, color: '#ff0000' }]);
  expect(useTool.getState().feedback.overlay).toBeDefined();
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
      choosePaint({ color: '#0000ff' });
      drag(brushTool, [row, col]);
      select(painted());
      captureSelection();
      undo();
      undo();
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
      usePaint.setState({ texture: patternFromBits([...spaced, '0000000', '0000000']) });
      drag(fillTool, [0, 0]);
      const all = painted();
      expect(new Set(regionCells(all, inside).map((cell) => around(all, cell)))).toEqual(
        new Set([2]),
      );
    });

    test('a block of tiles fills without gaps', () => {
      pickTiles(addSheet(), { row: 0, col: 0, height: 3, width: 3 });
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
      usePaint.setState({ texture: textures.find((it) => it.name === name).pattern });
      drag(fillTool, [0, 0]);
      const all = painted();
      expect(new Set(regionCells(all, inside).map((cell) => around(all, cell)))).toEqual(
        new Set([touching]),
      );
    });

    test.each(['Flower', 'Ring', 'Disc', 'Snowflake', 'Star', 'Cloister', 'Towers', 'Pillars'])(
      '%s is stamped evenly round the pointer',
      (name) => {
        chooseStamp(shapes.find((it) => it.name === name).pattern);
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
