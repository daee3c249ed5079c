import type { Point } from '../../grid/cell.ts';
import { edgeEnds, type Edge } from '../../grid/edge.ts';
import type { Grid } from '../../grid/grid.ts';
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

/**
 * Where one leaf of a double door hangs, and where it meets the leaf on the other edge; null if the
 * edges do not meet. The sides of hexes meet at an angle, so the leaves go straight across it.
 */
export function leafEnds(grid: Grid, edge: Edge, other: Edge): [Point, Point] | null {
  const [own, others] = [edgeEnds(grid, edge), edgeEnds(grid, other)];
  const unshared = (ends: Point[], beside: Point[]) =>
    ends.filter((end) => beside.every((each) => distance(end, each) > 1e-6));
  const [[hinge, second], [far]] = [unshared(own, others), unshared(others, own)];
  return hinge && far && !second ? [hinge, between(hinge, far)] : null;
}

export function doorwayOf(plan: FloorPlan, mark: EdgeMark): Doorway {
  const other = otherLeaf(plan, mark);
  const half = other && leafEnds(plan.grid, mark, other);
  return { mark, ends: half ?? edgeEnds(plan.grid, mark), isHalf: half !== null };
}
