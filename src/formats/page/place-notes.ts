// Finds a place for each note round the map. Lengths are in points, from the sheet's top left.
import type { Point, Rect } from '../../grid/cell.ts';
import { growRect } from '../../grid/rect.ts';
import type { Block } from './blocks.ts';

/** Notes start and end on upright lines about this far apart, so that their edges line up. */
const COLUMN = 34;
/** How many columns wide a note may be. */
const SPANS = [3, 4, 5, 6, 8];
const GAP = 6;
/** Costs, as the length of leader that is just as bad. */
const COST = { hiddenLeader: 140, crossing: 70, overRoom: 60, shape: 30, width: 0.08 };

export type Line = readonly [from: Point, to: Point];

export interface Wish {
  /** The note set in each of `noteWidths`. */
  readonly blocks: readonly Block[];
  /** The middle of its room, and the middles of the room's cells. */
  readonly at: Point;
  cells(): readonly Point[];
  /** The other rooms, which its leader had better not cross. */
  readonly avoid: readonly Rect[];
}

export interface PlacedNote extends Rect {
  readonly block: Block;
  readonly leader: Line;
}

type Stretch = readonly [top: number, bottom: number];

/** Where a note of one width may start, and heights between which the map leaves room there. */
interface Slot {
  readonly x: number;
  readonly span: number;
  readonly free: Stretch;
}

const pitchIn = (width: number) => (width + GAP) / Math.round(width / COLUMN);
const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export function noteWidths(fieldWidth: number): number[] {
  return SPANS.map((span) => span * pitchIn(fieldWidth) - GAP);
}

const fromTheTop = (rects: readonly Rect[]) => rects.toSorted((a, b) => a.y - b.y);

/**
 * The parts of a stretch, `least` high or more, that obstacles leave free between `x` and
 * `x + width`. The obstacles are in order from the top.
 */
function freeParts(
  stretch: Stretch,
  x: number,
  width: number,
  least: number,
  all: readonly Rect[],
) {
  const parts: Stretch[] = [];
  let top = stretch[0];
  for (const rect of all) {
    if (rect.y >= stretch[1]) break;
    if (rect.x >= x + width || rect.x + rect.width <= x) continue;
    if (rect.y - top >= least) parts.push([top, rect.y]);
    top = Math.max(top, rect.y + rect.height);
  }
  if (stretch[1] - top >= least) parts.push([top, stretch[1]]);
  return parts;
}

function slotsIn(field: Rect, obstacles: readonly Rect[], wishes: readonly Wish[]): Slot[] {
  const pitch = pitchIn(field.width);
  const whole: Stretch = [field.y, field.y + field.height];
  const sorted = fromTheTop(obstacles);
  const slots: Slot[] = [];
  noteWidths(field.width).forEach((width, span) => {
    const least = Math.min(...wishes.map(({ blocks }) => blocks[span]!.height));
    for (let x = field.x; x + width < field.x + field.width + 1; x += pitch) {
      for (const free of freeParts(whole, x, width, least, sorted)) slots.push({ x, span, free });
    }
  });
  return slots;
}

function nearestOn({ x, y, width, height }: Rect, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

const lengthOf = ([from, to]: Line) => Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);

function sideOf([a, b]: Line, { x, y }: Point): number {
  return Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
}

function cross(a: Line, b: Line): boolean {
  return sideOf(a, b[0]) !== sideOf(a, b[1]) && sideOf(b, a[0]) !== sideOf(b, a[1]);
}

/** For a line whose ends lie outside the rectangle, which then has to cross a diagonal. */
export function passesThrough(line: Line, { x, y, width, height }: Rect): boolean {
  const [a, b] = line;
  const [right, bottom] = [x + width, y + height];
  if (Math.max(a.x, b.x) < x || Math.min(a.x, b.x) > right) return false;
  if (Math.max(a.y, b.y) < y || Math.min(a.y, b.y) > bottom) return false;
  return (
    cross(line, [
      { x, y },
      { x: right, y: bottom },
    ]) ||
    cross(line, [
      { x, y: bottom },
      { x: right, y },
    ])
  );
}

const lengthCost = (length: number) => length + (length * length) / 150;

/** Tall, narrow notes have lines too short to read well, and wide ones are often half empty. */
const shapeCost = ({ width, height }: Block) => COST.shape * (height / width) + COST.width * width;

function clashCost(note: PlacedNote, { avoid }: Wish, others: readonly PlacedNote[]): number {
  let cost = 0;
  for (const room of avoid) if (passesThrough(note.leader, room)) cost += COST.overRoom;
  for (const other of others) {
    if (passesThrough(note.leader, other)) cost += COST.hiddenLeader;
    if (passesThrough(other.leader, note)) cost += COST.hiddenLeader;
    if (cross(note.leader, other.leader)) cost += COST.crossing;
  }
  return cost;
}

/** With `snug`, a note lies against something, which leaves the most room for the rest. */
function bestPlace(wish: Wish, slots: readonly Slot[], others: PlacedNote[], snug: boolean) {
  const { at } = wish;
  const taken = fromTheTop(others).map(({ x, y, width, height }) => ({
    x,
    y: y - GAP,
    width,
    height: height + 2 * GAP,
  }));
  let best: PlacedNote | null = null;
  let least = Infinity;
  for (const { x, span, free } of slots) {
    const block = wish.blocks[span]!;
    const { width, height } = block;
    const across = clamp(at.x, x, x + width) - at.x;
    const costAt = (top: number, bottom: number) =>
      lengthCost(Math.sqrt(across ** 2 + (clamp(at.y, top, bottom) - at.y) ** 2)) +
      shapeCost(block);
    if (free[1] - free[0] < height || costAt(free[0], free[1]) >= least) continue;
    for (const [top, bottom] of freeParts(free, x, width, height, taken)) {
      const level = clamp(at.y - height / 2, top, bottom - height);
      for (const y of snug ? [top, bottom - height] : [level, top, bottom - height]) {
        const own = costAt(y, y + height);
        if (own >= least) continue;
        const leader: Line = [nearestOn({ x, y, width, height }, at), at];
        const note = { x, y, width, height, block, leader };
        const cost = own + clashCost(note, wish, others);
        if (cost < least) [best, least] = [note, cost];
      }
    }
  }
  return best;
}

/** Places the notes in turn, and then lets each move to a better place among the rest. */
function placeInOrder(order: readonly Wish[], slots: readonly Slot[], snug: boolean) {
  const notes: PlacedNote[] = [];
  for (const wish of order) {
    const note = bestPlace(wish, slots, notes, snug);
    if (!note) return null;
    notes.push(note);
  }
  order.forEach((wish, at) => {
    notes[at] = bestPlace(wish, slots, notes.toSpliced(at, 1), false) ?? notes[at]!;
  });
  const cost = notes.reduce(
    (sum, note, at) =>
      sum +
      lengthCost(lengthOf(note.leader)) +
      shapeCost(note.block) +
      clashCost(note, order[at]!, notes.slice(0, at)),
    0,
  );
  return { order, notes, cost: cost / Math.max(1, notes.length) };
}

/** A leader ends on the nearest bare cell of its room. */
function shortened(note: PlacedNote, wish: Wish): PlacedNote {
  const [start] = note.leader;
  const end = wish
    .cells()
    .reduce((a, b) => (lengthOf([start, b]) < lengthOf([start, a]) ? b : a), note.leader[1]);
  // It leaves a side, and never a corner.
  const { x, y } = nearestOn(growRect(note, -GAP), end);
  const edge = nearestOn(note, end);
  const isBeside = Math.abs(end.x - edge.x) >= Math.abs(end.y - edge.y);
  return { ...note, leader: [isBeside ? { x: edge.x, y } : { x, y: edge.y }, end] };
}

/** The best of some tries, with the mean cost of a note, or null if some note finds no room. */
export function placeNotes(
  wishes: readonly Wish[],
  field: Rect,
  obstacles: readonly Rect[],
  tries: number,
) {
  const slots = slotsIn(field, obstacles, wishes);
  const largestFirst = wishes.toSorted((a, b) => b.blocks[0]!.height - a.blocks[0]!.height);
  const results = Array.from({ length: tries }, (_, turn) => {
    const cut = Math.floor(turn / 2) % Math.max(1, wishes.length);
    const order = [...largestFirst.slice(cut), ...largestFirst.slice(0, cut)];
    return placeInOrder(order, slots, turn % 2 === 0) ?? [];
  });
  const [best] = results.flat().toSorted((a, b) => a.cost - b.cost);
  if (!best) return null;
  return { cost: best.cost, notes: best.notes.map((note, at) => shortened(note, best.order[at]!)) };
}
