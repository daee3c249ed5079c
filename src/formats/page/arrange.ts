// Chooses the paper's turn, the size of type and the map's scale. Lengths are in points.
import type { Point, Rect } from '../../grid/cell.ts';
import { encloseRects, growRect, intersectRects, rectRound, scaleRect } from '../../grid/rect.ts';
import { Refusal } from '../../model/refusal.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { ExportOptions } from '../format.ts';
import { paperOf, type Paper } from '../pdf/sheets.ts';
import { badgeAt, setHead, setNote, setSections, SMALLEST_TYPE } from './blocks.ts';
import type { Badge, Block, Ruler } from './blocks.ts';
import { contentOf, saysSomething, type Content } from './content.ts';
import { groundOf, smallestWords } from './map.ts';
import { noteWidths, placeNotes, type PlacedNote } from './place-notes.ts';

const MARGIN = 26;
const SPACE = 9;
const LEGEND_HEIGHT = 12;
const TYPE_SIZES = [8, 9, SMALLEST_TYPE];
/** Points across a cell. Below the least, doors can no longer be told apart. */
const SCALE = { most: 40, least: 8, step: 0.93 };
/** Where the map is tried, as shares of the room that is left beside it and above it. */
const SHIFTS = [0.5, 0, 1].flatMap((x) => [0.5, 0, 1].map((y) => ({ x, y })));
/** The mean cost of notes that all lie beside their rooms. */
const NEAR = 110;
const FINALISTS = 6;
const FINAL_TRIES = 10;
/** Past these, no arrangement is tried. */
const MAX_NOTES = 40;
const MAX_LETTERS = 14_000;
const MAX_LEVEL_CELLS = 512 * 512;

export type PlacedBlock = Rect & { readonly block: Block };

export interface Arrangement {
  readonly paper: Paper;
  /** Points across a cell, and where the map's origin lies. */
  readonly scale: number;
  readonly origin: Point;
  /** The part of the map that has something on it, in map units. */
  readonly extent: Rect;
  readonly head: PlacedBlock;
  readonly plot: PlacedBlock;
  readonly legend: Rect;
  readonly notes: readonly PlacedNote[];
  readonly badges: readonly Badge[];
}

export class Overflow extends Refusal {
  constructor({ level }: FloorPlan, reason: string) {
    super(`${level.name} does not fit on one page: ${reason}. The key layout has room for it.`);
  }
}

interface Subject {
  readonly content: Content;
  readonly ground: readonly Rect[];
  readonly extent: Rect;
  readonly leastScale: number;
  readonly ruler: Ruler;
}

/** The head, the plot and the legend, and the field that they leave for the map and its notes. */
function frame({ content, ruler }: Subject, paper: Paper, size: number) {
  const width = paper.width - 2 * MARGIN;
  const at = (y: number, height: number) => ({ x: MARGIN, y, width, height });
  const title = setHead(content, width, ruler);
  const story = setSections(content.sections, width, size, ruler);
  const head = { ...at(MARGIN, title.height), block: title };
  const legend = at(paper.height - MARGIN - LEGEND_HEIGHT + 4, LEGEND_HEIGHT);
  const plot = { ...at(legend.y - 7 - story.height, story.height), block: story };
  const top = head.y + head.height + SPACE;
  return { head, plot, legend, field: at(top, plot.y - SPACE - top) };
}

function anyOverlap(rects: readonly Rect[]): boolean {
  return rects.some((a, at) => rects.slice(0, at).some((b) => intersectRects(a, b)));
}

/** A map a tenth larger is worth type 0.9 points larger, or leaders about 20 points shorter. */
const meritOf = (scale: number, size: number) => 260 * Math.log(scale) + 28 * size;

interface Candidate extends Arrangement {
  readonly merit: number;
  /** The same place for the map, with more tries at placing its notes. */
  again(tries: number): Candidate | null;
}

const byMerit = (a: Candidate, b: Candidate) => b.merit - a.merit;

/** Shrinks the map for as long as that may still give more merit than `toBeat`. */
function candidatesOn(subject: Subject, paper: Paper, size: number, toBeat: number): Candidate[] {
  const { content, ground, extent, leastScale, ruler } = subject;
  const { field, ...fixed } = frame(subject, paper, size);
  const cards = content.notes.filter(saysSomething).map((note) => ({
    note,
    room: growRect(rectRound([note.at, ...note.cells]), 0.4),
    blocks: noteWidths(field.width).map((width) => setNote(note, width, size, ruler)),
  }));
  const named = content.notes.filter(({ name }) => name.trim() !== '');
  const isCutOff = ({ x, width }: Rect) => x < MARGIN / 2 || x + width > paper.width - MARGIN / 2;

  function attempt(scale: number, shift: Point, tries: number): Candidate | null {
    const map = scaleRect(extent, scale);
    const origin = {
      x: field.x + (field.width - map.width) * shift.x - map.x,
      y: field.y + (field.height - map.height) * shift.y - map.y,
    };
    const onPage = ({ x, y }: Point) => ({ x: origin.x + x * scale, y: origin.y + y * scale });
    const rectOnPage = ({ x, y, width, height }: Rect) => ({
      x: origin.x + x * scale,
      y: origin.y + y * scale,
      width: width * scale,
      height: height * scale,
    });
    const nameSize = Math.max(8, Math.min(12, scale * 0.62));
    const badges = named.map(({ name, at }) => badgeAt(name, onPage(at), nameSize));
    if (anyOverlap(badges) || badges.some(isCutOff)) return null;
    const rooms = cards.map(({ room }) => rectOnPage(room));
    const wishes = cards.map(({ note, blocks }, at) => ({
      blocks,
      at: onPage(note.at),
      cells: () => note.cells.map(onPage),
      avoid: rooms.toSpliced(at, 1),
    }));
    const placed = placeNotes(wishes, field, [...ground.map(rectOnPage), ...badges], tries);
    if (!placed) return null;
    const offCentre = Math.abs(shift.x - 0.5) + Math.abs(shift.y - 0.5);
    const merit = meritOf(scale, size) - placed.cost - 10 * offCentre;
    const again = (more: number) => attempt(scale, shift, more);
    return { ...fixed, paper, scale, origin, extent, badges, notes: placed.notes, merit, again };
  }

  const found: Candidate[] = [];
  const largest = Math.min(field.width / extent.width, field.height / extent.height, SCALE.most);
  for (let scale = largest; scale >= leastScale; scale *= SCALE.step) {
    const hope = meritOf(scale, size) - (cards.length > 0 ? NEAR : 0);
    if (hope <= Math.max(toBeat, ...found.map(({ merit }) => merit))) break;
    found.push(...SHIFTS.flatMap((shift) => attempt(scale, shift, 1) ?? []));
  }
  return found;
}

/** Tries many places for the map once each, and then works harder on the best few. */
function bestOf(subject: Subject, papers: readonly Paper[]): Candidate | undefined {
  let found: Candidate[] = [];
  for (const size of TYPE_SIZES) {
    for (const paper of papers) {
      const more = candidatesOn(subject, paper, size, found[0]?.merit ?? -Infinity);
      found = [...found, ...more].toSorted(byMerit);
    }
  }
  const finalists = found.slice(0, FINALISTS).flatMap((it) => it.again(FINAL_TRIES) ?? []);
  return finalists.toSorted(byMerit)[0];
}

/** Lays a Level out on one sheet, or throws an `Overflow`. */
export function arrangePage(plan: FloorPlan, options: ExportOptions, ruler: Ruler): Arrangement {
  const tooLarge = new Overflow(plan, 'its map would be too small to read');
  const { width, height } = options.area ?? plan.level;
  if (width * height > MAX_LEVEL_CELLS) throw tooLarge;
  const ground = groundOf(plan, options);
  const extent = ground.reduce(encloseRects);
  const papers = [paperOf(options.paper), paperOf(options.paper, true)];
  const holds = (scale: number) =>
    papers.some(
      (paper) =>
        extent.width * scale <= paper.width - 2 * MARGIN &&
        extent.height * scale <= paper.height - 2 * MARGIN,
    );
  if (!holds(SCALE.least)) throw tooLarge;
  const leastScale = Math.max(SCALE.least, SMALLEST_TYPE / smallestWords(plan, extent));
  if (!holds(leastScale))
    throw new Overflow(plan, `the labels on its map would be under ${SMALLEST_TYPE} points`);

  const content = contentOf(plan, options);
  const { notes, sections, hook } = content;
  const words = [hook, sections, notes.map((note) => ({ ...note, at: null, cells: null }))];
  const tooLong = new Overflow(
    plan,
    `its map and notes would need type under ${SMALLEST_TYPE} points`,
  );
  if (notes.filter(saysSomething).length > MAX_NOTES || JSON.stringify(words).length > MAX_LETTERS)
    throw tooLong;
  const subject = { content, ground, extent, leastScale, ruler };
  const best = bestOf(subject, papers);
  if (!best) throw notes.length + sections.length > 0 ? tooLong : tooLarge;
  return best;
}
