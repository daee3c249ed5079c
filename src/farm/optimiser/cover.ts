import type { Layout, Placement, Problem } from './problem.ts';

/** Tiles that want nothing start at this depth, so that they are never gained or lost. */
const SATED = 2;

/** How many devices cover each tile of a layout that is being changed. */
export class Cover {
  readonly depth: Uint16Array;
  /** Where a further device may stand. */
  readonly vacant: Uint8Array;
  /** How many of each kind stand. */
  readonly used: number[];
  readonly #problem: Problem;

  constructor(problem: Problem, layout: Layout = []) {
    this.#problem = problem;
    this.depth = new Uint16Array(problem.wanted.length).fill(SATED);
    for (const target of problem.targets) this.depth[target] = 0;
    this.vacant = problem.free.slice();
    this.used = problem.kinds.map(() => 0);
    for (const placement of layout) this.add(placement);
  }

  add({ kind, place }: Placement): void {
    for (const step of this.#problem.kinds[kind]!.steps) this.depth[place + step]!++;
    this.vacant[place] = 0;
    this.used[kind]!++;
  }

  remove({ kind, place }: Placement): void {
    for (const step of this.#problem.kinds[kind]!.steps) this.depth[place + step]!--;
    this.vacant[place] = this.#problem.free[place]!;
    this.used[kind]!--;
  }

  /** What one more device would bring: tiles served, or tiles covered where none may be left out. */
  gain(kind: number, place: number): number {
    const { aim, kinds, precious } = this.#problem;
    const covered = countAtDepth(this.depth, place, kinds[kind]!.steps, 0);
    return aim === 'most' ? covered - precious[place]! : covered;
  }

  hasSpare(kind: number): boolean {
    return this.used[kind]! < this.#problem.kinds[kind]!.limit;
  }
}

export function countAtDepth(
  depth: Uint16Array,
  place: number,
  steps: Int32Array,
  wanted: number,
): number {
  let count = 0;
  for (let at = 0; at < steps.length; at++) count += Number(depth[place + steps[at]!] === wanted);
  return count;
}
