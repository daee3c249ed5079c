import type { Box, Point } from '../../../grid/cell.ts';
import { boxRect, type Grid } from '../../../grid/grid.ts';
import type { Motion } from '../../../grid/motion.ts';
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

/** The offset that keeps an item's drawing in its place on a footprint that turns. */
export function moveOffset(grid: Grid, tilex: Tilex, from: Box, to: Box, motion: Turning) {
  const { offset, size, item } = tilex;
  if (!offset && !size) return null;
  /** From the footprint's middle to the middle of a drawing with no offset, in source pixels. */
  const slack = (footprint: Box): Point => {
    const { width, height } = boxRect(grid, footprint);
    const y = size ? (size.height - height * grid.unit) / 2 : 0;
    return {
      x: size ? (size.width - width * grid.unit) / 2 : 0,
      y: item?.type === 'sprite' ? -y : y,
    };
  };
  const x = ((offset?.x ?? 0) + slack(from).x) * (motion.mirrored ? -1 : 1);
  const y = (offset?.y ?? 0) + slack(from).y;
  const angle = (motion.turn * Math.PI) / 180;
  const rounded = (pixels: number) => Math.round(pixels * 1000) / 1000 + 0;
  return {
    x: rounded(x * Math.cos(angle) - y * Math.sin(angle) - slack(to).x),
    y: rounded(x * Math.sin(angle) + y * Math.cos(angle) - slack(to).y),
  };
}
