import { placement, type Pose } from '../../draw/matrix.ts';

// A cell of a Tiled layer is a tile's id under four flag bits.

const ID_RANGE = 2 ** 28;
const MIRROR_X = 8;
const MIRROR_Y = 4;
/** Swaps x and y on squares, and turns by 60 degrees on hexes. */
const DIAGONAL = 2;
const TURN_120 = 1;

type GridKind = 'square' | 'hex';

export function tileIdOf(gid: number): number {
  return gid % ID_RANGE;
}

export function poseOf(gid: number, kind: GridKind): Pose {
  const has = (flag: number) => ((gid >>> 28) & flag) !== 0;
  const [flipX, flipY] = [has(MIRROR_X), has(MIRROR_Y)];
  if (kind === 'hex') {
    return { flipX, flipY, turn: 60 * Number(has(DIAGONAL)) + 120 * Number(has(TURN_120)) };
  }
  if (!has(DIAGONAL)) return { flipX, flipY, turn: 0 };
  if (flipY && !flipX) return { flipX: false, flipY: false, turn: 270 };
  return { flipX: flipY, flipY: !flipX, turn: 90 };
}

/** The gid that draws a tile in this pose, or null if no flags can. */
export function posedGid(id: number, pose: Pose, kind: GridKind): number | null {
  const gids = Array.from({ length: 16 }, (_, flags) => flags * ID_RANGE + id);
  const matrixOf = (each: Pose) => placement({ x: 0, y: 0 }, 1, 1, each);
  const wanted = matrixOf(pose);
  const alike = gids.filter((gid) =>
    matrixOf(poseOf(gid, kind)).every((value, at) => Math.abs(value - wanted[at]!) < 1e-6),
  );
  // On hexes two sets of flags give each pose, and the one that was read is written.
  return alike.find((gid) => poseOf(gid, kind).turn === pose.turn) ?? alike[0] ?? null;
}
