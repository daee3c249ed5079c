import { boxBetween, type Cell, type Point } from '../../grid/cell.ts';
import { edgeEnds, nearestEdge, sameEdge, type Edge } from '../../grid/edge.ts';
import { neighbours } from '../../grid/grid.ts';
import { cross, distance, distanceToSegment, minus } from '../../grid/vector.ts';
import { ROCK, type FloorPlan } from '../floor-plan.ts';
import { outlineOf } from './outline.ts';

const outlineAt = (plan: FloorPlan, point: Point) =>
  outlineOf(plan, { ...plan.grid.cellAt(point), height: 1, width: 1 });

/** Whether a point is inside some rings, by the non-zero rule. */
export function ringsContain(rings: readonly (readonly Point[])[], point: Point): boolean {
  let winding = 0;
  for (const ring of rings) {
    ring.forEach((from, at) => {
      const to = ring[(at + 1) % ring.length]!;
      if (from.y <= point.y === to.y <= point.y) return;
      const way = Math.sign(to.y - from.y);
      if (Math.sign(cross(minus(to, from), minus(point, from))) === way) winding += way;
    });
  }
  return winding !== 0;
}

/**
 * The cell that a point looks as if it belongs to. Beside a curved or slanted wall, that is the
 * nearest one on the point's own side of the wall.
 */
export function cellShownAt(plan: FloorPlan, point: Point): Cell {
  const { grid } = plan;
  const cell = grid.cellAt(point);
  const [owner = ROCK] =
    [...outlineAt(plan, point).floors].find(([, rings]) => ringsContain(rings, point)) ?? [];
  if (plan.ownerAt(cell.row, cell.col) === owner) return cell;
  const [nearest = cell] = neighbours(grid, cell)
    .flatMap((each) => [each, ...neighbours(grid, each)])
    .filter(({ row, col }) => plan.ownerAt(row, col) === owner)
    .toSorted((a, b) => distance(grid.centre(a), point) - distance(grid.centre(b), point));
  return nearest;
}

/** The edge whose wall, door or window is drawn nearest to a point, if any is within `reach`. */
export function builtEdgeAt(plan: FloorPlan, point: Point, reach: number): Edge | null {
  const { walls, doorways } = outlineAt(plan, point);
  const drawn = [
    ...doorways.map(({ mark, ends }) => ({ edge: mark, points: ends })),
    ...walls.flatMap((run) => run.pieces),
  ];
  let found: Edge | null = null;
  for (const { edge, points } of drawn) {
    for (let at = 1; at < points.length; at++) {
      const gap = distanceToSegment(point, points[at - 1]!, points[at]!);
      if (gap < reach) [found, reach] = [{ row: edge.row, col: edge.col, side: edge.side }, gap];
    }
  }
  return found;
}

/** How near a drawn wall a click has to be to mean that wall, in map units. */
const WALL_REACH = 0.25;

/** The edge that a click means: that of a wall drawn there, or else the grid's nearest. */
export function edgeShownAt(plan: FloorPlan, point: Point): Edge {
  return builtEdgeAt(plan, point, WALL_REACH) ?? nearestEdge(plan.grid, point);
}

/** The line that an edge's wall is drawn as. An edge with no wall is its own line. */
export function lineShownFor(plan: FloorPlan, edge: Edge): readonly Point[] {
  const { walls } = outlineOf(plan, { row: edge.row, col: edge.col, height: 1, width: 1 });
  const piece = walls.flatMap((run) => run.pieces).findLast((each) => sameEdge(each.edge, edge));
  return piece?.points ?? edgeEnds(plan.grid, edge);
}

/** How far a drag may stray from the wall that it follows, in map units. */
const DRAG_REACH = 0.45;

/** The edges of the curved, rough and slanted walls that are drawn along a line. */
export function shapedEdgesAlong(plan: FloorPlan, from: Point, to: Point): Edge[] {
  const { walls } = outlineOf(plan, boxBetween(plan.grid.cellAt(from), plan.grid.cellAt(to)));
  const isAlong = (point: Point) => distanceToSegment(point, from, to) < DRAG_REACH;
  return walls
    .flatMap((run) => run.pieces)
    .filter(({ style, points }) => style !== 'square' && points.every(isAlong))
    .map((piece) => piece.edge);
}
