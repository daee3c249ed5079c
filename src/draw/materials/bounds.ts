import { growBox, intersectBoxes, type Box } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { growRect, intersectRects } from '../../grid/rect.ts';
import { clipRegion, forEachRun, regionHas, regionWhere, uniteAll } from '../../grid/region.ts';
import { levelBox, tilexRegion } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { Outline } from '../../plan/outline/outline.ts';
import { Path } from '../path.ts';
import { STRAY } from './border.ts';
import { homeOf } from './cover.ts';

/** Some of one Room's paints, and the outline of the floors near them, if there are any. */
export interface Paints<Paint extends Tilex = Tilex> {
  readonly room: Room;
  readonly tilexes: readonly Paint[];
  readonly outline: Outline | null;
}

/**
 * A Room's paints stop at its walls, and an area's at the walls of any Room and at the edge of the
 * Level. Where one was painted beyond those walls all the same, it shows. With no outline, a Room's
 * cells stand for its walls.
 */
export function boundsOf(plan: FloorPlan, { room, tilexes, outline }: Paints, box: Box): Path {
  const { game, grid, level } = plan;
  const path = new Path();
  const whole = boxRect(grid, levelBox(level));
  const isHome = homeOf(plan, room);
  if (room.kind === 'area') {
    path.rect(whole);
    if (!outline) return path;
    for (const ring of outline.ground) path.polygon(ring.toReversed());
  } else if (outline) for (const ring of outline.floors.get(room.id) ?? []) path.polygon(ring);
  else {
    const floor = regionWhere(intersectBoxes(growBox(box, 1), levelBox(level)), isHome);
    forEachRun(floor, (row, col, end) =>
      path.rect(boxRect(grid, { row, col, height: 1, width: end - col })),
    );
  }
  const cells = uniteAll(
    tilexes.map((tilex) => clipRegion(tilexRegion(game, tilex), growBox(box, 1))),
  );
  const strays = regionWhere(cells, (row, col) => regionHas(cells, row, col) && !isHome(row, col));
  forEachRun(strays, (row, col, end) => {
    const around = growRect(boxRect(grid, { row, col, height: 1, width: end - col }), STRAY);
    const inside = intersectRects(around, whole);
    if (inside) path.rect(inside);
  });
  return path;
}
