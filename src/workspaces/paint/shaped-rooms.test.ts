import { beforeEach, describe, expect, test } from 'vitest';
import { currentLevel, currentPlan } from '../../editor/in-view.ts';
import { HEX, SQUARE } from '../../grid/grid.ts';
import { countCells } from '../../grid/pattern.ts';
import { floorRegion, roomsOf } from '../../model/lookup.ts';
import { figuresOf } from '../../plan/outline/figures.ts';
import { outlineOf } from '../../plan/outline/outline.ts';
import { thinned } from '../../plan/outline/thin.ts';
import { doorTool } from './build/doors.ts';
import { buildSettings } from './build/settings.ts';
import { wallTool } from './build/walls.ts';
import { drag, editor, game, start } from './fixtures/drawing.ts';
import { paintSettings } from './settings.ts';
import { brushTool } from './tools/brush.ts';
import { CANCEL_POLYGON, polygonTool } from './tools/polygon.ts';
import { ellipseTool, lineTool, rectangleTool } from './tools/shapes.ts';

const floors = () => roomsOf(game(), currentLevel(editor)).filter((room) => room.kind !== 'area');
const styles = () => floors().map((room) => room.wallStyle);
const outline = () => outlineOf(currentPlan(editor));
const choose = paintSettings(editor).setState;

describe.each([SQUARE, HEX])('on a $kind grid', (grid) => {
  beforeEach(() => {
    start(grid);
    choose({ paintMode: 'room' });
  });

  test('an ellipse begun inside a room is a whole tower of its own', () => {
    drag(rectangleTool, [2, 2], [12, 12]);
    drag(ellipseTool, [9, 9], [15, 15]);
    expect(styles()).toEqual(['square', 'round']);
    expect(figuresOf(game(), currentPlan(editor).grid, floors()[1]).size).toBeGreaterThan(20);
    expect(currentPlan(editor).roomAt({ row: 11, col: 11 })).toBe(floors()[1]);
  });

  test('a brush keeps the style of the room that it extends, and a cave is a room apart', () => {
    drag(ellipseTool, [2, 2], [8, 8]);
    drag(brushTool, [5, 5], [5, 12]);
    choose({ paintMode: 'cave' });
    drag(brushTool, [5, 12], [12, 12]);
    drag(rectangleTool, [12, 12], [16, 18]);
    expect(styles()).toEqual(['round', 'rough']);
  });

  test('a slanted line off a square hallway joins it with no wall between', () => {
    choose({ paintMode: 'hallway' });
    drag(lineTool, [3, 2], [3, 8]);
    drag(lineTool, [3, 8], [13, 16]);
    expect(styles()).toEqual(['square', 'angled']);
    expect(outline().walls.map((run) => run.closed)).toEqual([true]);
  });

  test('a free polygon is laid when its first corner is clicked again, unless it was cancelled', () => {
    choose({ polygon: 'free' });
    drag(polygonTool, [30, 30]);
    CANCEL_POLYGON.run(editor);
    for (const corner of [
      [2, 4],
      [5, 20],
      [18, 12],
    ] as const)
      drag(polygonTool, corner);
    expect(floors()).toEqual([]);
    drag(polygonTool, [2, 4]);
    expect(styles()).toEqual(['angled']);
    expect(countCells(floorRegion(game(), floors()[0]))).toBeGreaterThan(100);
    expect(floorRegion(game(), floors()[0]).height).toBeLessThan(18);
  });

  test('a wall dragged at a slant is straight, and the same drag removes it', () => {
    drag(rectangleTool, [1, 1], [20, 20]);
    drag(wallTool, [4.4, 4.4], [9.4, 15.4]);
    const loose = outline().walls.filter((run) => !run.closed);
    expect(loose.map((run) => thinned(run.points, 0.01).length)).toEqual([2]);
    buildSettings(editor).setState({ wall: 'remove' });
    drag(wallTool, [4.4, 4.4], [9.4, 15.4]);
    expect(currentLevel(editor).marks).toEqual([]);
  });

  test('a wide door takes two edges of a wall', () => {
    drag(rectangleTool, [1, 1], [8, 8]);
    buildSettings(editor).setState({ double: true });
    drag(doorTool, [8.45, 4.1]);
    expect(outline().doorways.map((each) => each.isHalf)).toEqual([true, true]);
  });
});
