import type { Box, Point, Rect } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { growRect, intersectRects, rectRound } from '../../grid/rect.ts';
import { regionHas } from '../../grid/region.ts';
import { distance } from '../../grid/vector.ts';
import { itemFrame } from '../../model/item-frame.ts';
import { tilexRegion } from '../../model/lookup.ts';
import { isRun, runLine } from '../../model/run-line.ts';
import { distanceToLine } from '../../model/runs.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';

/** How far trees and hills keep from the bank of a river or the side of a road, in map units. */
const VERGE = 0.13;
/** How far they keep from the sea, as a share of the way from a cell's centre to its corners. */
const BEACH = 0.6;

/** Tells where the coasts, rivers, roads and symbols of a box leave no room for trees or hills. */
export function clearingsIn(plan: FloorPlan, box: Box): (point: Point) => boolean {
  const { game, grid } = plan;
  const items = plan.tilexesIn(box, ({ item }) => item?.type === 'run' || item?.type === 'symbol');
  const tests = items.map((tilex) => {
    if (isRun(tilex)) {
      const line = runLine(grid, tilex).filter(
        (_, at, all) => at % 4 === 0 || all.length < 9 || at === all.length - 1,
      );
      const reach = tilex.item.width / 2 + VERGE;
      const near = stretchesNear(line, growRect(boxRect(grid, box), reach));
      return (point: Point) => near.some((leg) => distanceToLine(point, leg) < reach);
    }
    const { centre, width, height } = itemFrame(game, tilex);
    return (point: Point) => distance(point, centre) < Math.min(width, height) / 2 + VERGE;
  });
  const seas = plan
    .tilexesIn(box, ({ material }) => material === 'sea')
    .map((sea) => tilexRegion(game, sea));
  const isOnBeach = ({ x, y }: Point) =>
    seas.length > 0 &&
    grid.corners.some((corner) => {
      const { row, col } = grid.cellAt({ x: x + corner.x * BEACH, y: y + 0.05 + corner.y * BEACH });
      return seas.some((sea) => regionHas(sea, row, col));
    });
  return (point) => isOnBeach(point) || tests.some((test) => test(point));
}

function stretchesNear(line: readonly Point[], rect: Rect): Point[][] {
  return line
    .slice(1)
    .map((to, at) => [line[at]!, to])
    .filter((leg) => intersectRects(growRect(rectRound(leg), VERGE), rect));
}
