import * as v from 'valibot';
import * as patterns from '../grid/pattern.ts';
import type { Pattern } from '../grid/pattern.ts';
import { LIMITS } from '../model/limits.ts';
import { check, filledListOf, text, whole } from './arguments.ts';

/** A Pattern from rows of `0` and `1` that are all of one length. */
export function patternFromBits(rows: readonly string[]): Pattern {
  check('rows', filledListOf(v.pipe(text, v.regex(/^[01]+$/, 'made of 0 and 1'))), rows);
  const { length } = rows[0]!;
  check(
    'rows',
    filledListOf(v.pipe(text, v.length(length, `${length} long, as the first is`))),
    rows,
  );
  check('The longer side of a Pattern', side, Math.max(rows.length, length));
  return patterns.patternFromBits(rows);
}

const side = whole(1, LIMITS.levelSide);
const patternShape = v.object({ height: side, width: side, rows: v.array(v.array(v.number())) });

function isPattern(value: unknown): boolean {
  if (!v.is(patternShape, value)) return false;
  const isRuns = (runs: number[]) =>
    runs.length % 2 === 0 &&
    runs.every(
      (col, at) =>
        Number.isInteger(col) && col > (runs[at - 1] ?? -1) && col <= Number(value.width),
    );
  return value.rows.length === value.height && value.rows.every(isRuns);
}

export const patternSchema = v.custom(isPattern, 'a Pattern, as patternFromBits gives');
