import type { Cell } from '../../grid/cell.ts';
import { checkLevelSize } from '../../model/limits.ts';
import { createDoor } from '../../model/marks.ts';
import type { Imported } from '../format.ts';
import { FileRefusal } from '../input/problems.ts';
import { readRows, withoutEmptyEnd, type Row } from '../input/rows.ts';
import type { Source } from '../input/source.ts';
import { quoted } from '../input/text.ts';
import { DONJON_CODE } from './recognise.ts';
import { connectedParts, gameFromSketch, SQUARES, stairsAt, type Sketch } from './sketch.ts';

/** The last letter of a door's code, in the order of a cell's sides. */
const DOOR_SIDES = 'RBLT';

const isEmptyLine = ({ fields }: Row) => fields.length === 1 && !fields[0];

/**
 * An empty line is a row of rock whose tabs an editor trimmed. It is only spacing where other rows
 * of rock kept their tabs, or where one follows every row.
 */
function withoutSpacing(rows: readonly Row[]): Row[] {
  const keptTabs = rows.some(({ fields }) => fields.length > 1 && !fields.some(Boolean));
  const isDoubleSpaced = rows.every((row, at) => at % 2 === 0 || isEmptyLine(row));
  const isSpacing = (at: number) => keptTabs || (isDoubleSpaced && at % 2 === 1);
  return rows.filter((row, at) => !isEmptyLine(row) || !(isSpacing(at) || at === rows.length - 1));
}

/** Empty fields are rock, so only spacing and a heading are left out. */
function mapRows(source: Source) {
  const rows = withoutSpacing(readRows(source));
  const isCode = (field: string) => DONJON_CODE.test(field);
  const firstFloor = rows.findIndex(({ fields }) => fields.some(isCode));
  const heading = rows.findLastIndex(({ fields }, at) => at < firstFloor && fields.some(Boolean));
  const body = rows.slice(heading + 1);
  for (const { line, fields } of body) {
    const stray = fields.find((field) => field && !isCode(field));
    if (stray) throw new FileRefusal(source.path, line, `${quoted(stray)} is not a donjon code.`);
  }
  const last = rows[heading];
  const skipped = last ? [`Everything down to line ${last.line} was taken for a heading.`] : [];
  return { rows: body, skipped };
}

/** That of most rows, so that a stray tab at the end of a line adds no rock. No floor is cut off. */
function widthOf(rows: readonly Row[]): number {
  const lengths = rows.map(({ fields }) => fields.length).toSorted((a, b) => a - b);
  const usual = lengths[(lengths.length - 1) >> 1] ?? 0;
  return rows.reduce((most, { fields }) => Math.max(most, withoutEmptyEnd(fields).length), usual);
}

/** The table does not say which floor is a room, so every part at least two cells wide is one. */
function roomsOf(codeAt: (cell: Cell) => string, height: number, width: number): Sketch['rooms'] {
  const wide = new Uint8Array(height * width);
  for (let row = 0; row < height - 1; row++) {
    for (let col = 0; col < width - 1; col++) {
      const block = [0, 1, 2, 3].map((at) => ({ row: row + (at >> 1), col: col + (at & 1) }));
      if (!block.every((cell) => /^[FS]/.test(codeAt(cell)))) continue;
      for (const cell of block) wide[cell.row * width + cell.col] = 1;
    }
  }
  return connectedParts(wide, height, width).map((floor, at) => ({ name: `${at + 1}`, floor }));
}

export function readDonjonTable(source: Source): Imported {
  const { rows, skipped } = mapRows(source);
  const height = rows.length;
  const width = widthOf(rows);
  checkLevelSize(height, width);
  const codeAt = ({ row, col }: Cell) => rows[row]?.fields[col]?.toUpperCase() ?? '';

  const floor = new Uint8Array(height * width);
  const doors: Sketch['doors'][number][] = [];
  const items: Sketch['items'][number][] = [];
  for (let at = 0; at < floor.length; at++) {
    const cell = { row: Math.floor(at / width), col: at % width };
    const code = codeAt(cell);
    floor[at] = Number(code !== '');
    if (code.startsWith('D')) {
      const door = createDoor(code[1] === 'P' ? 'portcullis' : 'door', { secret: code[1] === 'S' });
      doors.push({ ...cell, side: DOOR_SIDES.indexOf(code.at(-1)!), door });
    } else if (code.startsWith('S')) {
      // Stairs take two cells. The item goes on the far one, or on the near one if that is alone.
      const isFar = code.length === 3;
      const beside = [0, 1, 2, 3].map((side) => codeAt(SQUARES.neighbour(cell, side)));
      const other = beside.indexOf(isFar ? code.slice(0, 2) : code + code[1]);
      const from = Math.max(0, other >= 0 ? other : beside.findIndex(Boolean));
      if (isFar || other < 0) items.push(stairsAt(cell, code[1] === 'U' ? 'up' : 'down', from));
    }
  }
  const name = source.stem.replace(/\s*\(tsv\)$/i, '');
  const rooms = roomsOf(codeAt, height, width);
  const sketch = { name, notes: '', height, width, distance: 10, rooms, floor, doors, items };
  return { game: gameFromSketch(sketch), skipped };
}
