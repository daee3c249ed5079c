import type { Point } from '../../grid/cell.ts';
import { distanceToSegment } from '../../grid/vector.ts';

/** A curve seldom comes back to a chord once this many points in a row have left it. */
const PATIENCE = 3;

/**
 * The fewest of a line's points that keep it within `tolerance` of where it was: the shortest way
 * from end to end by chords that all the points between stay near.
 */
export function thinned(points: readonly Point[], tolerance: number): Point[] {
  const steps = points.map((_, at) => (at === 0 ? 0 : Infinity));
  const previous = points.map(() => -1);
  const fits = (from: number, to: number) => {
    for (let at = from + 1; at < to; at++) {
      if (distanceToSegment(points[at]!, points[from]!, points[to]!) > tolerance) return false;
    }
    return true;
  };
  for (let from = 0; from < points.length; from++) {
    for (let to = from + 1, misses = 0; to < points.length && misses < PATIENCE; to++) {
      if (steps[to]! <= steps[from]! + 1) continue;
      if (fits(from, to)) [steps[to], previous[to], misses] = [steps[from]! + 1, from, 0];
      else misses++;
    }
  }
  const kept: Point[] = [];
  for (let at = points.length - 1; at >= 0; at = previous[at]!) kept.push(points[at]!);
  return kept.toReversed();
}
