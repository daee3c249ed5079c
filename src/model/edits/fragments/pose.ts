import type { Point } from '../../../grid/cell.ts';
import type { Grid } from '../../../grid/grid.ts';
import type { Motion } from '../../../grid/motion.ts';
import { minus, moved } from '../../../grid/vector.ts';
import { turnPoint } from '../../item-frame.ts';
import type { Tilex } from '../../records.ts';

type Pose = Pick<Tilex, 'flipX' | 'flipY' | 'turn'>;
type Turning = Pick<Motion, 'mirrored' | 'turn'>;

export function isShift({ mirrored, turn }: Turning): boolean {
  return !mirrored && turn === 0;
}

/** How a picture lies after a motion. Poses that look alike are equal, so their paints merge. */
export function movePose({ flipX, flipY, turn }: Pose, motion: Turning): Pose {
  // Flipping top and bottom is flipping left and right, and half a turn.
  const own = turn + (flipY ? 180 : 0);
  const mirrored = (flipX !== flipY) !== motion.mirrored;
  const degrees = (((motion.turn + (motion.mirrored ? -own : own)) % 360) + 360) % 360;
  if (mirrored && degrees === 180) return { flipX: false, flipY: true, turn: 0 };
  return { flipX: mirrored, flipY: false, turn: degrees };
}

/** Where a motion takes a point. It may take it to another grid. */
export function movePoint(grid: Grid, point: Point, motion: Motion, onto = grid): Point {
  const cell = grid.cellAt(point);
  const { x, y } = minus(point, grid.centre(cell));
  const within = turnPoint({ x: motion.mirrored ? -x : x, y }, motion.turn);
  return moved(onto.centre(motion.cell(cell)), within, 1);
}
