import { growBox, intersectBoxes, type Box, type Rect } from '../grid/cell.ts';
import { boxRect, cellsUnder, gridOf } from '../grid/grid.ts';
import { growRect } from '../grid/rect.ts';
import { getRoom, levelBox } from '../model/lookup.ts';
import type { Level } from '../model/records.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { tilexesShowing } from './contents.ts';
import { backgroundOf, lookOf } from './looks/looks.ts';
import { lineReach } from './passes/grid-lines.ts';
import { Path } from './path.ts';
import type { Scene } from './scene.ts';
import type { Surface } from './surfaces/surface.ts';

export interface PaintOptions {
  /** Output pixels per map unit. Decides the grid's line width, and which details are drawn. */
  readonly scale: number;
  /** The cells to draw; all of them unless stated. The caller clips what spills out. */
  readonly area?: Box;
  /** In place of an `area`: the part of the map that the caller has clipped to. */
  readonly seen?: Rect;
  /** Grid lines; on unless stated. */
  readonly grid?: boolean;
  /** The Level's own colour and the hatching on it; on unless stated. */
  readonly background?: boolean;
  /** The hatching alone, for a caller that lays its own background. */
  readonly hatching?: boolean;
}

/** The Level's extent in map units. Its top left is the origin. */
export function levelRect(level: Level): Rect {
  const { x, y, width, height } = boxRect(gridOf(level.grid), levelBox(level));
  return { x: 0, y: 0, width: x + width, height: y + height };
}

/** Draws a Level by running the passes of its look. The screen and every export come through here. */
export function paintLevel(surface: Surface, plan: FloorPlan, options: PaintOptions): void {
  const { scale, grid = true, background = true, hatching: surround = background } = options;
  const { game, level } = plan;
  const look = lookOf(level);
  const cells = options.area ?? levelBox(level);
  const seen = growRect(options.seen ?? boxRect(plan.grid, cells), lineReach(scale));
  const under = cellsUnder(plan.grid, seen);
  const area = intersectBoxes(options.seen ? under : cells, growBox(levelBox(level), 1));
  const scene: Scene = { surface, plan, look, area, seen, scale };

  const tilexes = tilexesShowing(plan, under);
  const rooms = new Set(tilexes.map((tilex) => getRoom(game, tilex.room)));
  const hasFloors = [...rooms].some((room) => room.kind !== 'area');
  if (background) surface.fill(new Path().rect(levelRect(level)), backgroundOf(level));
  for (const pass of look.passes) pass.paint(scene, { tilexes, rooms, hasFloors, grid, surround });
}
