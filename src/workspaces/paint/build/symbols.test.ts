import { beforeEach, describe, expect, test } from 'vitest';
import { change, undo } from '../../../editor/changes.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { gridOf, HEX, SQUARE } from '../../../grid/grid.ts';
import { boxRegion } from '../../../grid/region.ts';
import { distance } from '../../../grid/vector.ts';
import { addRoom } from '../../../model/edits/rooms.ts';
import { addTilex } from '../../../model/edits/tilexes.ts';
import { itemFrame } from '../../../model/item-frame.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import { drag, editor, game, pointerAt, start, tilexes } from '../fixtures/drawing.ts';
import { paintSettings } from '../settings.ts';
import { scatterTool } from './scatter.ts';
import { buildSettings } from './settings.ts';
import { stairsTool } from './stairs.ts';
import { symbolTool } from './symbols.ts';

const hold = (settings) => buildSettings(editor).setState(settings);
const items = () => tilexes().filter(({ item }) => item);
const frames = () => items().map((tilex) => itemFrame(game(), tilex));
const cells = () => frames().map(({ centre }) => gridOf(currentLevel(editor).grid).cellAt(centre));
const box = (row, col, height, width) => ({ row, col, height, width });
const near = (value) => expect.closeTo(value, 2);

describe('on squares', () => {
  beforeEach(() => start(SQUARE));

  test('a click gives the true size, turned and kept inside the level, and a drag any size', () => {
    hold({ symbol: 'bed' });
    drag(symbolTool, [4, 4]);
    drag(symbolTool, [8, 4], [9, 5]);
    hold({ turn: 90 });
    drag(symbolTool, [4, 39]);
    expect(items()).toMatchObject([box(4, 4, 2, 1), box(8, 4, 2, 2), box(4, 38, 1, 2)]);
    expect(items().every(({ size, offset }) => !size && !offset)).toBe(true);
  });

  test('long symbols in a row touch, and do not overlap', () => {
    hold({ symbol: 'table', placing: 'repeat' });
    drag(symbolTool, [4, 4], [4, 9]);
    expect(items().map(({ col }) => col)).toEqual([4, 6, 8]);
  });

  test('a rug lies under a table, and a tree over it, in whichever order they come', () => {
    for (const symbol of ['tree', 'table', 'rug']) {
      hold({ symbol });
      drag(symbolTool, [4, 4], [5, 5]);
    }
    const drawn = new FloorPlan(game(), 0).tilexesAt({ row: 4, col: 4 });
    expect(drawn.map(({ item }) => item.symbol)).toEqual(['rug', 'table', 'tree']);
  });

  test('a free symbol is mirrored to the very spot', () => {
    paintSettings(editor).setState({ mirrorX: true });
    hold({ symbol: 'boat', placing: 'free', turn: 30 });
    drag(symbolTool, [4.2, 4.3]);
    expect(frames()).toMatchObject([
      { centre: { x: near(4.8), y: near(4.7) }, turn: 30 },
      { centre: { x: near(35.2), y: near(4.7) }, turn: 330 },
    ]);
  });

  test.each([
    ['up', [10, 14], 90],
    ['down', [10, 14], 270],
    ['up', [6, 11], 0],
    ['down', [6, 11], 180],
  ])('stairs %s lead the way of a drag to %s', (stairs, to, turn) => {
    hold({ stairs, linked: false });
    drag(stairsTool, [10, 10], to);
    expect(items()).toMatchObject([{ turn, size: null }]);
  });
});

describe.each([SQUARE, HEX])('on a $kind grid', (grid) => {
  beforeEach(() => start(grid));

  test('a free symbol stands at the press, and faces the end of the drag', () => {
    hold({ symbol: 'wagon', placing: 'free' });
    drag(symbolTool, [10.2, 10.3], [10.2, 14]);
    const { x, y } = pointerAt([10.2, 10.3]).point;
    expect(frames()).toEqual([
      { centre: { x: near(x), y: near(y) }, width: 2, height: 3, turn: 270 },
    ]);
  });

  test('a flight spans its drag, and its other end is the same', () => {
    drag(stairsTool, [10, 10], [10, 13]);
    const ends = game().tilexes.records.map((tilex) => itemFrame(game(), tilex));
    expect(ends).toEqual([ends[0], ends[0]]);
    expect(ends[0]).toMatchObject({ turn: 270, height: expect.closeTo(4, 0) });
  });

  test('a stroke scatters varied symbols apart from each other, as one step', () => {
    hold({ symbol: 'pine', scatterSize: 6, scatterDensity: 1 });
    const before = game();
    drag(scatterTool, [10, 5], [10, 30]);
    const all = frames();
    const kinds = (values) => new Set(values).size;
    expect(kinds(all.map(({ turn }) => turn))).toBeGreaterThan(30);
    expect(kinds(all.map(({ width }) => width))).toBeGreaterThan(30);
    expect(kinds(items().map(({ item }) => item.variant))).toBe(5);
    const gaps = all.flatMap((a, at) => all.slice(0, at).map((b) => distance(a.centre, b.centre)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.74);
    undo(editor);
    expect(game()).toEqual(before);

    hold({ scatterDensity: 0.2 });
    drag(scatterTool, [10, 5], [10, 30]);
    expect(items().length).toBeLessThan(all.length / 2);
  });

  test('scattering keeps inside a selection, and off a locked floor', () => {
    change(editor, 'Rooms', (draft) => {
      addRoom(draft, 0, { floor: boxRegion(box(5, 5, 10, 10)) });
      addRoom(draft, 0, { floor: boxRegion(box(5, 15, 10, 10)), locked: true });
    });
    editor.viewport.update({ selection: boxRegion(box(0, 0, 10, 40)) });
    hold({ symbol: 'rock', scatterSize: 12 });
    drag(scatterTool, [9, 7], [9, 30]);
    expect(cells().length).toBeGreaterThan(10);
    expect(cells().filter(({ row, col }) => row < 5 || row > 9 || col < 5 || col > 14)).toEqual([]);
  });

  test('scattering keeps off a material that the stroke did not begin on', () => {
    const road = { material: 'road', region: boxRegion(box(0, 10, 40, 4)) };
    change(editor, 'Road', (draft) => addTilex(draft, 0, road));
    hold({ symbol: 'bush' });
    drag(scatterTool, [9, 4], [9, 20]);
    const sides = cells().map(({ col }) => (col < 10 ? 'west' : col > 13 ? 'east' : 'road'));
    expect(new Set(sides)).toEqual(new Set(['west', 'east']));
  });
});
