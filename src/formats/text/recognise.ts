import type { Source } from '../input/source.ts';
import { LINE_BREAK } from '../input/text.ts';
import { extensionOf } from '../paths.ts';

export const REPORT_HEADING = /^map of sprinklers/i;
export const GRID_LINE = /^([.,sqn~#]+|[01]+)$/i;

/** A line without the padding, quotes and empty fields that a spreadsheet puts round it. */
export function bareLine(line: string): string {
  return line
    .replace(/(?<![;\s])[;\s]+$/, '')
    .trim()
    .replace(/^"([^"]*)",*$/, '$1')
    .replace(/^([01]+),+$/, '$1');
}

function firstLines({ text }: Source): string[] {
  const lines = text.slice(0, 100_000).split(LINE_BREAK);
  return lines.filter((line) => line.trim() !== '');
}

export function isSpreadsheetName({ path }: Source): boolean {
  return ['csv', 'tsv'].includes(extensionOf(path));
}

/** The comma is both a sign and a delimiter. It is a delimiter if it parts single signs. */
function commasDelimit(source: Source, lines: readonly string[]): boolean {
  if (lines.some((line) => /[^,]{2}/.test(line))) return false;
  if (isSpreadsheetName(source)) return true;
  const alternates = (line: string) => /^([^,](,[^,]){2,})?,*$/.test(line);
  return lines.length > 1 && /[^,]/.test(lines[0]!) && lines.every(alternates);
}

export function isTextGrid(source: Source): boolean {
  const lines = firstLines(source).map(bareLine).filter(Boolean);
  if (lines.some((line) => REPORT_HEADING.test(line))) return true;
  const signs = lines.map((line) => line.replaceAll(' ', ''));
  const first = signs.findIndex((line) => GRID_LINE.test(line));
  const grid = signs.filter((line) => GRID_LINE.test(line));
  const isMostly = grid.length * 2 >= signs.length - first && first <= grid.length + 2;
  return first >= 0 && isMostly && !commasDelimit(source, grid);
}

/** Without a name that says so, it takes lines with the same number of short fields. */
export function isSpreadsheet(source: Source): boolean {
  const start = source.head.replaceAll(/\s/g, '');
  if (/^$|^[[{]|\p{Cc}/u.test(start) || source.xmlRoot) return false;
  if (isSpreadsheetName(source)) return true;
  const lines = firstLines(source).map((line) => line.replaceAll(/"[^"]*"/g, 'x'));
  return [',', ';', '\t'].some((delimiter) => {
    const rows = lines.map((line) => line.split(delimiter));
    const width = rows[rows.length >> 1]?.length ?? 0;
    if (width > 1 && rows.flat().every((field) => /^\s*[\d.#~]?\s*$/.test(field))) return true;
    const even = rows.filter((row) => row.length === width && row.every(isShort));
    return width > 1 && even.length > 1 && even.length >= rows.length * 0.6;
  });
}

function isShort(field: string): boolean {
  return field.trim().split(' ').length <= 3;
}
