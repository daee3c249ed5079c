import { growBox, type Box, type Rect } from '../grid/cell.ts';
import { boxRect } from '../grid/grid.ts';
import { forEachRun } from '../grid/region.ts';
import { frameAt, framesOf } from '../model/animation.ts';
import { findPicture, tilexRegion } from '../model/lookup.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { spillCells, tilexesShowing } from './contents.ts';

/**
 * The parts of the map among some cells whose tiles show another frame at `now` than at `before`,
 * and the next time at which any of their tiles will.
 */
export function animatedRects(plan: FloorPlan, cells: Box, before: number, now: number) {
  const { game, grid } = plan;
  const rects: Rect[] = [];
  let next = Infinity;
  for (const tilex of tilexesShowing(plan, cells)) {
    const picture = tilex.picture === null ? undefined : findPicture(game, tilex.picture);
    const frames = picture ? framesOf(picture, tilex) : [];
    const frame = frameAt(frames, now);
    if (!frame) continue;
    next = Math.min(next, frame.until);
    if (frame.id === frameAt(frames, before)!.id) continue;
    const spill = spillCells(game, grid, tilex);
    const add = (row: number, col: number, end: number) =>
      rects.push(boxRect(grid, growBox({ row, col, height: 1, width: end - col }, spill)));
    forEachRun(tilexRegion(game, tilex), add, growBox(cells, spill));
  }
  return { rects, next };
}
