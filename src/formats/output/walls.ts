import { edgeLines } from '../../draw/edge-lines.ts';
import type { Point } from '../../grid/cell.ts';
import { edgeEnds } from '../../grid/edge.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { isMarkHidden, levelBox } from '../../model/lookup.ts';
import type { Door } from '../../model/marks.ts';

export type Segment = readonly [Point, Point];

/** A Level's walls in map units. Those in line are one segment, and every mark leaves a gap. */
export function wallSegments(plan: FloorPlan): Segment[] {
  const walls = edgeLines(plan.grid, levelBox(plan.level), (row, col, side) =>
    plan.edgeAt(row, col, side) === 'wall' ? 'wall' : null,
  );
  const segments: Segment[] = [];
  let from: Point = { x: 0, y: 0 };
  walls.get('wall')?.trace({
    moveTo: (x, y) => (from = { x, y }),
    lineTo: (x, y) => segments.push([from, (from = { x, y })]),
    bezierCurveTo() {},
    closePath() {},
  });
  return segments;
}

/** Doors and windows, each with the gap that it spans. A window has no `door`. */
export function portalsOf(plan: FloorPlan): { ends: Segment; door: Door | null }[] {
  return plan.level.marks
    .filter((mark) => mark.kind === 'door' || mark.kind === 'window')
    .filter((mark) => !isMarkHidden(plan.game, mark))
    .map((mark) => ({
      ends: edgeEnds(plan.grid, mark),
      door: mark.kind === 'door' ? mark.door : null,
    }));
}

/** Strings segments that meet into as few lines as one pass finds. A loop repeats its start. */
export function polylines(segments: readonly Segment[]): Point[][] {
  const keyOf = ({ x, y }: Point) => `${Math.round(x * 1000)},${Math.round(y * 1000)}`;
  const meeting = new Map<string, Segment[]>();
  for (const segment of segments) {
    for (const key of segment.map(keyOf)) meeting.set(key, [...(meeting.get(key) ?? []), segment]);
  }
  const unused = new Set(segments);
  function follow(start: Point): Point[] {
    const points = [start];
    for (let key = keyOf(start); ; key = keyOf(points.at(-1)!)) {
      const next = meeting.get(key)!.find((segment) => unused.delete(segment));
      if (!next) return points;
      points.push(keyOf(next[0]) === key ? next[1] : next[0]);
    }
  }
  const lines: Point[][] = [];
  for (const segment of unused) {
    unused.delete(segment);
    const onward = follow(segment[1]);
    lines.push([...follow(segment[0]).toReversed(), ...onward]);
  }
  return lines;
}
