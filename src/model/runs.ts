import * as v from 'valibot';
import type { Point } from '../grid/cell.ts';
import { between, distance, distanceToSegment } from '../grid/vector.ts';
import { pointSchema, real, type Data } from './values.ts';

export const RUN_KINDS = [
  'bridge',
  'fence',
  'curtain',
  'rail',
  'low-wall',
  'river',
  'road',
  'trail',
] as const;
export type RunKind = (typeof RUN_KINDS)[number];

export const MIN_RUN_WIDTH = 0.02;
export const MAX_RUN_WIDTH = 8;
export const MAX_RUN_POINTS = 2000;

/** Something long that is drawn by dragging. */
export const runSchema = v.strictObject({
  type: v.literal('run'),
  kind: v.picklist(RUN_KINDS),
  /** In map units. */
  width: v.pipe(real, v.minValue(MIN_RUN_WIDTH), v.maxValue(MAX_RUN_WIDTH)),
  /** Where it starts, bends and ends, as shares of its box measured from the middle. */
  points: v.pipe(v.array(pointSchema), v.maxLength(MAX_RUN_POINTS)),
});

interface RunFacts {
  readonly title: string;
  /** Its usual width, in map units. */
  readonly width: number;
  /** Lower ones are drawn first, and all before other items: a bridge crosses a road's river. */
  readonly depth: number;
  /** How far it strays from side to side. One that does not goes straight from bend to bend. */
  readonly swing?: number;
}

export const RUNS: Readonly<Record<RunKind, RunFacts>> = {
  bridge: { title: 'Bridge', width: 1.2, depth: -2 },
  fence: { title: 'Fence', width: 0.2, depth: -1 },
  curtain: { title: 'Curtain', width: 0.24, depth: -1 },
  rail: { title: 'Rail', width: 0.14, depth: -1 },
  'low-wall': { title: 'Low wall', width: 0.3, depth: -1 },
  river: { title: 'River', width: 0.17, depth: -5, swing: 0.16 },
  road: { title: 'Road', width: 0.065, depth: -3, swing: 0.05 },
  trail: { title: 'Trail', width: 0.036, depth: -4, swing: 0.07 },
};

type Run = Data<typeof runSchema>;

/** The points that a run was drawn through, in a box round the origin. None if it has no length. */
export function uprightCorners({ points }: Run, box: { width: number; height: number }): Point[] {
  const corners = points
    .map(({ x, y }) => ({ x: x * box.width, y: y * box.height }))
    .filter((point, at, all) => at === 0 || distance(point, all[at - 1]!) > 1e-6);
  return corners.length < 2 ? [] : corners;
}

/** The middle line of a run in a box round the origin. */
export function uprightLine(run: Run, box: { width: number; height: number }): Point[] {
  const corners = uprightCorners(run, box);
  const { swing } = RUNS[run.kind];
  return swing && corners.length > 0
    ? smoothed(smoothed(meandering(smoothed(corners), swing)))
    : corners;
}

/** Swings from side to side by the distance from the source, so it keeps its bends when moved. */
function meandering(points: readonly Point[], swing: number): Point[] {
  const result = [points[0]!];
  let gone = 0;
  points.slice(1).forEach((to, at) => {
    const from = points[at]!;
    const length = distance(from, to);
    const steps = Math.min(200, Math.ceil(length / 0.26 - 0.01));
    for (let step = 0; step < steps; step++) {
      const share = (step + 0.5) / steps;
      const along = gone + share * length;
      const aside =
        (swing *
          (0.55 * Math.sin(along * 5.3 + 2 * Math.sin(along * 1.3)) +
            0.6 * Math.sin(along * 2.3))) /
        length;
      const { x, y } = between(from, to, share);
      result.push({ x: x - (to.y - from.y) * aside, y: y + (to.x - from.x) * aside });
    }
    gone += length;
  });
  return [...result, points.at(-1)!];
}

/** Cuts every corner, and keeps both ends. */
function smoothed(points: readonly Point[]): Point[] {
  const cuts = points
    .slice(1)
    .flatMap((to, at) => [0.25, 0.75].map((share) => between(points[at]!, to, share)));
  return [points[0]!, ...cuts.slice(1, -1), points.at(-1)!];
}

export function distanceToLine(point: Point, line: readonly Point[]): number {
  let nearest = Infinity;
  for (let at = 1; at < line.length; at++) {
    nearest = Math.min(nearest, distanceToSegment(point, line[at - 1]!, line[at]!));
  }
  return nearest;
}
