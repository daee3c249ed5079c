import { isPiece, type Piece } from '../../farm/pieces.ts';
import type { Rect } from '../../grid/cell.ts';
import { regionCells, regionHas } from '../../grid/region.ts';
import { isSpread } from '../../model/farm-items.ts';
import { tilexRegion } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import { FARM_INK, paintArt, tileRect } from './art.ts';
import { paintBuilding } from './buildings.ts';
import { artOf, FENCE_COLORS } from './icons.ts';

/** Draws a farm item over its footprint, or once on each of its tiles. */
export function paintFarmItem(scene: Scene, tilex: Tilex, rect: Rect): void {
  if (!isPiece(tilex)) return;
  const { surface, plan, area } = scene;
  const { item } = tilex;
  if (item.type === 'building') return paintBuilding(scene, tilex, item.kind, rect);
  if (!isSpread(item)) return paintArt(surface, artOf(item), [rect], tilex);
  if (item.type === 'fence') paintRails(scene, tilex, tilex.color ?? FENCE_COLORS[item.kind]);
  const cells = regionCells(tilexRegion(plan.game, tilex), area);
  const tiles = cells.map((cell) => tileRect(plan.grid, cell));
  paintArt(surface, artOf(item), tiles, tilex);
}

/** Each post holds half of the rail to each neighbour. */
function paintRails({ surface, plan, area }: Scene, fence: Piece, color: Color): void {
  const { grid } = plan;
  const region = tilexRegion(plan.game, fence);
  const rails = new Path();
  for (const cell of regionCells(region, area)) {
    const from = grid.centre(cell);
    for (let side = 0; side < grid.sides; side++) {
      const next = grid.neighbour(cell, side);
      if (!regionHas(region, next.row, next.col)) continue;
      const to = grid.centre(next);
      rails.line(from.x, from.y, (from.x + to.x) / 2, (from.y + to.y) / 2);
    }
  }
  surface.stroke(rails, { color: fence.penColor ?? FARM_INK, width: 0.24, cap: 'butt' });
  surface.stroke(rails, { color, width: 0.14, cap: 'butt' });
}
