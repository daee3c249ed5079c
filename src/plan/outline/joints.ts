import type { Point } from '../../grid/cell.ts';
import {
  between,
  crossingShare,
  distance,
  dot,
  heading,
  moved,
  nearestOnSegment,
} from '../../grid/vector.ts';
import { leaving, onward, partnerOf } from './chains.ts';
import { type End, type Joint, type Network } from './network.ts';
import { crossingOf, STYLES } from './styles.ts';

// The rule of cells holds by construction. The centres of the cells round a joint enclose a patch.
// A link crosses the side of that patch once, at its crossing, and all else stays inside.

/** How much of the way from a joint to the rim of its patch a line may use. */
const ROOM = 0.999;

function patchKeeper(network: Network, joint: Joint): (point: Point) => Point {
  const sides = network.patches[joint.corner]!;
  return (point) => {
    let furthest = ROOM;
    for (const { x, y } of sides) {
      furthest = Math.max(furthest, (point.x - joint.at.x) * x + (point.y - joint.at.y) * y);
    }
    if (furthest === ROOM) return point;
    const crossing = joint.ends
      .filter(({ link }) => link.border.isWall && !link.border.isFramed)
      .map(({ link }) => crossingOf(network, link))
      .find((each) => distance(each, point) < 1e-6);
    return crossing ?? between(joint.at, point, ROOM / furthest);
  };
}

/** The direction in which a line that ends at a joint arrives there. */
function arrival(network: Network, end: End): Point {
  const { link, joint } = end;
  const here = crossingOf(network, link);
  const ahead = link.border.figure?.beside?.(joint.at);
  if (ahead && distance(here, ahead) > 0.05) return heading(here, ahead);
  const behind = onward(end.other);
  if (!behind || link.border.style === 'square') return heading(here, joint.at);
  const bend = bendOf(network, end.other, behind.other);
  const before = bend.find((point) => distance(point, here) > 1e-6) ?? bend.at(-1)!;
  return heading(before, here);
}

/** The line round a joint from one crossing to the next, with both. */
function bendOf(network: Network, from: End, to: End): Point[] {
  const { style, figure } = from.link.border;
  const [start, finish] = [crossingOf(network, from.link), crossingOf(network, to.link)];
  const points =
    figure?.bend(from, to, start, finish) ?? STYLES[style].bend(network, from, to, start, finish);
  return [start, ...points, finish];
}

/** A point on a line, and how many of the line's points come before it. */
interface Place {
  readonly point: Point;
  readonly after: number;
}

/** Where on a bend a line through a point meets it, or else the bend's nearest point to the joint. */
function meeting(bend: Point[], joint: Point, ray?: readonly [Point, Point]): Place {
  let best = { point: bend[0]!, after: 1, gap: Infinity };
  for (let after = 1; after < bend.length; after++) {
    const [from, to] = [bend[after - 1]!, bend[after]!];
    const share = ray ? crossingShare(from, to, ...ray) : NaN;
    const hits = share > -1e-6 && share < 1 + 1e-6;
    const point = hits ? between(from, to, share) : nearestOnSegment(joint, from, to);
    const gap = distance(point, joint) + (hits ? 0 : 10);
    if (gap < best.gap - 1e-9) best = { point, after, gap };
  }
  return best;
}

/** The line along which the other borders at a joint run into the line that goes through it. */
function approach(network: Network, joint: Joint): readonly [Point, Point] | undefined {
  const frame = joint.ends.find((end) => end.link.border.isFramed);
  if (frame) {
    const { x, y } = leaving(frame);
    return network.grid.kind === 'square' ? [joint.at, { x: -y, y: x }] : undefined;
  }
  const stems = joint.ends.filter((end) => !end.partner);
  const walls = stems.filter((end) => end.link.border.isWall);
  const [stem, second] = walls.length > 0 ? walls : stems;
  const isOneLine = stem && (!second || dot(leaving(stem), leaving(second)) < -0.99);
  return isOneLine ? [crossingOf(network, stem.link), arrival(network, stem)] : undefined;
}

/** Where lines that do not continue each other end. A lone slanted wall keeps its slant. */
function looseEnd(network: Network, { ends, at }: Joint): Point {
  const slanted = ends.filter(({ link }) => link.border.figure || link.border.style === 'angled');
  const [end] = slanted;
  if (!end || ends.length > 2) return at;
  const [here, direction] = [crossingOf(network, end.link), arrival(network, end)];
  const other = ends.find((each) => each !== end);
  if (!other) return nearestOnSegment(at, here, moved(here, direction, 1));
  const from = crossingOf(network, other.link);
  const ahead = moved(from, arrival(network, other), 1);
  const share = crossingShare(from, ahead, here, direction);
  return share > -1e-6 && share < 1 + 1e-6 ? between(from, ahead, share) : at;
}

/** Finds the halves of all the links at a joint. */
function shapeJoint(network: Network, joint: Joint): void {
  const { ends, at } = joint;
  if (ends.every((end) => end.link.border.style === 'square')) {
    for (const end of ends) end.half = [end.link.middle, at];
    return;
  }
  const keep = patchKeeper(network, joint);
  const framed = ends.some((end) => end.link.border.isFramed);
  let landing = framed ? at : null;
  for (const from of ends) {
    const to = partnerOf(from);
    const { style, figure } = from.link.border;
    // Built walls stay true right up to a door's frame. Rock curves toward it.
    if (!to || from.half || (framed && !figure && style !== 'angled')) continue;
    const bend = bendOf(network, from, to);
    if (ends.length === 2 && !framed && bend.length > 2) {
      // Nothing else ends here, so any point of the bend will do to part the two links.
      for (let index = 1; index < bend.length - 1; index++) bend[index] = keep(bend[index]!);
      const middle = bend.length >> 1;
      from.half = bend.slice(0, middle + 1);
      to.half = bend.slice(middle).toReversed();
      return;
    }
    const { point, after } = meeting(bend, at, approach(network, joint));
    const tail = framed ? [keep(point), at] : [keep(point)];
    from.half = [bend[0]!, ...bend.slice(1, after).map(keep), ...tail];
    to.half = [bend.at(-1)!, ...bend.slice(after, -1).toReversed().map(keep), ...tail];
    // A room's own wall is the one to end on, where a slanted wall passes as well.
    if (!landing || (!framed && !from.link.border.isSlanted)) landing = tail[0]!;
  }
  landing ??= keep(looseEnd(network, joint));
  for (const end of ends) {
    const { isFramed, style, figure } = end.link.border;
    if (isFramed) end.half = [end.link.middle, at];
    if (end.half) continue;
    const start = crossingOf(network, end.link);
    const points = figure ? [] : STYLES[style].bend(network, end, null, start, landing);
    end.half = [start, ...points.map(keep), landing];
  }
}

function halfOf(network: Network, end: End): Point[] {
  if (!end.half) shapeJoint(network, end.joint);
  return end.half!;
}

/** The line that a link is drawn as, from one of its ends to the other. */
export function lineFrom(network: Network, end: End): Point[] {
  return addLine(network, end, []);
}

/** Adds that line to the end of another. */
export function addLine(network: Network, end: End, points: Point[]): Point[] {
  const first = halfOf(network, end);
  for (let at = first.length - 1; at > 0; at--) points.push(first[at]!);
  for (const point of halfOf(network, end.other)) points.push(point);
  return points;
}
