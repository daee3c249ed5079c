import type { Cell } from '../grid/cell.ts';
import { levelTilexes, type Tables } from './lookup.ts';
import type { Level } from './records.ts';

/** A cell's column and then its row, counted from 1, as hex crawls number them: 0412. */
export function cellNumber(level: Level, { row, col }: Cell): string {
  const digits = Math.max(2, String(Math.max(level.height, level.width)).length);
  return [col, row].map((index) => String(index + 1).padStart(digits, '0')).join('');
}

export interface CellNote {
  readonly number: string;
  readonly title: string;
  readonly text: string;
}

/** The notes that show on a Level, in the order of their cells' numbers. */
export function cellNotes(game: Tables, level: Level): CellNote[] {
  return levelTilexes(game, level)
    .filter((tilex) => !tilex.hidden && !game.rooms.records[tilex.room]?.hidden)
    .toSorted((a, b) => a.col - b.col || a.row - b.row)
    .flatMap(({ item, ...cell }) =>
      item?.type === 'note'
        ? [{ number: cellNumber(level, cell), title: item.title, text: item.text }]
        : [],
    );
}
