import { patternFromBits, type Pattern } from './pattern.ts';

/** Reads rows of ones and zeroes as people type or paste them, or says what is wrong with them. */
export function readTypedPattern(text: string, mostSide: number): Pattern | string {
  const rows = text
    .split(/\r\n|[\r\n]/)
    .map((line) => line.replaceAll(/[\s,;*]/g, ''))
    .filter((line) => line !== '');
  if (rows.length === 0) return 'Type rows of ones and zeroes.';
  const width = rows[0]!.length;
  if (Math.max(rows.length, width) > mostSide)
    return `A pattern has at most ${mostSide} cells a side.`;
  for (const [index, row] of rows.entries()) {
    const stray = /[^01]/u.exec(row)?.[0];
    if (stray) return `Row ${index + 1} has “${stray}”, which is not a one or a zero.`;
    if (row.length !== width)
      return `Row ${index + 1} has ${row.length} cells, but row 1 has ${width}.`;
  }
  return rows.some((row) => row.includes('1'))
    ? patternFromBits(rows)
    : 'A pattern needs at least one 1.';
}
