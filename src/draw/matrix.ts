import type { Point } from '../grid/cell.ts';
import type { Tilex } from '../model/records.ts';

/** In the order of canvas and SVG: x' = a x + c y + e, and y' = b x + d y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export type Pose = Pick<Tilex, 'flipX' | 'flipY' | 'turn'>;

const UPRIGHT: Pose = { flipX: false, flipY: false, turn: 0 };

/** Scales a drawing about its origin, mirrors it, turns it, and puts its origin at `centre`. */
export function placement(centre: Point, scaleX = 1, scaleY = scaleX, pose = UPRIGHT): Matrix {
  const angle = (pose.turn * Math.PI) / 180;
  // Quarter turns have to be exact, or pixel art is resampled.
  const exact = pose.turn % 90 === 0 ? Math.round : (value: number) => value;
  const cos = exact(Math.cos(angle));
  const sin = exact(Math.sin(angle));
  const across = pose.flipX ? -scaleX : scaleX;
  const down = pose.flipY ? -scaleY : scaleY;
  return [cos * across, sin * across, -sin * down, cos * down, centre.x, centre.y];
}
