import { Cover } from './cover.ts';
import type { Layout, Problem } from './problem.ts';

export interface Ranked {
  readonly layout: Layout;
  readonly served: number;
  /** Targets that are neither served nor stood on. */
  readonly missed: number;
  /** Precious tiles that are stood on. */
  readonly lost: number;
  /** Faults, gravest first: the first that differs decides between two layouts. */
  readonly faults: readonly number[];
}

export function compareFaults(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((fault, index) => fault !== b[index]);
  return at < 0 ? 0 : a[at]! - b[at]!;
}

/** The first of two that are equally good. */
export function better<T extends Pick<Ranked, 'faults'>>(a: T, b: T): T {
  return compareFaults(b.faults, a.faults) < 0 ? b : a;
}

export function rank(problem: Problem, layout: Layout): Ranked {
  const { depth } = new Cover(problem, layout);
  let missed = 0;
  let clearing = 0;
  let planted = 0;
  let lost = 0;
  for (const target of problem.targets) {
    if (depth[target] === 0) missed++;
    else {
      clearing += problem.clearing[target]!;
      planted += problem.planted[target]!;
    }
  }
  for (const { place } of layout) {
    lost += problem.precious[place]!;
    if (!problem.wanted[place]) clearing += problem.clearing[place]!;
  }
  const served = problem.targets.length - missed - lost;
  const moves = countMoves(problem, layout);
  const aims = {
    most: [-served, moves, layout.length],
    fewest: [missed, layout.length, lost, moves],
    spared: [missed, lost, layout.length, moves],
  };
  const faults = [...aims[problem.aim], clearing, -planted, untidiness(problem, layout)];
  return { layout, served, missed, lost, faults };
}

/** Carrying a device from one place to another is one move, as is setting down or picking up. */
function countMoves({ kinds }: Problem, layout: Layout): number {
  return kinds.reduce((moves, { homePlaces }, kind) => {
    const own = layout.filter((placement) => placement.kind === kind);
    const staying = own.filter(({ place }) => homePlaces.has(place)).length;
    return moves + Math.max(own.length, homePlaces.size) - staying;
  }, 0);
}

/** A tile of distance from the spot matters this much beside a tile of a layout's extent. */
const DISTANCE_WEIGHT = 0.5;

/** Low for one squarish block, in few rows and columns, near the spot. */
export function untidiness({ box, spot }: Problem, layout: Layout): number {
  if (layout.length === 0) return 0;
  const rows = spreadOf(layout, box.height, (place) => Math.floor(place / box.width));
  const cols = spreadOf(layout, box.width, (place) => place % box.width);
  const down = box.row + rows.mean - spot.row;
  const across = box.col + cols.mean - spot.col;
  const shape = rows.extent + cols.extent + rows.lines + cols.lines;
  const scatter = 2 * Math.sqrt(rows.variance + cols.variance);
  return shape + scatter + DISTANCE_WEIGHT * Math.sqrt(down * down + across * across);
}

function spreadOf(layout: Layout, length: number, lineOf: (place: number) => number) {
  const taken = new Uint8Array(length);
  let lines = 0;
  let sum = 0;
  let squares = 0;
  for (const { place } of layout) {
    const line = lineOf(place);
    lines += 1 - taken[line]!;
    taken[line] = 1;
    sum += line;
    squares += line * line;
  }
  const mean = sum / layout.length;
  const variance = Math.max(0, squares / layout.length - mean * mean);
  return { lines, mean, variance, extent: taken.lastIndexOf(1) - taken.indexOf(1) };
}
