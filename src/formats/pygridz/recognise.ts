import type { Source } from '../input/source.ts';

export const TABLES = ['levels', 'rooms', 'tilexes', 'patterns'] as const;
export type TableName = (typeof TABLES)[number];

/** A list line, a free record or a colour: no other format has them. */
const SIGNS = /^\s*"?\s*(\*\s*\d|\/\s*-?\d)|\(\s*\d+[\s,]+\d+[\s,]+\d+\s*\)/m;

/** Which of the four files this is. They refer to each other by name alone, so the name counts. */
export function tableOf(source: Source): TableName | undefined {
  return TABLES.find((table) => table === source.stem.toLowerCase());
}

export function isPygridz(source: Source): boolean {
  return tableOf(source) !== undefined && source.json === null && SIGNS.test(source.head);
}
