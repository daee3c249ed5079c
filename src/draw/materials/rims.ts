import type { Point } from '../../grid/cell.ts';
import { isNearRect } from '../../grid/rect.ts';
import { between } from '../../grid/vector.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import { marksAlong } from './border.ts';
import type { Patch } from './material.ts';
import { diceNear, noise, type Dice } from './noise.ts';

/** Gives the point that lies a depth inside the border, and a distance along it. */
export type Inward = (depth: number, along?: number) => Point;

function inwardAt({ x, y }: Point, before: Point, after: Point): Inward {
  const length = Math.hypot(after.x - before.x, after.y - before.y) || 1;
  const [across, down] = [(after.x - before.x) / length, (after.y - before.y) / length];
  return (depth, along = 0) => ({
    x: x - down * depth + across * along,
    y: y + across * depth + down * along,
  });
}

/** Visits places about `spacing` apart on the part of the border that is seen. */
export function alongBorder(
  { border, seen, scale }: Patch,
  spacing: number,
  visit: (inward: Inward, dice: Dice) => void,
): void {
  if (spacing * scale < 1.6) return;
  for (const loop of border) {
    loop.forEach((from, at) => {
      const point = (step: number) => loop.at((at + step) % loop.length)!;
      const to = point(1);
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (!isNearRect(seen, from.x, from.y, 1 + length)) return;
      for (const share of marksAlong(from, to, spacing)) {
        const here = between(from, to, share);
        const inward =
          length > 0.45 ? inwardAt(here, from, to) : inwardAt(here, point(-2), point(3));
        visit(inward, diceNear(here.x, here.y, Math.round(spacing * 1000)));
      }
    });
  }
}

/** A line that follows the border at a depth inside it, of which about `share` is drawn. */
export function ripple({ border, seen }: Patch, depth: number, share: number): Path {
  const path = new Path();
  const salt = Math.round(depth * 100);
  for (const loop of border) {
    let last: Point | null = null;
    let isDown = false;
    for (let at = 0; at <= loop.length; at++) {
      const point = (step: number) => loop.at((at + step) % loop.length)!;
      const { x, y } = point(0);
      const shows = isNearRect(seen, x, y, 1 + depth) && noise(x * 1.9, y * 1.9, salt) < share;
      const next = shows ? inwardAt(point(0), point(-2), point(2))(depth) : null;
      // Inside a tight bend the line would run backwards.
      const goesOn: boolean =
        next !== null &&
        last !== null &&
        (next.x - last.x) * (x - point(-1).x) + (next.y - last.y) * (y - point(-1).y) > 0;
      if (goesOn && !isDown) path.moveTo(last!.x, last!.y);
      if (goesOn) path.lineTo(next!.x, next!.y);
      isDown = goesOn;
      last = next;
    }
  }
  return path;
}

/** Bands that reach these distances to both sides of the border. A clear colour builds up. */
export function bands(patch: Patch, color: Color, reaches: readonly number[]): void {
  for (const reach of reaches) {
    if (reach * patch.scale >= 2)
      patch.surface.stroke(patch.softRim(), { color, width: 2 * reach });
  }
}

/** The shape, moved away from the light. */
export function castShape({ shape }: Patch, distance: number): Path {
  return shape.transformed([1, 0, 0, 1, distance, distance]);
}
