import { edit } from '../../model/draft.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import type { Imported } from '../format.ts';
import { checkLineCount, FileRefusal, MAX_GRID_LINES } from '../input/problems.ts';
import type { Source } from '../input/source.ts';
import { LINE_BREAK, quoted } from '../input/text.ts';
import { gameFromCells, isBit, isSign } from './cells.ts';
import { bareLine, GRID_LINE, REPORT_HEADING } from './recognise.ts';

interface Line {
  readonly number: number;
  readonly text: string;
  /** The text without its spaces. */
  readonly signs: string;
}

/** The sprinkler report cuts its map into blocks of three. */
const BLOCKS = /^([.#]{3} )+[.#]{1,3}$/;

/** A report does not name its sprinklers, but says how many tiles they water. */
const MODELS = [
  { reach: 4, kind: 'basic', nozzle: false },
  { reach: 8, kind: 'quality', nozzle: false },
  { reach: 24, kind: 'iridium', nozzle: false },
  { reach: 48, kind: 'iridium', nozzle: true },
] as const;

function linesOf(source: Source): Line[] {
  checkLineCount(source, MAX_GRID_LINES);
  return source.text.split(LINE_BREAK).flatMap((line, at) => {
    const text = bareLine(line);
    const signs = text.replaceAll(' ', '').toLowerCase();
    return signs === '' ? [] : [{ number: at + 1, text, signs }];
  });
}

/** A heading is told from a damaged first row by being mostly something other than signs. */
function isHeading({ signs }: Line, width: number): boolean {
  if (GRID_LINE.test(signs)) return false;
  const known = signs.replaceAll(/[^.,~#01]/g, '').length;
  return known < signs.length * 0.6 || Math.abs(signs.length - width) > 2;
}

function checkRows({ path }: Source, rows: readonly Line[]): void {
  const [first] = rows;
  if (!first) throw new Refusal('It has no map below its heading.');
  const [allowed, known] = isBit(first.signs[0]!) ? [isBit, '0 and 1'] : [isSign, '. , s q n ~ #'];
  for (const { number, signs } of rows) {
    const stray = Array.from(new Set(signs)).find((sign) => !allowed(sign));
    if (stray)
      throw new FileRefusal(path, number, `${quoted(stray)} is none of the signs ${known}.`);
    if (signs.length === first.signs.length) continue;
    const lengths = `${counted(signs.length, 'cell')}, and the first has ${first.signs.length}`;
    throw new FileRefusal(path, number, `This row has ${lengths}.`);
  }
}

function readReport(source: Source, rows: readonly Line[]): Imported {
  const soil = rows.map(({ signs }) => '.'.repeat(signs.length));
  const field = gameFromCells(source.stem, soil, 'ground');
  const cells = rows.flatMap(({ signs }, row) =>
    Array.from(signs.matchAll(/#/g), ({ index: col }) => ({ row, col })),
  );
  const each = Number(/(\d+) watered/i.exec(source.head)?.[1] ?? 0) / cells.length;
  const { reach, ...model } = MODELS.find((it) => it.reach >= each) ?? MODELS[0];
  const item = { type: 'sprinkler', ...model, reach: [], keep: false } as const;
  const game = edit(field, (draft) => {
    const { id } = addRoom(draft, 0, { kind: 'area', name: 'Items' });
    const sprinklers = cells.map((cell) => ({ ...cell, item }));
    addTilexes(draft, id, sprinklers);
  });
  const guess = `The report does not say which sprinklers these are; they were taken for ${model.kind}.`;
  return { game, skipped: reach === each || cells.length === 0 ? [] : [guess] };
}

export function readTextGrid(source: Source): Imported {
  const lines = linesOf(source);
  const width = lines.find(({ signs }) => GRID_LINE.test(signs))?.signs.length ?? 0;
  const heading = lines.findIndex(({ text }) => REPORT_HEADING.test(text));
  const first = lines.findIndex((line, at) => at > heading && !isHeading(line, width));
  const rows = first < 0 ? [] : lines.slice(first);
  checkRows(source, rows);
  if (heading >= 0 || rows.every(({ text }) => BLOCKS.test(text))) {
    return readReport(source, rows);
  }
  const cells = rows.map(({ signs }) => signs);
  return { game: gameFromCells(source.stem, cells), skipped: [] };
}
