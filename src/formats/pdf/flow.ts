import type { RoomKey } from '../../dungeon/room-key.ts';
import { LINE_BREAK } from '../input/text.ts';
import type { Paper } from './sheets.ts';
import type { PdfSurface } from './surface.ts';

export const MARGIN = 42;
export const INK = '#1f1d1a';
export const FAINT_INK = '#6b6760';
const GUTTER = 22;
const LEADING = 1.32;
const BODY = 9.5;
/** After a paragraph, as a share of its letters' size. */
const SPACING = 0.2;
const ENTRY_GAP = 8;

interface Style {
  readonly size: number;
  readonly bold?: boolean;
  /** Set in bold before the first line. */
  readonly label?: string;
}

interface Paragraph extends Style {
  readonly text: string;
}

/** Breaks at spaces, and between letters where a word is longer than the line. */
export function wrap(
  text: string,
  roomOn: (line: number) => number,
  widthOf: (text: string) => number,
) {
  const pieces = (text.match(/\S+\s*/g) ?? []).flatMap((word) =>
    widthOf(word.trimEnd()) > roomOn(1)
      ? Array.from(new Intl.Segmenter().segment(word), (it) => it.segment)
      : [word],
  );
  const lines = [''];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (widthOf(longer.trimEnd()) <= roomOn(lines.length - 1)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** Shortens a line that has to stay one line. */
export function fitted(
  page: PdfSurface,
  text: string,
  room: number,
  { size, bold }: Style,
): string {
  const [first = '', more] = wrap(
    text.slice(0, 300),
    () => room - size,
    (it) => page.textWidth(it, size, bold),
  );
  return more === undefined ? first : `${first}…`;
}

export function paintFooter(page: PdfSurface, title: string): void {
  const { width, height } = page.paper;
  const style = { color: FAINT_INK, size: 8 };
  const y = height - MARGIN * 0.62;
  page.text(
    fitted(page, title, width - 3 * MARGIN, style),
    { x: MARGIN, y },
    { ...style, align: 'left' },
  );
  page.text(String(page.pages), { x: width - MARGIN, y }, { ...style, align: 'right' });
}

/** Text that runs down two columns, and on over as many pages as it needs. */
class Flow {
  readonly #page: PdfSurface;
  readonly #paper: Paper;
  readonly #title: string;
  readonly #width: number;
  #column = 1;
  #y = Infinity;

  constructor(page: PdfSurface, paper: Paper, title: string) {
    this.#page = page;
    this.#paper = paper;
    this.#title = title;
    this.#width = (paper.width - 2 * MARGIN - GUTTER) / 2;
  }

  /** Leaves a gap, and moves to the next column unless `needed` points are left in this one. */
  #advance(gap: number, needed: number): void {
    this.#y += gap;
    if (this.#y + needed <= this.#paper.height - MARGIN) return;
    this.#y = MARGIN;
    this.#column = 1 - this.#column;
    if (this.#column === 1) return;
    this.#page.addPage(this.#paper);
    paintFooter(this.#page, this.#title);
  }

  /** Keeps paragraphs in one column, unless they are so long that the gap left would be ugly. */
  writeTogether(paragraphs: readonly Paragraph[]): void {
    const set = paragraphs
      .filter(({ text }) => text !== '')
      .map((paragraph) => ({ ...paragraph, lines: this.#linesOf(paragraph) }));
    const height = set.reduce(
      (sum, { size, lines }) => sum + size * (lines.length * LEADING + SPACING),
      0,
    );
    this.#advance(ENTRY_GAP, height <= this.#paper.height / 3 ? height : 4 * BODY * LEADING);
    for (const paragraph of set) this.#write(paragraph, paragraph.lines);
  }

  #linesOf({ text, size, bold, label }: Paragraph): string[] {
    const widthOf = (words: string) => this.#page.textWidth(words, size, bold);
    return text.split(LINE_BREAK).flatMap((part, index) => {
      const indent = index === 0 ? this.#page.textWidth(leadOf(label), size, true) : 0;
      return wrap(part, (line) => this.#width - (line === 0 ? indent : 0), widthOf);
    });
  }

  #write({ size, bold, label }: Style, lines: readonly string[]): void {
    const page = this.#page;
    const style = { color: INK, size, bold, align: 'left' } as const;
    lines.forEach((line, at) => {
      this.#advance(0, size * LEADING);
      const lead = at === 0 ? leadOf(label) : '';
      const x = MARGIN + this.#column * (this.#width + GUTTER);
      const y = this.#y + size / 2;
      if (lead) page.text(lead, { x, y }, { ...style, bold: true });
      if (line) page.text(line, { x: x + page.textWidth(lead, size, true), y }, style);
      this.#y += size * LEADING;
    });
    this.#y += size * SPACING;
  }
}

function leadOf(label: string | undefined): string {
  return label ? `${label}: ` : '';
}

export function paintRoomKey(
  page: PdfSurface,
  paper: Paper,
  title: string,
  key: RoomKey,
  hasRooms: boolean,
): void {
  if (key.entries.length === 0 && key.notes === '') return;
  const flow = new Flow(page, paper, title);
  flow.writeTogether([
    { text: hasRooms && key.entries.length > 0 ? 'Room key' : 'Notes', size: 15, bold: true },
    { text: key.notes, size: BODY },
  ]);
  for (const { heading, description, details } of key.entries) {
    flow.writeTogether([
      { text: heading, size: 11, bold: true },
      { text: description, size: BODY },
      ...details.map((detail) => ({ ...detail, size: BODY })),
    ]);
  }
}
