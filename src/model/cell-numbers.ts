import type { Cell } from '../grid/cell.ts';
import type { Level } from './records.ts';

/** A cell's column and then its row, counted from 1, as hex crawls number them: 0412. */
export function cellNumber(level: Level, { row, col }: Cell): string {
  const digits = Math.max(2, String(Math.max(level.height, level.width)).length);
  return [col, row].map((index) => String(index + 1).padStart(digits, '0')).join('');
}
