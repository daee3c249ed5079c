import type { Point } from '../../grid/cell.ts';
import { edgeEnds } from '../../grid/edge.ts';
import { between, distance } from '../../grid/vector.ts';
import type { EdgeMark } from '../../model/marks.ts';
import { otherLeaf } from '../double-doors.ts';
import type { FloorPlan } from '../floor-plan.ts';

/** A door or a window, and the gap in the wall that it fills. */
export interface Doorway {
  readonly mark: EdgeMark;
  readonly ends: readonly [Point, Point];
  /** One leaf of a door that spans two edges. It hangs at the first end. */
  readonly isHalf: boolean;
}

export function doorwayOf(plan: FloorPlan, mark: EdgeMark): Doorway {
  const ends = edgeEnds(plan.grid, mark);
  const other = otherLeaf(plan, mark);
  if (!other) return { mark, ends, isHalf: false };
  // The sides of hexes meet at an angle, so the leaves go straight across it.
  const [hinge, joint] = other.end === 0 ? [ends[1], ends[0]] : ends;
  const far = edgeEnds(plan.grid, other.mark).find((end) => distance(end, joint) > 1e-6) ?? joint;
  return { mark, ends: [hinge, between(hinge, far)], isHalf: true };
}
