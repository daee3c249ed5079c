import { runsContain, runsWhere, type Runs } from './runs.ts';

/** A matrix of ones and zeroes. */
export interface Pattern {
  readonly height: number;
  readonly width: number;
  readonly rows: readonly Runs[];
}

export function fullPattern(height: number, width: number): Pattern {
  const row = width > 0 ? [0, width] : [];
  const rows = Array<Runs>(Math.max(0, height));
  // For the few rows of most, this is quicker than `fill`.
  for (let at = 0; at < height; at++) rows[at] = row;
  return { height, width, rows };
}

export function patternWhere(
  height: number,
  width: number,
  isSet: (row: number, col: number) => boolean,
): Pattern {
  const rows: Runs[] = [];
  for (let row = 0; row < height; row++) rows.push(runsWhere(width, (col) => isSet(row, col)));
  return { height, width, rows };
}

export function patternHas(pattern: Pattern, row: number, col: number): boolean {
  const runs = pattern.rows[row];
  return runs !== undefined && runsContain(runs, col);
}

/** Reads rows of `0` and `1` that are all of one length. */
export function patternFromBits(bits: readonly string[]): Pattern {
  return patternWhere(bits.length, bits[0]?.length ?? 0, (row, col) => bits[row]![col] === '1');
}

export function patternToBits(pattern: Pattern): string[] {
  return pattern.rows.map((runs) =>
    [...runs, pattern.width]
      .map((end, index) => (index % 2 ? '1' : '0').repeat(end - (runs[index - 1] ?? 0)))
      .join(''),
  );
}

export function countCells(pattern: Pattern): number {
  let count = 0;
  for (const runs of pattern.rows) {
    for (let at = 0; at < runs.length; at += 2) count += runs[at + 1]! - runs[at]!;
  }
  return count;
}

/** Crops, or pads with zeroes, at the bottom and the right. */
export function resizePattern(pattern: Pattern, height: number, width: number): Pattern {
  return patternWhere(height, width, (row, col) => patternHas(pattern, row, col));
}
