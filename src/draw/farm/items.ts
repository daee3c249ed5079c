import type { Rect } from '../../grid/cell.ts';
import type { Tilex } from '../../model/records.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';

/** Draws a farm item over its footprint. */
export function paintFarmItem({ surface, look }: Scene, tilex: Tilex, rect: Rect): void {
  const disc = new Path().ellipse(rect.x + rect.width / 2, rect.y + rect.height / 2, 0.35);
  surface.fill(disc, tilex.color ?? look.ink);
}
