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

/** A power of two. A value is looked for by its lowest bits first, which is quicker than a Map. */
const RECENT = 4096;

/** The runs of one value, as triples of row, start and end in reading order. */
class RunList {
  readonly value: number;
  triples = new Uint16Array(12);
  length = 0;
  left = 0xffff;
  right = 0;

  constructor(value: number) {
    this.value = value;
  }

  add(row: number, start: number, end: number): void {
    if (this.length === this.triples.length) {
      const larger = new Uint16Array(this.length * 4);
      larger.set(this.triples);
      this.triples = larger;
    }
    const { triples, length } = this;
    triples[length] = row;
    triples[length + 1] = start;
    triples[length + 2] = end;
    this.length = length + 3;
    if (start < this.left) this.left = start;
    if (end > this.right) this.right = end;
  }

  get height(): number {
    return this.triples[this.length - 3]! - this.triples[0]! + 1;
  }

  region(origin: Box): Region {
    const { triples, length, left, right, height } = this;
    const top = triples[0]!;
    const rows = Array<Runs>(height).fill(NO_RUNS);
    for (let at = 0, end = 0; at < length;) {
      const row = triples[at]!;
      while (end < length && triples[end] === row) end += 3;
      // Made at its exact size, since a list that is pushed to keeps spare room.
      const runs = Array<number>(((end - at) / 3) * 2);
      for (let next = 0; at < end; at += 3) {
        runs[next++] = triples[at + 1]! - left;
        runs[next++] = triples[at + 2]! - left;
      }
      rows[row - top] = runs;
    }
    return { row: origin.row + top, col: origin.col + left, height, width: right - left, rows };
  }
}

/**
 * The cells that hold each value, in order of first appearance and in one pass. `values` covers
 * the box row by row, and zero is no value.
 */
export function regionsByValue(values: ArrayLike<number>, box: Box): Map<number, Region> {
  const found = new Map<number, RunList>();
  const recent = Array<RunList>(RECENT).fill(new RunList(0));
  const { width } = box;
  for (let row = 0; row < box.height; row++) {
    const first = row * width;
    for (let start = 0, end = 1; start < width; start = end++) {
      const value = values[first + start]!;
      while (end < width && values[first + end] === value) end++;
      if (value === 0) continue;
      let runs = recent[value & (RECENT - 1)]!;
      if (runs.value !== value) {
        runs = recent[value & (RECENT - 1)] = found.get(value) ?? new RunList(value);
        found.set(value, runs);
      }
      runs.add(row, start, end);
    }
    if (found.size > MAX_VALUES) {
      const limit = formatNumber(MAX_VALUES);
      throw new Refusal(`A layer has more than the limit of ${limit} different values.`);
    }
  }
  let rows = 0;
  for (const { height } of found.values()) rows += height;
  checkSavedSize(rows * ROW_BYTES);
  return new Map(Array.from(found, ([value, runs]) => [value, runs.region(box)]));
}
