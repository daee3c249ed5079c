import type { Box } from '../../grid/cell.ts';
import type { Region } from '../../grid/region.ts';
import { NO_RUNS, type Runs } from '../../grid/runs.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { checkSavedSize } from './problems.ts';

/** With more, the game would be too large to save. */
const MAX_VALUES = 65_536;

/** The least that a Pattern's row, and each number in it, takes in a saved game. */
const [ROW_BYTES, NUMBER_BYTES] = [3, 2];

export function leastSavedSize({ rows }: Region): number {
  return rows.reduce((sum, runs) => sum + ROW_BYTES + runs.length * NUMBER_BYTES, 0);
}

/**
 * The cells that hold each value, in order of first appearance and in one pass. `values` covers
 * the box row by row, and zero is no value.
 */
export function regionsByValue(values: ArrayLike<number>, box: Box): Map<number, Region> {
  const found = new Map<number, number[]>();
  for (let row = 0; row < box.height; row++) {
    const first = row * box.width;
    for (let start = 0, end = 1; start < box.width; start = end++) {
      const value = values[first + start]!;
      while (end < box.width && values[first + end] === value) end++;
      if (value === 0) continue;
      const runs = found.get(value);
      if (runs) runs.push(row, start, end);
      else found.set(value, [row, start, end]);
    }
    if (found.size > MAX_VALUES) {
      const limit = formatNumber(MAX_VALUES);
      throw new Refusal(`A layer has more than the limit of ${limit} different values.`);
    }
  }
  let rows = 0;
  for (const runs of found.values()) rows += runs.at(-3)! - runs[0]! + 1;
  checkSavedSize(rows * ROW_BYTES);
  return new Map(Array.from(found, ([value, runs]) => [value, regionOfRuns(runs, box)]));
}

/** From triples of row, start and end, in reading order. */
function regionOfRuns(triples: readonly number[], origin: Box): Region {
  let left = Infinity;
  let right = 0;
  for (let at = 0; at < triples.length; at += 3) {
    left = Math.min(left, triples[at + 1]!);
    right = Math.max(right, triples[at + 2]!);
  }
  const top = triples[0]!;
  const rows = Array<Runs>(triples.at(-3)! - top + 1).fill(NO_RUNS);
  for (let at = 0; at < triples.length;) {
    const row = triples[at]!;
    const runs: number[] = [];
    for (; triples[at] === row; at += 3)
      runs.push(triples[at + 1]! - left, triples[at + 2]! - left);
    rows[row - top] = runs;
  }
  const { length: height } = rows;
  return { row: origin.row + top, col: origin.col + left, height, width: right - left, rows };
}
