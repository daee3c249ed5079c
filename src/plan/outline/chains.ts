import { cross, dot, heading, minus } from '../../grid/vector.ts';
import type { WallStyle } from '../../model/records.ts';
import type { End } from './network.ts';

/** A wall between Rooms of two styles takes the one that is later here. */
export const PRECEDENCE: readonly WallStyle[] = ['rough', 'square', 'angled', 'round'];

/** The direction in which a link leaves the joint at one of its ends. */
export const leaving = (end: End) => heading(end.joint.at, end.link.middle);

/** How well two links continue each other. At zero they do not. */
function affinity(a: End, b: End): number {
  const [first, second] = [a.link.border, b.link.border];
  if (first.style !== second.style || first.figure !== second.figure) return 0;
  const solid = Number(first.isWall || first.isFramed) + Number(second.isWall || second.isFramed);
  const straight = dot(leaving(a), leaving(b)) < -0.99;
  return (
    1 +
    (first.figure ? 100 : 0) +
    20 * solid +
    (straight ? 10 : 0) +
    PRECEDENCE.indexOf(first.style)
  );
}

function join(a: End, b: End): void {
  a.partner = b;
  b.partner = a;
}

/** Where several borders meet, one line goes through the joint and the others end on it. */
function pairBest(ends: readonly End[]): void {
  if (ends.length === 0 || ends[0]!.partner) return;
  if (ends.length === 2) {
    const [first, second] = [ends[0]!.link.border, ends[1]!.link.border];
    if (first.style === second.style && first.figure === second.figure) join(ends[0]!, ends[1]!);
    return;
  }
  let best: [End, End] | null = null;
  let most = 0;
  for (const [index, a] of ends.entries()) {
    for (const b of ends.slice(index + 1)) {
      const score = affinity(a, b);
      if (score > most) [best, most] = [[a, b], score];
    }
  }
  if (best) join(...best);
}

/** Settles a joint where two floors touch only at their corners: each keeps its own line. */
export function pairApart(pairs: readonly (readonly [End, End])[]): void {
  if (!pairs.every(([a, b]) => affinity(a, b) > 0)) return;
  for (const [a, b] of pairs) join(a, b);
}

const isSlanted = (end: End) => end.link.border.isSlanted;

export function partnerOf(end: End): End | null {
  const { joint } = end;
  if (!joint.paired) {
    joint.paired = true;
    const { ends } = joint;
    if (!ends.some(isSlanted)) pairBest(ends);
    else {
      pairBest(ends.filter(isSlanted));
      pairBest(ends.filter((each) => !isSlanted(each)));
    }
  }
  return end.partner;
}

/** Goes on along the line: the far end of the link that follows this end. */
export function onward(end: End | null): End | null {
  return (end && partnerOf(end)?.other) ?? null;
}

/** How the line turns as it goes on through this end: 1 clockwise, -1 anticlockwise, or 0. */
export function turnAt(end: End | null): number {
  const partner = end && partnerOf(end);
  if (!end || !partner) return 0;
  const { at } = end.joint;
  const turn = cross(minus(partner.link.middle, at), minus(end.link.middle, at));
  return Math.abs(turn) < 1e-6 ? 0 : Math.sign(turn);
}
