import type { Point, Rect } from '../../grid/cell.ts';
import { between, distance, dot, heading, moved } from '../../grid/vector.ts';
import type { Color } from '../../model/values.ts';
import type { Sheet } from '../materials/material.ts';
import { Path } from '../path.ts';

/** A run that is about to be drawn. */
export interface Course extends Sheet {
  /** At least two points, none the same as the one before. */
  readonly line: readonly Point[];
  readonly width: number;
  /** The user's choice, in place of the usual one. */
  readonly color: Color | null;
}

/** A place on a line. `at` goes on along the line from there, and aside to the right. */
export interface Station {
  at(this: void, along: number, aside: number): Point;
}

function stationAt(point: Point, way: Point): Station {
  return {
    at: (along, aside) => ({
      x: point.x + way.x * along - way.y * aside,
      y: point.y + way.y * along + way.x * aside,
    }),
  };
}

/** Divides each leg into equal parts about `spacing` long, and gives the middle of each. */
export function spans(line: readonly Point[], spacing: number): (Station & { length: number })[] {
  return line.slice(1).flatMap((to, leg) => {
    const from = line[leg]!;
    const count = Math.max(1, Math.min(4000, Math.round(distance(from, to) / spacing)));
    return Array.from({ length: count }, (_, at) => ({
      ...stationAt(between(from, to, (at + 0.5) / count), heading(from, to)),
      length: distance(from, to) / count,
    }));
  });
}

/** Places about `spacing` apart, with one at each end and at every bend. */
export function posts(line: readonly Point[], spacing: number): Station[] {
  const all = spans(line, spacing);
  const endOf = ({ at, length }: (typeof all)[number], side: number): Station => ({
    at: (along, aside) => at(along + (side * length) / 2, aside),
  });
  return [...all.map((span) => endOf(span, -1)), endOf(all.at(-1)!, 1)];
}

/** The line that keeps a distance to the right of another, which may vary along it. */
export function beside(line: readonly Point[], aside: (index: number) => number): Point[] {
  return line.map((point, at) => {
    const arriving = at > 0 ? heading(line[at - 1]!, point) : heading(point, line[1]!);
    const leaving = line[at + 1] ? heading(point, line[at + 1]!) : arriving;
    const mitre = { x: -(arriving.y + leaving.y), y: arriving.x + leaving.x };
    return moved(point, mitre, aside(at) / Math.max(0.4, 1 + dot(arriving, leaving)));
  });
}

/** The corners of a rectangle that lies along the line, clockwise. */
export function block({ at }: Station, length: number, width: number): Point[] {
  const [along, aside] = [length / 2, width / 2];
  return [at(-along, -aside), at(along, -aside), at(along, aside), at(-along, aside)];
}

/** The first and last index of each part of a line that may pass through a rectangle. */
export function stretchesIn(
  line: readonly Point[],
  { x, y, width, height }: Rect,
): [number, number][] {
  const stretches: [number, number][] = [];
  for (let at = 1; at < line.length; at++) {
    const [a, b] = [line[at - 1]!, line[at]!];
    if (Math.max(a.x, b.x) < x || Math.min(a.x, b.x) > x + width) continue;
    if (Math.max(a.y, b.y) < y || Math.min(a.y, b.y) > y + height) continue;
    const last = stretches.at(-1);
    if (last?.[1] === at - 1) last[1] = at;
    else stretches.push([at - 1, at]);
  }
  return stretches;
}

export function linePath(line: readonly Point[]): Path {
  return new Path().polyline(line);
}

/** Where a shadow falls. */
export function cast(path: Path, drop: number): Path {
  return path.transformed([1, 0, 0, 1, drop, drop]);
}
