// Sets the words of a page in blocks. Lengths are in points, from a block's top left.
import { letteringWidth, wrapLettering } from '../../draw/lettering/lettering.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { wrap } from '../pdf/flow.ts';
import type { Content, Note, Paragraph, Section } from './content.ts';

export const SMALLEST_TYPE = 7;
const LEADING = 1.24;
const PADDING = 5;
const GUTTER = 12;
const TITLE_SIZE = { most: 30, least: 14 };
const HOOK = { size: 10, measure: 470 };
/** Longer names are words, which go in a heading and not in a disc. */
const DISC_LETTERS = 3;

/** The width of a line of running text at size 1. */
export type Ruler = (text: string, bold: boolean) => number;

/** One line in one style, from the middle of its left end. */
export interface Run extends Point {
  readonly text: string;
  readonly size: number;
  readonly width: number;
  readonly face: 'plain' | 'bold' | 'italic' | 'display';
  readonly tone: 'ink' | 'faint' | 'accent';
}

/** A room's name as it stands on the map and at the head of its note. */
export interface Badge extends Rect {
  readonly text: string;
  readonly size: number;
}

export interface Block {
  readonly width: number;
  readonly height: number;
  readonly runs: readonly Run[];
  readonly rules: readonly Rect[];
  /** What lies behind the words that are read aloud. */
  readonly band?: Rect;
  readonly badge?: Badge;
}

export function badgeAt(text: string, { x, y }: Point, size: number): Badge {
  const height = size * 1.4;
  const width = Math.max(height, (letteringWidth(text) + 0.45) * size);
  return { text, size, x: x - width / 2, y: y - height / 2, width, height };
}

/** Lines that are set one below another. */
class Column {
  readonly runs: Run[] = [];
  readonly #ruler: Ruler;
  y: number;

  constructor(ruler: Ruler, top: number) {
    this.#ruler = ruler;
    this.y = top;
  }

  widthOf(text: string, size: number, face: Run['face']): number {
    return size * (face === 'display' ? letteringWidth(text) : this.#ruler(text, face === 'bold'));
  }

  /** Adds to the present line, and returns where the words end. */
  put(text: string, x: number, size: number, face: Run['face'], tone: Run['tone'] = 'ink'): number {
    const width = this.widthOf(text, size, face);
    if (text)
      this.runs.push({ text, x, y: this.y + (size * LEADING) / 2, size, width, face, tone });
    return x + width;
  }

  /** The lines of a numbered paragraph hang from its number. */
  write(
    { label, text }: Paragraph,
    x: number,
    width: number,
    size: number,
    face: Run['face'],
    tone?: Run['tone'],
  ) {
    const isNumbered = /^\d/.test(label ?? '');
    const first = label ? this.put(label, x, size, 'bold', 'accent') - x + size * 0.35 : 0;
    const indent = (line: number) => (line === 0 || isNumbered ? first : 0);
    const widthOf = (words: string) => this.widthOf(words, size, face);
    wrap(text, (line) => width - indent(line), widthOf).forEach((line, at) => {
      this.put(line, x + indent(at), size, face, tone);
      this.y += size * LEADING;
    });
  }
}

/** A card: the heading, the line to read aloud on a band, and the game master's notes. */
export function setNote(note: Note, width: number, size: number, ruler: Ruler): Block {
  const { name, purpose, readAloud, paragraphs } = note;
  const column = new Column(ruler, PADDING - 1);
  const inner = width - 2 * PADDING;
  const headingSize = size + 2.5;
  const hasDisc = name !== '' && name.length <= DISC_LETTERS;
  const disc = badgeAt(name, { x: 0, y: column.y + (headingSize * LEADING) / 2 }, size + 1);
  const indent = hasDisc ? disc.width + 3 : 0;
  const heading = hasDisc ? purpose : [name, purpose].filter(Boolean).join(': ');
  const facts = [note.size, note.danger].filter(Boolean).join('  ');
  // With nothing else for a heading, the notes begin beside the disc.
  const beside = heading + facts + readAloud === '' ? indent : 0;
  if (beside) column.y -= 2.5;
  else if (heading || facts || hasDisc)
    column.write({ text: heading }, PADDING + indent, inner - indent, headingSize, 'display');

  const last = column.runs.at(-1);
  const dangerWidth = column.widthOf(note.danger, SMALLEST_TYPE, 'bold');
  const factsWidth = column.widthOf(`${note.size}  `, SMALLEST_TYPE, 'plain') + dangerWidth;
  if (facts && factsWidth > inner - indent) {
    if (note.size)
      column.write({ text: note.size }, PADDING, inner, SMALLEST_TYPE, 'plain', 'faint');
    if (note.danger)
      column.write({ text: note.danger }, PADDING, inner, SMALLEST_TYPE, 'bold', 'accent');
  } else if (facts) {
    const right = width - PADDING - factsWidth;
    const isBeside = (last ? last.x + last.width : PADDING + indent) + 4 <= right;
    const [x, below] = [isBeside ? right : PADDING + indent, column.y];
    column.y -= isBeside ? ((headingSize + SMALLEST_TYPE) * LEADING) / 2 : 1;
    column.put(note.size, x, SMALLEST_TYPE, 'plain', 'faint');
    column.put(note.danger, x + factsWidth - dangerWidth, SMALLEST_TYPE, 'bold', 'accent');
    column.y = isBeside ? below : column.y + SMALLEST_TYPE * LEADING - 1;
  }

  const top = (column.y += 2);
  if (readAloud) {
    column.y += 2.5;
    column.write({ text: readAloud }, PADDING, inner, size, 'italic');
    column.y += 2;
  }
  const band = readAloud ? { x: 0, y: top, width, height: column.y - top } : undefined;
  for (const paragraph of paragraphs) {
    column.y += size * 0.33;
    column.write(paragraph, PADDING + beside, inner - beside, size, 'plain');
  }
  const height = column.y + (band && paragraphs.length === 0 ? 0 : PADDING - 1.5);
  const badge = hasDisc ? { ...disc, x: PADDING } : undefined;
  return { width, height, runs: column.runs, rules: [], band, badge };
}

/** The title and the hook, centred. */
export function setHead({ title, hook }: Content, width: number, ruler: Ruler): Block {
  const column = new Column(ruler, -4);
  const centre = (line: string, size: number, face: Run['face']) => {
    column.put(line, (width - column.widthOf(line, size, face)) / 2, size, face);
    column.y += size * LEADING;
  };
  const fitting = (width - 1) / letteringWidth(title);
  const size = Math.max(TITLE_SIZE.least, Math.min(TITLE_SIZE.most, fitting));
  for (const line of wrapLettering(title, width / size, 3)) centre(line, size, 'display');
  if (hook) {
    const widthOf = (words: string) => column.widthOf(words, HOOK.size, 'italic');
    const linesIn = (measure: number) => wrap(hook, () => measure, widthOf);
    // The narrowest measure that takes no more lines leaves no word alone on the last.
    const { length } = linesIn(HOOK.measure);
    let measure = HOOK.measure;
    while (measure > 200 && linesIn(measure - 15).length === length) measure -= 15;
    for (const line of linesIn(measure)) centre(line, HOOK.size, 'italic');
  }
  return { width, height: column.y, runs: column.runs, rules: [] };
}

/** The plot's sections side by side, each about as wide as makes them end together. */
export function setSections(
  sections: readonly Section[],
  width: number,
  size: number,
  ruler: Ruler,
): Block {
  const shares = sections.map(({ paragraphs }) =>
    paragraphs.reduce((sum, { label = '', text }) => sum + label.length + text.length + 25, 0),
  );
  const total = shares.reduce((sum, share) => sum + share, 0);
  const least = 105;
  const spare = width + GUTTER - sections.length * (least + GUTTER);
  const runs: Run[] = [];
  const rules: Rect[] = [];
  let [x, height] = [0, 0];
  const extras = shares.map((share) => Math.max(1, (share / total) * width - least));
  const allExtras = extras.reduce((sum, extra) => sum + extra, 0);
  sections.forEach(({ heading, paragraphs }, at) => {
    const measure = least + (spare * extras[at]!) / allExtras;
    const column = new Column(ruler, 0);
    column.write({ text: heading }, x, measure, size + 2.5, 'display');
    rules.push({ x, y: column.y, width: measure, height: 0.6 });
    column.y += 1.5;
    for (const paragraph of paragraphs) {
      column.y += size * 0.3;
      column.write(paragraph, x, measure, size, 'plain');
    }
    runs.push(...column.runs);
    height = Math.max(height, column.y);
    x += measure + GUTTER;
  });
  return { width, height, runs, rules };
}
