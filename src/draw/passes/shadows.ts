import type { Point } from '../../grid/cell.ts';
import { cross, minus, moved, withoutStraightPoints } from '../../grid/vector.ts';
import { faded } from '../../model/color.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import type { WallPiece } from '../../plan/outline/outline.ts';
import { placement } from '../matrix.ts';
import { Path, ringsPath } from '../path.ts';
import { DETAIL } from '../scene.ts';
import type { Pass } from './pass.ts';
import { coarseLine, stretchesNear } from './rim.ts';

/** The way that light falls, and how far the deepest shadow lies from its wall, in map units. */
const LIGHT: Point = { x: 0.75, y: 0.66 };
const DEEPEST = 0.6;

/** Adds the ground that a stretch sweeps over as it is moved, where that may be floor. */
function addSwept(path: Path, stretch: readonly WallPiece[], shift: Point): void {
  let facing = 0;
  let line: Point[] = [];
  const finish = () => {
    const near = withoutStraightPoints(facing > 0 ? line : line.toReversed());
    if (facing !== 0)
      path.polygon([...near, ...near.map((at) => moved(at, shift, 1)).toReversed()]);
  };
  for (const { points, left, right } of stretch) {
    for (let at = 1; at < points.length; at++) {
      const side = Math.sign(cross(minus(points[at]!, points[at - 1]!), shift));
      const falls = (side > 0 ? right : left) === ROCK ? 0 : side;
      if (falls !== facing) {
        finish();
        [facing, line] = [falls, [points[at - 1]!]];
      }
      line.push(points[at]!);
    }
  }
  finish();
}

/** A flat wash on the floor, under the walls that face away from the light. */
export const CAST_SHADOWS: Pass = {
  reach: DEEPEST + 0.2,
  paint(scene, { outline }) {
    const { surface, look, scale } = scene;
    const { shadow, shadowDepth, wallWidth } = look;
    if (!outline || !shadow || scale < DETAIL.shadows) return;
    const length = DEEPEST * shadowDepth + wallWidth / 2;
    const shift = moved({ x: 0, y: 0 }, LIGHT, length);
    const path = new Path();
    for (const stretch of stretchesNear(scene, outline, length)) addSwept(path, stretch, shift);
    if (!path.isEmpty) surface.clip(ringsPath(outline.ground), () => surface.fill(path, shadow));
  },
};

/** Shade that gathers on both sides of a wall, and most on the side away from the light. */
export const SOFT_SHADOWS: Pass = {
  reach: 1.5,
  paint(scene, { outline }) {
    const { surface, look, scale } = scene;
    const { shadow, shadowDepth, wallWidth } = look;
    if (!outline || !shadow || scale < DETAIL.shadows) return;
    const path = new Path();
    for (const stretch of stretchesNear(scene, outline, 1.5))
      path.polyline(withoutStraightPoints(coarseLine(stretch)));
    for (const { mark, ends } of outline.doorways)
      if (mark.kind !== 'door' || mark.door.kind !== 'archway') path.polyline(ends);
    const steps = Math.max(2, Math.min(10, Math.round(scale / 8)));
    for (let step = 1; step <= steps; step++) {
      const spread = shadowDepth * 0.72 * ((step - 0.2) / steps) ** 1.25;
      const matrix = placement(moved({ x: 0, y: 0 }, LIGHT, 0.55 * spread));
      const pen = { color: faded(shadow, 2.4 / steps), width: wallWidth + 2 * spread };
      surface.stroke(path.transformed(matrix), pen);
    }
  },
};
