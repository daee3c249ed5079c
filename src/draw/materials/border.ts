import type { Box, Point, Rect } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { growRect } from '../../grid/rect.ts';
import { between, distance } from '../../grid/vector.ts';
import { contourOf } from '../../plan/outline/contour.ts';
import type { EdgeStyle, Patch } from './material.ts';
import { noise } from './noise.ts';

/** Each wave pushes the border about by up to half its height, once in each length. */
type Wave = readonly [length: number, height: number];

const EDGES: Record<Exclude<EdgeStyle, 'straight'>, { step: number; waves: readonly Wave[] }> = {
  wavy: {
    step: 0.125,
    waves: [
      [1.7, 0.3],
      [0.55, 0.22],
    ],
  },
  frayed: {
    step: 0.0625,
    waves: [
      [1.7, 0.3],
      [0.47, 0.2],
      [0.13, 0.11],
    ],
  },
  rugged: {
    step: 0.045,
    waves: [
      [1.7, 0.3],
      [0.45, 0.3],
      [0.15, 0.1],
    ],
  },
  jagged: {
    step: 0.25,
    waves: [
      [1.7, 0.3],
      [0.29, 0.24],
    ],
  },
};

type Loops = Patch['border'];

/** How far a border may lie outside its cells, in map units. */
export const STRAY = 0.55;

/** The loops round a set of cells, which are right inside the box and for a cell beyond it. */
export function ringsRound(
  grid: Grid,
  box: Box,
  has: (row: number, col: number) => boolean,
  style: EdgeStyle,
): Loops {
  return contourOf(grid, box, has, style === 'straight' ? 'angled' : 'round').rings;
}

/** Nothing that follows a border shows further from it than this, in map units. */
const DETAIL_REACH = 1.9;

/**
 * The same loops, pushed about by whichever waves can be seen at this many pixels per cell. Far from
 * what is `seen` they stay coarse.
 */
export function roughened(rings: Loops, style: EdgeStyle, scale: number, seen?: Rect): Loops {
  if (style === 'straight') return rings;
  const { step, waves } = EDGES[style];
  const near = seen && growRect(seen, DETAIL_REACH);
  const shown = waves.filter(([, height]) => height * scale > 1.5);
  return rings.map((ring) =>
    divided(ring, Math.max(step, 2.5 / scale), near).map(({ x, y }) => {
      const point = { x, y };
      for (const [length, height] of shown) {
        point.x += (noise(x / length, y / length, 1) - 0.5) * height;
        point.y += (noise(x / length, y / length, 2) - 0.5) * height;
      }
      return point;
    }),
  );
}

/**
 * The shares of the way along a line at which it passes marks that are `step` apart. The marks are
 * counted from the origin, so a long line gives the same points wherever it was cut off.
 */
export function marksAlong(from: Point, to: Point, step: number): number[] {
  const length = distance(from, to);
  const start = (from.x * (to.x - from.x) + from.y * (to.y - from.y)) / length / step;
  const shares: number[] = [];
  for (let mark = Math.ceil(start - 0.499) + 0.499; mark < start + length / step; mark++) {
    shares.push(((mark - start) * step) / length);
  }
  return shares;
}

/** Whether a line lies wholly to one side of a rectangle. */
export function passesBy({ x, y, width, height }: Rect, a: Point, b: Point): boolean {
  return (
    Math.max(a.x, b.x) < x ||
    Math.max(a.y, b.y) < y ||
    Math.min(a.x, b.x) > x + width ||
    Math.min(a.y, b.y) > y + height
  );
}

function divided(ring: readonly Point[], step: number, near?: Rect): Point[] {
  return ring.flatMap((from, at) => {
    const to = ring[(at + 1) % ring.length]!;
    if (distance(from, to) < 1.5 * step || (near && passesBy(near, from, to))) return [from];
    const shares = marksAlong(from, to, step);
    const margin = (0.4 * step) / distance(from, to);
    const inner = shares.filter((share) => share > margin && share < 1 - margin);
    return [from, ...inner.map((share) => between(from, to, share))];
  });
}
