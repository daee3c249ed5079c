import type { Point } from '../../grid/cell.ts';
import { cross, crossingShare, minus, moved } from '../../grid/vector.ts';
import { createRandom } from '../../model/random.ts';
import type { Segment } from '../../plan/sight.ts';
import { allPatches, AROUND, lazily, patchIndex, type Patch } from './patches.ts';

// Lengths here are in patches.

const STROKE_GAP = 0.245;
/** How far from its patch's middle a stroke may run. */
const LONGEST_HALF = 0.9;
const SHORTEST = 0.3;

interface Stroke {
  readonly base: Point;
  readonly along: Point;
  start: number;
  end: number;
}

const endsOf = ({ base, along, start, end }: Stroke): Segment => [
  moved(base, along, start),
  moved(base, along, end),
];

/** The nearest crossings with some segments, behind a stroke's middle and ahead of it. */
function freeStretch({ base, along, start, end }: Stroke, segments: readonly Segment[]) {
  const stretch = { start: -LONGEST_HALF, end: LONGEST_HALF };
  for (const [from, to] of segments) {
    if (cross(along, minus(from, base)) * cross(along, minus(to, base)) > 0) continue;
    const at = crossingShare(base, moved(base, along, 1), from, minus(to, from));
    if (at > (start + end) / 2) stretch.end = Math.min(stretch.end, at);
    else if (at > stretch.start) stretch.start = at;
  }
  return stretch;
}

function strokesIn({ row, col, corners, luck }: Patch, fraction: () => number): Stroke[] {
  const rim = corners.map((from, at): Segment => [from, corners[(at + 1) % corners.length]!]);
  // Neighbours start a quarter or an eighth of a turn apart, so their strokes never run together.
  const angle = ([0, 2, 3, 1][(row % 2) * 2 + (col % 2)]! + 1.1 * luck) * (Math.PI / 4);
  const across = { x: -Math.sin(angle), y: Math.cos(angle) };
  return [-1.5, -0.5, 0.5, 1.5].flatMap((line) => {
    const slant = angle + 0.02 * line + 0.05 * (fraction() - 0.5);
    const base = moved({ x: 0, y: 0 }, across, line * STROKE_GAP);
    const isInside = rim.every(([from, to]) => cross(minus(to, from), minus(base, from)) > 0);
    const stroke = { base, along: { x: Math.cos(slant), y: Math.sin(slant) }, start: 0, end: 0 };
    const { start, end } = freeStretch(stroke, rim);
    return isInside ? [{ ...stroke, start: 0.85 * start, end: 0.85 * end }] : [];
  });
}

/** Strokes start inside their own patch, and then run on until they butt against a neighbour's. */
function makeBundles(): Segment[][] {
  const random = createRandom('bundles');
  const patches = allPatches();
  const bundles = patches.map((patch) => strokesIn(patch, () => random.fraction()));
  for (const { row, col, middle } of random.shuffled(patches)) {
    const others = AROUND.flatMap(({ down, across }) => {
      const index = patchIndex(row + down, col + across);
      const shift = minus(moved(patches[index]!.middle, { x: across, y: down }, 1), middle);
      return bundles[index]!.map((other) =>
        endsOf({ ...other, base: moved(other.base, shift, 1) }),
      );
    });
    for (const stroke of bundles[patchIndex(row, col)]!) {
      const { start, end } = freeStretch(stroke, others);
      stroke.start = Math.max(start, stroke.start - 0.3 - 0.15 * random.fraction());
      stroke.end = Math.min(end, stroke.end + 0.3 + 0.15 * random.fraction());
    }
  }
  const isLong = ({ start, end }: Stroke) => end - start > SHORTEST;
  return bundles.map((strokes) => strokes.filter(isLong).map(endsOf));
}

/** Each patch's hatching, counted from its middle. */
export const allBundles = lazily(makeBundles);
