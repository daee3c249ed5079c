import { colorFrom } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { formatNumber } from '../../model/words.ts';
import { FileRefusal } from '../input/problems.ts';
import { readRows, withoutEmptyEnd, type Row } from '../input/rows.ts';
import type { Source } from '../input/source.ts';
import { quoted } from '../input/text.ts';

const MAX_LINES = 5_000_000;
const COLOR = /^\(\s*(-?\d+)[\s,]+(-?\d+)[\s,]+(-?\d+)\s*\)$/;

/** One line of a Pygridz file. Whatever is wrong with it is refused with its file and number. */
export class Line {
  readonly fields: readonly string[];
  /** The `*` lines that follow, without the sign. */
  readonly list: Line[] = [];
  readonly #path: string;
  readonly #number: number;

  constructor(path: string, { line, fields }: Row) {
    this.#path = path;
    this.#number = line;
    this.fields = fields;
  }

  refuse(cause: string): never {
    throw new FileRefusal(this.#path, this.#number, `${cause}.`);
  }

  /** Refuses fields beyond those that the record has. */
  expect(names: readonly string[]): void {
    if (this.fields.length <= names.length) return;
    this.refuse(`It has ${this.fields.length} fields, where there is only ${names.join(',')}`);
  }

  text(index: number): string {
    return this.fields[index] ?? '';
  }

  integer(index: number, name: string, least = -1e9, most = 1e9): number {
    const text = this.text(index);
    if (text === '') this.refuse(`The field ${name} is missing`);
    if (!/^[+-]?\d+$/.test(text)) {
      this.refuse(`The field ${name} is ${quoted(text)}, which is not a whole number`);
    }
    const value = Number(text) || 0;
    if (value < least || value > most) {
      const range = `${formatNumber(least)} to ${formatNumber(most)}`;
      this.refuse(`The field ${name} is ${text.slice(0, 20)}, outside the limits of ${range}`);
    }
    return value;
  }

  color(index: number, name: string): Color {
    const text = this.text(index);
    if (text === '') this.refuse(`The field ${name} is missing`);
    const channels = COLOR.exec(text)?.slice(1).map(Number);
    if (!channels)
      this.refuse(`The field ${name} is ${quoted(text)}, not a colour like (0 90 255)`);
    const wrong = channels.find((channel) => channel < 0 || channel > 255);
    if (wrong !== undefined) {
      this.refuse(`The colour ${text} has ${wrong}, and each value must be from 0 to 255`);
    }
    return colorFrom(channels[0]!, channels[1]!, channels[2]!);
  }
}

export interface Slot {
  /** For an unused record, its one field is the number after the slash. */
  readonly line: Line;
  readonly isFree: boolean;
}

/** A title or a header begins with no number or sign, and has no colour. */
function isData({ fields }: Row): boolean {
  return /^([*/]|[+-]?[\d.]+$)/.test(fields[0]!) || fields.some((field) => COLOR.test(field));
}

/** The file's records in order, each with its list. */
export function readSlots(source: Source): Slot[] {
  const rows = readRows(source, MAX_LINES)
    .map(({ line, fields }) => ({ line, fields: withoutEmptyEnd(fields) }))
    .filter(({ fields }) => fields.length > 0);
  const first = rows.findIndex(isData);
  const slots: Slot[] = [];
  for (const row of first < 0 ? [] : rows.slice(first)) {
    const head = row.fields[0]!;
    const sign = /^[*/]/.exec(head)?.[0] ?? '';
    const fields = row.fields.with(0, head.slice(sign.length).trim());
    const line = new Line(source.path, { line: row.line, fields });
    const owner = slots.at(-1);
    if (sign && fields.length > 1) line.refuse(`A line that begins with ${sign} holds one value`);
    if (sign !== '*') slots.push({ line, isFree: sign === '/' });
    else if (owner && !owner.isFree) owner.line.list.push(line);
    else line.refuse('This * line does not follow a record');
  }
  return slots;
}
