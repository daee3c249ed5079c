import { Cover } from './cover.ts';
import type { Kind, Layout, Placement, Problem } from './problem.ts';
import { better, compareFaults, untidiness } from './rank.ts';

/** How many lattice points are sorted for each kind, over all the centres that are tried. */
const SORTING_BUDGET = 600_000;

interface Point extends Placement {
  readonly row: number;
  readonly col: number;
  /** What the device would miss, clear and leave dry here; lower is better. */
  readonly faults: readonly number[];
}

/** Adds each kind, the largest first, as the tidiest block of a lattice that wastes the least. */
export function addBlocks(problem: Problem, start: Layout): Layout {
  const largestFirst = problem.kinds
    .map(({ steps }, kind) => ({ kind, size: steps.length }))
    .toSorted((a, b) => b.size - a.size);
  return largestFirst.reduce((layout, { kind }) => addBlock(problem, layout, kind), start);
}

function addBlock(problem: Problem, start: Layout, kind: number): Layout {
  const cover = new Cover(problem, start);
  const stock = problem.kinds[kind]!;
  const spare = stock.limit - cover.used[kind]!;
  if (spare <= 0) return start;

  const lattices = latticesOf(problem, cover, kind).map((points) => ({
    points,
    faults: totalFaults(points.slice(0, spare)),
  }));
  if (lattices.length === 0) return start;
  const least = lattices.reduce(better).faults;
  const tied = lattices.filter(({ faults }) => compareFaults(faults, least) === 0);
  const budget = SORTING_BUDGET / tied.length;
  return tied
    .flatMap(({ points }) => blocksOf(points, spare, stock.radius, budget))
    .map((block) => [...start, ...block])
    .map((layout) => ({ layout, faults: [untidiness(problem, layout)] }))
    .reduce(better).layout;
}

/** The places that are worth a device, best first, for each way of tiling the plane. */
function latticesOf(problem: Problem, cover: Cover, kind: number): Point[][] {
  const stock = problem.kinds[kind]!;
  const lattices = new Map<number, Point[]>();
  for (const place of stock.places) {
    const gain = cover.gain(kind, place);
    if (!cover.vacant[place] || 2 * gain < stock.reach.length) continue;
    const row = Math.floor(place / problem.box.width);
    const col = place % problem.box.width;
    const faults = [-gain, ...upkeep(problem, stock, place)];
    for (const phase of phasesOf(stock, row, col)) {
      if (!lattices.has(phase)) lattices.set(phase, []);
      lattices.get(phase)!.push({ kind, place, row, col, faults });
    }
  }
  return [...lattices.values()].map((points) =>
    points.toSorted((a, b) => compareFaults(a.faults, b.faults)),
  );
}

/** Pluses tile the plane along two mirrored diagonals. All else is set in rows and columns. */
function phasesOf({ reach, radius }: Kind, row: number, col: number): number[] {
  if (reach.length === 4 && radius === 1) return [(col + 2 * row) % 5, 5 + ((col + 3 * row) % 5)];
  const pitch = 2 * radius + 1;
  return [(row % pitch) * pitch + (col % pitch)];
}

/** The clearing that a device here takes, and the crops that it serves, negated. */
export function upkeep({ wanted, clearing, planted }: Problem, kind: Kind, place: number) {
  let work = wanted[place] ? 0 : clearing[place]!;
  let crops = 0;
  for (const step of kind.steps) {
    if (!wanted[place + step]) continue;
    work += clearing[place + step]!;
    crops += planted[place + step]!;
  }
  return [work, 0 - crops];
}

function totalFaults(points: readonly Point[]): number[] {
  return [0, 1, 2].map((at) => points.reduce((sum, { faults }) => sum + faults[at]!, 0));
}

/** Ways to take `count` of the best points: those that tie for last are taken round a centre. */
function blocksOf(points: readonly Point[], count: number, radius: number, budget: number) {
  const last = points[count - 1];
  if (!last) return [points];
  const sure = points.filter(({ faults }) => compareFaults(faults, last.faults) < 0);
  const tied = points
    .filter(({ faults }) => compareFaults(faults, last.faults) === 0)
    .toSorted((a, b) => a.place - b.place);
  const stride = Math.ceil((2 * tied.length * points.length) / budget);
  const centres = points.filter((_, at) => at % stride === 0);
  // A block with an even side is centred between points.
  return centres.flatMap(({ row, col }) =>
    [0, radius + 0.5].map((shift) => [
      ...sure,
      ...nearest(tied, row + shift, col + shift, count - sure.length),
    ]),
  );
}

/** By square rings, and within a ring from the top, so that the rows taken are whole. */
function nearest(points: readonly Point[], row: number, col: number, count: number): Point[] {
  const keys = new Float64Array(points.length);
  points.forEach((point, at) => {
    const ring = 2 * Math.max(Math.abs(point.row - row), Math.abs(point.col - col));
    keys[at] = ring * points.length + at;
  });
  return Array.from(keys.toSorted().subarray(0, count), (key) => points[key % points.length]!);
}
