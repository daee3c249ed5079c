import type { Box, Point } from '../../grid/cell.ts';
import { edgeKey, type Edge } from '../../grid/edge.ts';
import type { SlantedEdge } from '../../grid/slanted-path.ts';

export type Segment = readonly [Point, Point];

/** How far from a grid line a wall may stand and still be on it, in cells. */
const SLACK = 0.2;
const [EAST, SOUTH] = [0, 1];

/** The part of a segment that is on the map. A cropped export keeps the whole original's walls. */
export function clipSegment([from, to]: Segment, { width, height }: Box): Segment | null {
  let [first, last] = [0, 1];
  for (const [axis, size] of [
    ['x', width],
    ['y', height],
  ] as const) {
    const span = to[axis] - from[axis];
    if (span === 0 && (from[axis] < -SLACK || from[axis] > size + SLACK)) return null;
    if (span === 0) continue;
    const shares = [-SLACK, size + SLACK].map((limit) => (limit - from[axis]) / span);
    first = Math.max(first, Math.min(...shares));
    last = Math.min(last, Math.max(...shares));
  }
  const at = (share: number) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  const isWhole = first === 0 && last === 1;
  const length = Math.hypot(to.x - from.x, to.y - from.y) * (last - first);
  return length > (isWhole ? 0 : 2 * SLACK) ? [at(first), at(last)] : null;
}

interface Cover {
  readonly edge: Edge;
  /** How much of the edge's length the segment runs along. */
  readonly share: number;
}

/** The cell edges that a segment runs along, or null if it does not follow a grid line. */
export function edgesAlong([from, to]: Segment): Cover[] | null {
  const isUpright = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const [along, across] = isUpright ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const line = Math.round(from[across]);
  if ([from, to].some((end) => Math.abs(end[across] - line) > SLACK)) return null;
  const [start, end] = [Math.min(from[along], to[along]), Math.max(from[along], to[along])];
  const covers: Cover[] = [];
  for (let at = Math.floor(start); at < end; at++) {
    const edge = isUpright
      ? { row: at, col: line - 1, side: EAST }
      : { row: line - 1, col: at, side: SOUTH };
    covers.push({ edge, share: Math.min(end, at + 1) - Math.max(start, at) });
  }
  return covers;
}

/** The edges of which the segments together cover at least half. */
export function coveredEdges(covers: Iterable<Cover>): Edge[] {
  const sums = new Map<number, Cover>();
  for (const { edge, share } of covers) {
    const key = edgeKey(edge.row, edge.col, edge.side);
    sums.set(key, { edge, share: share + (sums.get(key)?.share ?? 0) });
  }
  return [...sums.values()].filter(({ share }) => share >= 0.5).map(({ edge }) => edge);
}

/** Every point is moved by this, so that no line passes exactly through the centre of a cell. */
const NUDGE = { x: 0.0013, y: 0.0007 };

/**
 * The edges between the cells whose centres a segment parts. Segments that meet leave no gap, however
 * short they are, so a ring of them closes.
 */
export function edgesCrossed(segment: Segment): SlantedEdge[] {
  const fromCentres = ({ x, y }: Point) => ({ x: x + NUDGE.x - 0.5, y: y + NUDGE.y - 0.5 });
  const [from, to] = [fromCentres(segment[0]), fromCentres(segment[1])];
  const edges: SlantedEdge[] = [];
  for (const [along, across] of [
    ['y', 'x'],
    ['x', 'y'],
  ] as const) {
    const [start, end] = [Math.min(from[along], to[along]), Math.max(from[along], to[along])];
    for (let line = Math.floor(start) + 1; line <= end; line++) {
      const share = (line - from[along]) / (to[along] - from[along]);
      const at = from[across] + share * (to[across] - from[across]);
      const cell = Math.floor(at);
      const edge =
        along === 'y'
          ? { row: line, col: cell, side: EAST }
          : { row: cell, col: line, side: SOUTH };
      edges.push({ ...edge, slant: Math.round((at - cell) * 1e6) / 1e6 });
    }
  }
  return edges;
}
