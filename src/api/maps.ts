import * as v from 'valibot';
import * as maps from '../dungeon/map.ts';
import type { DungeonMap, MapSpace } from '../dungeon/map.ts';
import { mapAsText, type Renderer } from '../dungeon/renderer.ts';
import { LIMITS } from '../model/limits.ts';
import { levelSchema, type Game } from '../model/records.ts';
import {
  callback,
  cell,
  check,
  checkedGame,
  checkLevelId,
  coordinate,
  listOf,
  whole,
} from './arguments.ts';

/** A Level, by default the first, cell by cell and room by room. Beyond its border all is rock. */
export function dungeonMap(game: Game, levelId?: number): DungeonMap {
  const valid = checkedGame(game);
  if (levelId !== undefined) checkLevelId(valid, levelId);
  const map = maps.dungeonMap(valid, levelId);
  return {
    ...map,
    cellAt(row, col) {
      check('row', coordinate, row);
      check('col', coordinate, col);
      return map.cellAt(row, col);
    },
  };
}

export function renderDungeon<Output>(
  game: Game,
  renderer: Renderer<Output>,
  levelId?: number,
): Output {
  check('renderer', callback, renderer);
  return renderer(dungeonMap(game, levelId));
}

const spaceSchema = v.object(
  {
    cells: listOf(cell),
    grid: v.custom((grid) => v.is(levelSchema.entries.grid, grid), 'the grid of a map'),
    entrances: listOf(v.object({ cells: v.tuple([cell, cell], 'two cells') }, 'an edge of a map')),
    path: listOf(cell),
    start: v.nullable(cell),
    end: v.nullable(cell),
  },
  'a room or a hallway of a map',
);

const side = whole(1, LIMITS.levelSide);
const mapSchema = v.object(
  { rows: side, cols: side, rooms: listOf(spaceSchema), hallways: listOf(spaceSchema) },
  'a map, as dungeonMap gives',
);

/** A line for each row: `#` for rock and `.` for floor. */
export function textRenderer(map: DungeonMap): string {
  check('map', mapSchema, map);
  return mapAsText(map);
}

/** A copy whose first cell lies some rows down and columns across. On hexes it keeps its form. */
export function shiftSpace(space: MapSpace, down: number, across: number): MapSpace {
  check('space', spaceSchema, space);
  check('down', coordinate, down);
  check('across', coordinate, across);
  return maps.shiftSpace(space, down, across);
}

export function spacesOverlap(a: MapSpace, b: MapSpace): boolean {
  check('a', spaceSchema, a);
  check('b', spaceSchema, b);
  return maps.spacesOverlap(a, b);
}
