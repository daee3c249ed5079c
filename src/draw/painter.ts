import { growBox, intersectBoxes, type Box, type Rect } from '../grid/cell.ts';
import { boxRect, cellsUnder } from '../grid/grid.ts';
import { growRect } from '../grid/rect.ts';
import { getRoom, levelBox } from '../model/lookup.ts';
import { underlayStrength } from '../model/underlay.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { outlineOf } from '../plan/outline/outline.ts';
import { tilexesShowing } from './contents.ts';
import { paintItem } from './items.ts';
import { lookOf, type Look } from './looks/looks.ts';
import { isMarker } from './markers.ts';
import { lineReach } from './passes/grid-lines.ts';
import { inRoom } from './passes/layers.ts';
import { reachOf } from './passes/pass.ts';
import { withUnderlay } from './passes/underlay.ts';
import { Path } from './path.ts';
import { DETAIL, type Scene } from './scene.ts';
import { levelRect, sheetRect } from './sheet.ts';
import { culling } from './surfaces/culling.ts';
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
  /** The title, compass and scale bar, which lie outside the Level; on unless stated. */
  readonly margins?: boolean;
  /** For someone who is drawing: faint points on the rock, where the grid does not show. */
  readonly guides?: boolean;
  /** On unless stated. The screen has nodes for them instead. */
  readonly markers?: boolean;
  /** In place of the Level's own. */
  readonly look?: Look;
  readonly time?: Scene['time'];
}

export { levelRect };

/** Draws a Level by running the passes of its look. The screen and every export come through here. */
export function paintLevel(target: Surface, plan: FloorPlan, options: PaintOptions): void {
  const { scale, grid = true, background = true, hatching: surround = background } = options;
  const { margins = true, guides = false, markers = true } = options;
  const { level } = plan;
  const look = withUnderlay(options.look ?? lookOf(level), level);
  const cells = options.area ?? levelBox(level);
  const seen = growRect(options.seen ?? boxRect(plan.grid, cells), lineReach(scale));
  const under = cellsUnder(plan.grid, seen);
  const area = intersectBoxes(options.seen ? under : cells, growBox(levelBox(level), 1));
  const surface = options.seen ? culling(target, seen) : target;
  const scene: Scene = { surface, plan, look, area, seen, scale, time: options.time };

  const showing = tilexesShowing(plan, under);
  const tilexes = showing.filter((tilex) => !isMarker(tilex));
  const around = cellsUnder(plan.grid, growRect(seen, reachOf(look.passes)));
  const outline = scale >= DETAIL.walls && showsWalls(plan) ? outlineOf(plan, around) : null;
  // The night darkens what is under it, so it cannot leave the background to the caller.
  if (background || (surround && look.night))
    surface.fill(new Path().rect(sheetRect(level)), look.rock);
  const contents = { tilexes, outline, grid, guides, surround, margins };
  for (const pass of look.passes) pass.paint(scene, contents);
  // Markers are not part of the scenery, so nothing covers them.
  for (const marker of markers ? showing.filter(isMarker) : []) {
    const room = getRoom(plan.game, marker.room);
    inRoom(scene, room, (shifted) => paintItem(shifted, room, marker));
  }
}

function showsWalls({ game, level }: FloorPlan): boolean {
  if (underlayStrength(level.underlay) === 1) return false;
  return level.marks.length > 0 || level.rooms.some((id) => getRoom(game, id).kind !== 'area');
}
