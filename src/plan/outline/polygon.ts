import type { Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { between, crossingShare, distance, moved } from '../../grid/vector.ts';
import type { Gate } from './rim.ts';
import { Straightener, type Line } from './straight.ts';

/** Where a polygon passes through one gate of a rim. */
export interface Passage {
  /** From the inner centre to the outer. */
  readonly share: number;
  /** The polygon's corner, if it has one before the next gate. */
  readonly corner: Point | null;
}

/** The longest tread, in cells, of steps that are read as a slope. */
const MAX_TREAD = 8;
/** In radians. */
const NEARLY_PARALLEL = 0.12;
const ROUND_ANGLE = Math.PI / 12;
/**
 * A side that misses its gates' middles costs more than two that do not, so octagons are exact.
 * In a hallway it costs less, and length is rewarded, so that one at an odd angle has no bend.
 */
const COST = { exact: 1, cut: 1.15, inexact: 2.2, hallway: 1.6, length: 2, strain: 0.1 };
/** In gates. */
const SMALLEST_OCTAGON = 16;

/**
 * Which gates are followed by a corner that has to stay. On squares those are all corners but the
 * steps of a slope: two or more risers of one cell that climb the same way. In a hallway, or
 * a shape that has odd slopes anyway, one riser in a long wall is a slope too.
 */
function fixedCorners(grid: Grid, gates: readonly Gate[], isFreeform: boolean): boolean[] {
  if (grid.kind === 'hex') return gates.map(() => false);
  const sideAt = (at: number) => gates[(at + 2 * gates.length) % gates.length]!.side;
  const isRiser = (at: number) =>
    sideAt(at - 1) === sideAt(at + 1) && sideAt(at - 1) !== sideAt(at);
  const isFollowed = (at: number, way: number) => {
    let next = at + way;
    if (isRiser(next)) return true;
    while (sideAt(next) === sideAt(at + way) && Math.abs(next - at) <= MAX_TREAD) next += way;
    return isRiser(next) && sideAt(next) === sideAt(at);
  };
  const isJog = (at: number) =>
    sideAt(at - 2) === sideAt(at - 1) && sideAt(at + 2) === sideAt(at + 1);
  const slopes = gates.map(
    (_, at) =>
      isRiser(at) && (isFollowed(at, 1) || isFollowed(at, -1) || (isFreeform && isJog(at))),
  );
  return gates.map(
    (_, at) => sideAt(at) !== sideAt(at + 1) && !slopes[at] && !slopes[(at + 1) % gates.length],
  );
}

/** For each gate, how many gates from there on one straight side can pass through. */
function longestSides(lines: Straightener, fixed: readonly boolean[]): number[] {
  let last = 0;
  return fixed.map((_, first) => {
    last = Math.max(last, first);
    const canGoOn = () =>
      !fixed[last % fixed.length] &&
      last - first + 2 < fixed.length &&
      (lines.strain(first, last + 1) < 1e-6 || lines.line(first, last + 1));
    while (canGoOn()) last++;
    return last - first + 1;
  });
}

function costOf(lines: Straightener, first: number, last: number, isHallway: boolean): number {
  const turnsAfter = (at: number) => lines.gate(at).side !== lines.gate(at + 1).side;
  const strain = lines.strain(first, last);
  // Chamfers that took half of each flat side would make the smallest octagon a diamond.
  if (lines.count <= SMALLEST_OCTAGON && !turnsAfter(last)) return 2 * COST.inexact;
  // A true side is not tilted just to take in a gate or two at its ends.
  if (strain > 1e-6 && last - first > 6 && lines.strain(first + 2, last - 2) < 1e-6)
    return Infinity;
  const reward = isHallway ? COST.length * ((last - first + 1) / lines.count) ** 2 : 0;
  if (strain > 1e-6)
    return (isHallway ? COST.hallway : COST.inexact) + COST.strain * strain - reward;
  // Any two middles are in line, which is no reason to cut the corner between them.
  return last === first + 1 && turnsAfter(first) ? COST.cut : COST.exact - reward;
}

/** The first gate of each side of the cheapest polygon that has a side starting at `origin`. */
function cheapestSides(
  lines: Straightener,
  longest: readonly number[],
  origin: number,
  isHallway: boolean,
): number[] {
  const count = longest.length;
  const costs = new Float64Array(count + 1).fill(Infinity, 1);
  const previous = new Int32Array(count + 1);
  for (let from = 0; from < count; from++) {
    const first = origin + from;
    for (let to = from + 1; to <= Math.min(count, from + longest[first % count]!); to++) {
      const cost = costs[from]! + costOf(lines, first, origin + to - 1, isHallway);
      if (cost < costs[to]! - 1e-7) [costs[to], previous[to]] = [cost, from];
    }
  }
  const starts: number[] = [];
  for (let at = count; at > 0; at = previous[at]!) starts.push(origin + previous[at]!);
  return starts.toReversed();
}

function meetingOf(a: Line, b: Line): Point {
  const ahead = moved(a.through, a.direction, 1);
  return between(a.through, ahead, crossingShare(a.through, ahead, b.through, b.direction));
}

/** The first and last gate of each side. */
function spansOf(
  lines: Straightener,
  fixed: readonly boolean[],
  isHallway: boolean,
): [number, number][] {
  const longest = longestSides(lines, fixed);
  let starts = cheapestSides(lines, longest, fixed.indexOf(true) + 1, isHallway);
  // A rim with no fixed corner may have been started in the middle of a side.
  if (!fixed.includes(true)) {
    starts = cheapestSides(lines, longest, starts[starts.length >> 1]! % fixed.length, isHallway);
  }
  return starts.map((first, at) => [first, (starts[at + 1] ?? starts[0]! + fixed.length) - 1]);
}

/** Cells leave a side's angle a little open. Sides that are nearly parallel are made so. */
function sidesOf(lines: Straightener, spans: readonly [number, number][]): (Line | null)[] {
  const sides = spans.map((span) => lines.line(...span));
  const angles = sides.map((side) => (side ? Math.atan2(side.direction.y, side.direction.x) : NaN));
  return spans.map(([first, last], index) => {
    if (lines.strain(first, last) < 1e-6) return sides[index]!;
    const angle = angles[index]!;
    let [turn, weight] = [0, 0];
    spans.forEach(([from, to], other) => {
      const apart = Math.asin(Math.sin(2 * (angles[other]! - angle))) / 2;
      if (!(Math.abs(Math.sin(angles[other]! - angle)) < NEARLY_PARALLEL)) return;
      turn += apart * (to - from) ** 2;
      weight += (to - from) ** 2;
    });
    const shared = angle + turn / weight;
    const round = Math.round(shared / ROUND_ANGLE) * ROUND_ANGLE;
    const wanted = Math.abs(round - shared) < NEARLY_PARALLEL / 3 ? round : shared;
    return lines.line(first, last, wanted) ?? sides[index]!;
  });
}

/** A polygon of few straight sides that passes through every gate of a rim. */
export function fitPolygon(grid: Grid, gates: readonly Gate[], isHallway: boolean): Passage[] {
  const count = gates.length;
  const lines = new Straightener(gates);
  let spans = spansOf(lines, fixedCorners(grid, gates, isHallway), isHallway);
  if (grid.kind === 'square' && !isHallway && spans.some((span) => lines.strain(...span) > 1e-6)) {
    spans = spansOf(lines, fixedCorners(grid, gates, true), false);
  }
  const sides = sidesOf(lines, spans);
  const starts = spans.map(([first]) => first);
  const ends = spans.map(([, last]) => last + 1);
  const shareOf = (at: number, line: Line | null | undefined) => {
    const { inside, outside } = lines.gate(at);
    return line ? crossingShare(inside, outside, line.through, line.direction) : 0.5;
  };
  const shares = gates.map(() => 0.5);
  const corners = gates.map((): Point | null => null);
  sides.forEach((side, index) => {
    for (let at = starts[index]!; at < ends[index]!; at++) shares[at % count] = shareOf(at, side);
  });
  sides.forEach((side, index) => {
    const following = (index + 1) % sides.length;
    const next = sides[following];
    if (!side || !next) return;
    const corner = meetingOf(side, next);
    const gapAfter = (at: number) => distance(corner, lines.gate(at).corner);
    const canTake = (at: number, line: Line) => Math.abs(shareOf(at, line) - 0.5) < 0.49;
    // Two sides may meet a gate or two from where one was to take over from the other.
    let last = ends[index]! - 1;
    const limit = last + ends[following]! - starts[following]!;
    while (last + 1 < limit && gapAfter(last + 1) < gapAfter(last) && canTake(last + 1, side)) {
      last++;
      shares[last % count] = shareOf(last, side);
    }
    while (last > starts[index]! && gapAfter(last - 1) < gapAfter(last) && canTake(last, next)) {
      shares[last % count] = shareOf(last, next);
      last--;
    }
    if (gapAfter(last) < 1.2) corners[last % count] = corner;
  });
  return shares.map((share, at) => ({ share, corner: corners[at]! }));
}
