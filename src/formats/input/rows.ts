import Papa from 'papaparse';
import { checkLineCount, FileRefusal, MAX_GRID_LINES } from './problems.ts';
import type { Source } from './source.ts';
import { lineAt } from './text.ts';

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number;
  /** Unquoted and trimmed. */
  readonly fields: readonly string[];
}

/** Excel's way of naming the delimiter, on a line of its own. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?=\n)/i;
const SPACES_BEFORE_QUOTE = /(?:(?<! ) +)?("[^"]*")/g;

/** Whichever of tab, semicolon and comma is on the most lines, outside quotes. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, 200_000)
    .replaceAll(/"[^"]*"/g, 'x')
    .split(/[\r\n]+/)
    .map((line) => line.trim());
  const score = (sign: string) => {
    // A tab beside another delimiter is only padding.
    const uses = sign === '\t' ? /[^,;\s] *\t\s*[^,;\s]/ : new RegExp(sign);
    return lines.filter((line) => uses.test(line)).length;
  };
  const best = ['\t', ';', ','].reduce((a, b) => (score(b) > score(a) ? b : a));
  return score(best) > 0 || text.includes('\t') ? best : ',';
}

/** A spreadsheet may write the number 1 as 1.0, 1,00 or 1E+00. */
function plainField(field: string): string {
  const text = field.trim();
  if (text.length < 3) return text;
  if (/^-?\d(\.\d+)?E\+0\d$/.test(text)) return String(Number(text));
  return text.replace(/^(-?\d+)[.,]0{1,2}$/, '$1');
}

/** Reads delimited text as spreadsheets and people write it. Blank rows are kept. */
export function readRows(source: Pick<Source, 'path' | 'text'>, mostLines = MAX_GRID_LINES): Row[] {
  checkLineCount(source, mostLines);
  const unified = source.text.replaceAll(/\r\n?/g, '\n');
  const named = SEPARATOR_LINE.exec(unified);
  const text = unified.slice(named?.[0].length).replaceAll(SPACES_BEFORE_QUOTE, '$1');
  const rows: Row[] = [];
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter: named?.[1] ?? delimiterOf(text),
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) {
        throw new FileRefusal(source.path, line, 'A quoted field has no proper closing quote.');
      }
      rows.push({ line, fields: data.map(plainField) });
      line += lineAt(text.slice(start, meta.cursor), Infinity) - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

export function withoutEmptyEnd(fields: readonly string[]): readonly string[] {
  return fields.slice(0, fields.findLastIndex((field) => field !== '') + 1);
}

export function writeRows(rows: readonly (readonly (string | number)[])[]): string {
  // Some spreadsheets split at semicolons and tabs too.
  const quotes = (field: unknown) => typeof field === 'string' && /[;\t]/.test(field);
  return rows.length === 0 ? '' : `${Papa.unparse([...rows], { newline: '\r\n', quotes })}\r\n`;
}
