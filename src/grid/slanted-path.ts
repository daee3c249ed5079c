import { boxBetween, growBox, type Point } from './cell.ts';
import type { Edge } from './edge.ts';
import type { Grid } from './grid.ts';
import { crossingShare, distanceToSegment, heading, minus, moved } from './vector.ts';

/** An edge, and how far from the centre of its own cell to that of the other a line passes. */
export interface SlantedEdge extends Edge {
  readonly slant: number;
}

/** A line that would pass through the centres of cells is moved this far to one side of them. */
const NUDGE = 0.004;

/** The edges between the cells that a straight line divides. */
export function slantedPath(grid: Grid, from: Point, to: Point): SlantedEdge[] {
  const along = heading(from, to);
  // The side is the same whichever end the line is drawn from.
  const way = Math.sign(along.x) || Math.sign(along.y);
  const aside = { x: along.y * way, y: -along.x * way };
  const [start, end] = [moved(from, aside, NUDGE), moved(to, aside, NUDGE)];
  const box = growBox(boxBetween(grid.cellAt(from), grid.cellAt(to)), 1);
  const near = Math.max(grid.cellWidth, grid.cellHeight);
  const edges: SlantedEdge[] = [];
  for (let row = box.row; row < box.row + box.height; row++) {
    for (let col = box.col; col < box.col + box.width; col++) {
      if (distanceToSegment(grid.centre({ row, col }), from, to) > 1.5 * near) continue;
      for (let side = 0; side < grid.sides / 2; side++) {
        const [a, b] = [grid.centre({ row, col }), grid.centre(grid.neighbour({ row, col }, side))];
        const slant = crossingShare(a, b, start, along);
        const progress = crossingShare(start, end, a, minus(b, a));
        if (slant > 0 && slant < 1 && progress > 0 && progress < 1) {
          edges.push({ row, col, side, slant: Math.round(slant * 1e6) / 1e6 });
        }
      }
    }
  }
  return edges;
}
