import type { Point } from '../../grid/cell.ts';
import { faded } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { groundInSight } from '../../plan/sight.ts';
import { Path } from '../path.ts';

export interface Eye {
  readonly at: Point;
  readonly range: number;
}

/** In map units: how much of a wall's thickness is lit, and how soft a shadow's edge is. */
const INTO_WALLS = 0.3;
const SOFTNESS = 0.16;
/** The light's strength at shares of its range. */
const FALLOFF = [
  [0, 1],
  [0.55, 0.97],
  [0.8, 0.62],
  [1, 0],
] as const;

/** Fills the ground that each eye sees, fading toward the end of its range. */
export function paintSight(
  target: CanvasRenderingContext2D,
  plan: FloorPlan,
  eyes: readonly Eye[],
  color: Color,
): void {
  for (const { at, range } of eyes) {
    const light = target.createRadialGradient(at.x, at.y, 0, at.x, at.y, range);
    for (const [stop, strength] of FALLOFF) light.addColorStop(stop, faded(color, strength));
    target.save();
    // A filter works on all that is not clipped away.
    target.beginPath();
    target.rect(at.x - range, at.y - range, 2 * range, 2 * range);
    target.clip();
    target.filter = `blur(${SOFTNESS * target.getTransform().a}px)`;
    target.beginPath();
    new Path().polygon(groundInSight(plan, at, range)).trace(target);
    target.fillStyle = target.strokeStyle = light;
    target.lineWidth = 2 * INTO_WALLS;
    target.lineJoin = 'round';
    target.fill();
    target.stroke();
    target.restore();
  }
}
