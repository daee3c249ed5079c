import type { Point } from '../../grid/cell.ts';
import { distance, withoutStraightPoints } from '../../grid/vector.ts';
import { isMarkHidden } from '../../model/lookup.ts';
import type { Door } from '../../model/marks.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { doorwayOf } from '../../plan/outline/doorways.ts';
import { outlineOf, type WallPiece } from '../../plan/outline/outline.ts';
import { thinned } from '../../plan/outline/thin.ts';

export type Segment = readonly [Point, Point];

/** How far an exported wall may be from the drawn one, in cells. Some of 0.05 is left for rounding. */
const TOLERANCE = 0.045;

const keyOf = ({ x, y }: Point) => `${Math.round(x * 1e4)},${Math.round(y * 1e4)}`;

/** Strings pieces together, and breaks the line at each secret door. */
function stretchesOf(pieces: readonly WallPiece[]): Point[][] {
  const stretches: Point[][] = [[]];
  for (const piece of pieces) {
    if (piece.isSecretDoor) stretches.push([]);
    else stretches.at(-1)!.push(...piece.points);
  }
  return stretches.filter((points) => points.length > 0);
}

/** Starts a loop at a corner, so that no straight wall is cut in two. */
function fromCorner(points: Point[]): Point[] {
  const line = withoutStraightPoints(points);
  if (line.length < 4 || distance(line[0]!, line.at(-1)!) > 1e-9) return line;
  return withoutStraightPoints([...line.slice(1), line[1]!]);
}

/**
 * A Level's walls in map units, with a gap for each door and window. A loop repeats its start.
 * Where one wall ends on another, thinning keeps that point of both, so no light gets between.
 */
export function wallLines(plan: FloorPlan): Point[][] {
  const stretches = outlineOf(plan).walls.flatMap((run) => stretchesOf(run.pieces));
  const ends = [
    ...stretches.flatMap((points) => [points[0]!, points.at(-1)!]),
    ...portalsOf(plan).flatMap((portal) => portal.ends),
  ];
  const junctions = new Set(ends.map(keyOf));
  return stretches.map((points) => {
    const line: Point[] = [];
    let start = 0;
    points.forEach((point, at) => {
      if (at < points.length - 1 && !junctions.has(keyOf(point))) return;
      const part = withoutStraightPoints(points.slice(start, at + 1));
      for (const kept of thinned(part, TOLERANCE)) line.push(kept);
      start = at;
    });
    return fromCorner(line);
  });
}

export function wallSegments(plan: FloorPlan): Segment[] {
  return wallLines(plan).flatMap((line) => line.slice(1).map((to, at) => [line[at]!, to] as const));
}

/** Doors and windows, each with the gap that it spans. A window has no `door`. */
export function portalsOf(plan: FloorPlan): { ends: Segment; door: Door | null }[] {
  return plan.level.marks
    .filter((mark) => mark.kind === 'door' || mark.kind === 'window')
    .filter((mark) => !isMarkHidden(plan.game, mark))
    .map((mark) => ({
      ends: doorwayOf(plan, mark).ends,
      door: mark.kind === 'door' ? mark.door : null,
    }));
}
