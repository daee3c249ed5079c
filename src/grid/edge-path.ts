import type { Point } from './cell.ts';
import { edgeEnds, edgeOf, type Edge } from './edge.ts';
import { corner, neighbours, type Grid } from './grid.ts';

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const SAME = 1e-6;

export function nearestCorner(grid: Grid, point: Point): Point {
  const cell = grid.cellAt(point);
  const corners = grid.corners.map((_, index) => corner(grid, cell, index));
  return corners.reduce((best, each) => (gap(each, point) < gap(best, point) ? each : best));
}

/** Each edge that meets at a corner, with its other end. An edge may be listed twice. */
function edgesAt(grid: Grid, at: Point): { edge: Edge; end: Point }[] {
  const cell = grid.cellAt(at);
  return [cell, ...neighbours(grid, cell)].flatMap((near) =>
    grid.corners.flatMap((_, side) => {
      const edge = edgeOf(grid, near, side);
      const [from, to] = edgeEnds(grid, edge);
      if (gap(from, at) < SAME) return [{ edge, end: to }];
      return gap(to, at) < SAME ? [{ edge, end: from }] : [];
    }),
  );
}

/** The edges from the corner nearest one point to the corner nearest another, hugging the line. */
export function edgePath(grid: Grid, from: Point, to: Point): Edge[] {
  const start = nearestCorner(grid, from);
  const goal = nearestCorner(grid, to);
  const offLine = ({ x, y }: Point) =>
    Math.abs((goal.x - start.x) * (y - start.y) - (goal.y - start.y) * (x - start.x));
  const path: Edge[] = [];
  for (let at = start; ;) {
    const left = gap(at, goal);
    const [next] = edgesAt(grid, at)
      .filter(({ end }) => gap(end, goal) < left - SAME)
      .toSorted((a, b) => offLine(a.end) - offLine(b.end));
    if (!next) return path;
    path.push(next.edge);
    at = next.end;
  }
}
