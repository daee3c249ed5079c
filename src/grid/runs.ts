/** One row of ones and zeroes, as the rising columns where ones start and stop: 0110 is [1, 3]. */
export type Runs = readonly number[];

export const NO_RUNS: Runs = [];

/** How many starts and stops lie at or before a column. It is odd inside a run. */
export function boundsUpTo(runs: Runs, col: number): number {
  let low = 0;
  let high = runs.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runs[middle]! <= col) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function runsContain(runs: Runs, col: number): boolean {
  return (boundsUpTo(runs, col) & 1) === 1;
}

export function sameRuns(a: Runs, b: Runs): boolean {
  return a === b || (a.length === b.length && a.every((col, index) => col === b[index]));
}

export function shiftRuns(runs: Runs, by: number): Runs {
  return by === 0 || runs.length === 0 ? runs : runs.map((col) => col + by);
}

/** Merges two rows by a rule that is false outside both. Returns `a` itself if it is unchanged. */
export function combineRuns(a: Runs, b: Runs, keep: (inA: boolean, inB: boolean) => boolean): Runs {
  if (b.length === 0) return keep(true, false) ? a : NO_RUNS;
  const result: number[] = [];
  let nextA = 0;
  let nextB = 0;
  while (nextA < a.length || nextB < b.length) {
    const col = Math.min(a[nextA] ?? Infinity, b[nextB] ?? Infinity);
    if (a[nextA] === col) nextA++;
    if (b[nextB] === col) nextB++;
    const inside = (result.length & 1) === 1;
    if (keep((nextA & 1) === 1, (nextB & 1) === 1) !== inside) result.push(col);
  }
  if (sameRuns(a, result)) return a;
  return result.length === 0 ? NO_RUNS : result;
}

export function runsWhere(width: number, isSet: (col: number) => boolean): Runs {
  const runs: number[] = [];
  let inside = false;
  for (let col = 0; col < width; col++) {
    if (isSet(col) === inside) continue;
    runs.push(col);
    inside = !inside;
  }
  if (inside) runs.push(width);
  return runs.length === 0 ? NO_RUNS : runs;
}

/** Columns must be in rising order; repeats are allowed. */
export function runsFromColumns(columns: readonly number[]): Runs {
  const runs: number[] = [];
  for (const col of columns) {
    if (runs.length > 0 && runs.at(-1)! >= col) runs[runs.length - 1] = col + 1;
    else runs.push(col, col + 1);
  }
  return runs.length === 0 ? NO_RUNS : runs;
}
