import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import type { Imported } from '../format.ts';
import { FileRefusal } from '../input/problems.ts';
import { readRows, withoutEmptyEnd, type Row } from '../input/rows.ts';
import type { Source } from '../input/source.ts';
import { quoted } from '../input/text.ts';
import { gameFromCells, isBit, isSign } from './cells.ts';
import { isSpreadsheetName } from './recognise.ts';

const isNumber = (value: string) => /^[+-]?\d+$/.test(value);
const isColor = (value: string) => /^#([\da-f]{2}){3,4}$/i.test(value);
const isBlank = ({ fields }: Row) => fields.every((field) => field === '');

const NO_TILE = '-1';

/** A title and a header take this many rows at most. */
const MAX_HEADINGS = 4;

function valuesIn(rows: readonly Row[]): Set<string> {
  const values = new Set<string>();
  for (const { fields } of rows) for (const field of fields) if (field) values.add(field);
  return values;
}

/** The place that a column's label stands for: 3 for "3", "C" or "col3". */
function ordinalOf(label: string): number {
  if (!/^[A-Z]+$/i.test(label)) return Number(/\d+$/.exec(label.slice(-10))?.[0]);
  return Array.from(label.toUpperCase()).reduce((sum, at) => sum * 26 + at.charCodeAt(0) - 64, 0);
}

function isNumbering(labels: readonly string[]): boolean {
  const ordinals = labels.map(ordinalOf);
  const [start = NaN] = ordinals;
  return labels.length > 1 && start <= 1 && ordinals.every((each, at) => each === start + at);
}

/** Whether a first row plainly is not cells of the map, or only seems not to be. */
function headingKind(row: Row, body: readonly Row[]): 'plain' | 'guessed' | null {
  const below = valuesIn(body);
  const values = [...below];
  const labels = row.fields.filter(Boolean);
  if (new Set(labels).size < labels.length || labels.some(isColor)) return null;
  // A title starts at the left, or has several words. One word by itself is a painted cell.
  if (labels.length === 1 && !row.fields[0] && !labels[0]!.includes(' ')) return null;
  const isWords = labels.every((label) => label.length > 2 && !isNumber(label));
  for (const kind of [isBit, isSign, isNumber]) {
    if (!values.every(kind) || labels.every(kind)) continue;
    if (isWords || (labels.length > 2 && isNumbering(labels))) return 'plain';
  }
  if (labels.some((label) => below.has(label))) return null;
  const isEveryCellNew = below.size * 2 > body.length * row.fields.length;
  if (isNumbering(labels)) return isEveryCellNew ? null : 'plain';
  if (labels.length !== 1 || !row.fields[0]) return null;
  if (row.fields.length === 1 && body.some(({ fields }) => fields.length > 1)) return 'plain';
  const isBodyFull = body.every(({ fields }) => row.fields.every((_, col) => fields[col]));
  const standsOut = row.fields[0].includes(' ') || (isWords && isBodyFull && row.fields.length > 1);
  return body.length > 1 && standsOut ? 'guessed' : null;
}

/** Leaves out a title and a header. */
function withoutHeadings(rows: readonly Row[], skipped: string[]): readonly Row[] {
  const filled = rows.flatMap((row, at) => (isBlank(row) ? [] : [at]));
  for (let count = Math.min(MAX_HEADINGS, filled.length >> 1); count > 0; count--) {
    const body = rows.slice(filled[count]);
    const headings = filled.slice(0, count).map((at) => rows[at]!);
    const kinds = headings.map((row) => headingKind(row, body));
    if (kinds.includes(null)) continue;
    for (const { line, fields } of headings.filter((_, at) => kinds[at] === 'guessed')) {
      skipped.push(`Line ${line}, ${quoted(fields[0]!)}, was taken for a title.`);
    }
    return body;
  }
  return rows;
}

/** Leaves out a first row and column that only number the others. */
function withoutRulers(rows: readonly Row[]): readonly Row[] {
  const [header, ...body] = rows;
  const isFramed =
    header?.fields[0] === '' &&
    isNumbering(withoutEmptyEnd(header.fields).slice(1)) &&
    isNumbering(body.map(({ fields }) => fields[0]!));
  return isFramed ? body.map(({ line, fields }) => ({ line, fields: fields.slice(1) })) : rows;
}

/** Signs and numbers fill every cell, so a row that stops short of the others is damaged. */
function checkEven(source: Source, rows: readonly Row[], width: number): void {
  const values = [...valuesIn(rows)];
  const short = rows.find(({ fields }) => fields.length < width);
  if (!short || !(values.every(isSign) || values.every(isNumber))) return;
  const cause = `This row has ${counted(short.fields.length, 'cell')}, and others have ${width}.`;
  throw new FileRefusal(source.path, short.line, cause);
}

/** A map repeats its values. A list names a new thing at the start of every row. */
function checkNotList(source: Source, rows: readonly Row[]): void {
  const filled = rows.filter((row) => !isBlank(row));
  const names = new Set(filled.map(({ fields }) => fields[0]!));
  const isWord = (name: string) => /\p{L}{3}/u.test(name) && !isColor(name);
  if (names.size < filled.length || ![...names].every(isWord)) return;
  const others = filled.flatMap(({ fields }) => fields.slice(1).filter(Boolean));
  if (others.some((value) => names.has(value))) return;
  const isAllNew = new Set(others).size === others.length;
  const hasAmounts = others.some((value) => /^\p{Sc}?\d/u.test(value));
  if (names.size < (isSpreadsheetName(source) ? 3 : 2) || !(isAllNew || hasAmounts)) return;
  throw new Refusal(
    'It looks like a list and not a map, as every row begins with a name that is used nowhere else.',
  );
}

/** Tiled writes a layer as tile numbers from 0, with -1 for an empty cell. */
function isTileLayer(rows: readonly Row[]): boolean {
  const values = valuesIn(rows);
  return values.has(NO_TILE) && [...values].every(isNumber);
}

export function readSpreadsheet(source: Source): Imported {
  const all = readRows(source).filter(({ fields }) => fields.length > 1 || fields[0]);
  const used = all.slice(0, all.findLastIndex((row) => !isBlank(row)) + 1);
  if (used.length === 0) throw new Refusal('Every cell in it is empty.');
  const skipped: string[] = [];
  const rows = withoutRulers(withoutHeadings(withoutRulers(used), skipped));
  checkNotList(source, rows);
  // The apostrophe is how a value that looks like a formula is kept as text.
  const cells = rows.map(({ fields }) =>
    withoutEmptyEnd(fields).map((field) => field.replace(/^'(?=['=+@-])/, '')),
  );
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  checkEven(source, rows, width);
  if (!isTileLayer(rows)) return { game: gameFromCells(source.stem, cells), skipped };
  const tiles = cells.map((row) => row.map((value) => (value === NO_TILE ? '' : value)));
  return { game: gameFromCells(source.stem, tiles, 'paints'), skipped };
}
