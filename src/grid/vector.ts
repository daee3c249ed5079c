import type { Point } from './cell.ts';

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
/** Positive where `b` points clockwise of `a`, as seen on the map. */
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The point that is `share` of the way from one point to another. */
export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function moved(from: Point, direction: Point, times: number): Point {
  return { x: from.x + direction.x * times, y: from.y + direction.y * times };
}

/** The direction from one point to another, one unit long. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** How far along the line from `from` to `to` another line crosses it. Not finite if parallel. */
export function crossingShare(from: Point, to: Point, through: Point, direction: Point): number {
  return cross(minus(through, from), direction) / cross(minus(to, from), direction);
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const along = minus(to, from);
  const share = dot(minus(point, from), along) / (dot(along, along) || 1);
  return between(from, to, Math.max(0, Math.min(1, share)));
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  return distance(point, nearestOnSegment(point, from, to));
}

/** The same line without the points that repeat, or that lie straight between their neighbours. */
export function withoutStraightPoints(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  // Every wall passes through here, so this allocates nothing.
  for (const point of points) {
    const last = kept.length > 0 ? kept[kept.length - 1]! : null;
    if (last) {
      const nextX = point.x - last.x;
      const nextY = point.y - last.y;
      if (Math.abs(nextX) + Math.abs(nextY) < 1e-9) continue;
      const before = kept.length > 1 ? kept[kept.length - 2]! : last;
      const stepX = last.x - before.x;
      const stepY = last.y - before.y;
      const isInLine = Math.abs(stepX * nextY - stepY * nextX) < 1e-9;
      if (isInLine && stepX * nextX + stepY * nextY > 0) kept.pop();
    }
    kept.push(point);
  }
  return kept;
}
