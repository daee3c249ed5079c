import { boxContains, growBox, intersectBoxes, type Box, type Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { forEachRun, type Region } from '../../grid/region.ts';
import type { NewTilex } from '../../model/edits/tilexes.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import type { Door, EdgeMark } from '../../model/marks.ts';
import type { Room, WallStyle } from '../../model/records.ts';
import { Groups } from '../../plan/groups.ts';
import { appended, NONE } from './short-lists.ts';

/** One connected floor: a room or a hallway that is being dug, or a part of one that was there. */
export interface Space {
  readonly id: number;
  readonly kind: 'room' | 'hallway';
  /** The Room that was there before, if any. */
  readonly kept: Room | null;
  /** In a new hallway these are in the order of its path. */
  readonly cells: number[];
  /** A hallway's cells off its path. */
  widenings: readonly number[];
  /** The Spaces that it leads to. */
  neighbours: readonly Space[];
  readonly box: { row: number; col: number; height: number; width: number };
  /** One bit for each side on which it has a passage. */
  doorSides: number;
  /** Has doors of its own, and gets another only if there is no other way. */
  sealed: boolean;
  wallStyle: WallStyle;
  name: string;
  key: Room['key'];
  items: readonly NewTilex[];
}

/** A way through the wall on one side of a cell. */
export interface Passage {
  readonly cell: number;
  readonly side: number;
  readonly near: Space;
  /** Null where it leads into rock. */
  readonly far: Space | null;
  /** The mark that was there before, if any. */
  readonly kept: EdgeMark | null;
  /** Null for a plain opening. */
  door: Door | null;
  /** Part of a wide gap, where no door can hang. */
  wide: boolean;
}

/** Where a cell may be dug. The rim of a level is left as rock unless nothing else will do. */
export const DIG = { never: 0, rim: 1, freely: 2 } as const;

/** Rock all round, so that inner loops need no bounds checks. Even, to keep the stagger of hexes. */
const PADDING = 2;

/** A Level while it is dug. Cells are indexes into its typed arrays. */
export class Site {
  readonly grid: Grid;
  /** The smallest box around all that may be dug. */
  readonly bounds: Box;
  readonly height: number;
  readonly width: number;
  readonly stride: number;
  /** Each cell's Space, or ROCK. */
  readonly owners: Int32Array;
  readonly diggable: Uint8Array;
  /** One bit for each side of a cell that has a passage or a mark. */
  readonly marked: Uint8Array;
  /** Cells that hold an item. */
  readonly occupied: Uint8Array;
  readonly spaces: Space[] = [];
  /** By `edgeIndex`. */
  readonly passages = new Map<number, Passage>();
  /** Which Spaces can be walked between. */
  readonly groups = new Groups();

  readonly #level: Box;
  readonly #newRooms: Space[] = [];
  /** Which steps each hex takes. Squares all take the same. */
  readonly #stagger: Uint8Array | null = null;
  readonly #evenSteps: readonly number[];
  readonly #oddSteps: readonly number[];
  /** Null on hexes, which meet at no corner. */
  readonly #squareRing: readonly number[] | null = null;

  constructor(grid: Grid, level: Box, area: Region) {
    this.grid = grid;
    this.#level = level;
    this.height = level.height;
    this.width = level.width;
    this.bounds = { row: area.row, col: area.col, height: area.height, width: area.width };
    const stride = (this.stride = level.width + 2 * PADDING);
    const size = (level.height + 2 * PADDING) * stride;
    this.owners = new Int32Array(size).fill(ROCK);
    this.diggable = new Uint8Array(size);
    this.marked = new Uint8Array(size);
    this.occupied = new Uint8Array(size);
    this.allow(area, DIG.rim, level);
    this.allow(area, DIG.freely, growBox(level, -1));

    const stepsOn = (line: number) =>
      Array.from(grid.steps(line, line), ({ row, col }) => row * stride + col);
    this.#evenSteps = stepsOn(0);
    this.#oddSteps = stepsOn(1);
    if (grid.kind === 'square') {
      this.#squareRing = [...this.#evenSteps, stride + 1, stride - 1, -stride - 1, 1 - stride];
      return;
    }
    this.#stagger = new Uint8Array(size);
    const even = grid.steps(0, 0);
    for (let cell = 0; cell < size; cell++) {
      this.#stagger[cell] = Number(grid.steps(Math.floor(cell / stride), cell % stride) !== even);
    }
  }

  allow(region: Region, how: (typeof DIG)[keyof typeof DIG], within = this.#level): void {
    this.fill(this.diggable, region, how, within);
  }

  /** Sets a region's cells in an array that has a place for each cell. */
  fill(cells: Uint8Array | Int32Array, region: Region, value: number, within = this.#level): void {
    const fillRun = (row: number, start: number, end: number) =>
      fillRange(cells, this.index(row, start), this.index(row, end), value);
    forEachRun(region, fillRun, within);
  }

  /** The same for all of a box. */
  fillBox(cells: Uint8Array | Int32Array, box: Box, value: number): void {
    const { row, col, height, width } = intersectBoxes(box, this.#level);
    for (let line = row; line < row + height; line++)
      fillRange(cells, this.index(line, col), this.index(line, col + width), value);
  }

  /** An integer to the engine too: one whole float in a list of cells slows every loop over any. */
  index(row: number, col: number): number {
    return ((row + PADDING) * this.stride + col + PADDING) | 0;
  }

  rowOf(cell: number): number {
    return ((cell / this.stride) | 0) - PADDING;
  }

  colOf(cell: number): number {
    return (cell % this.stride) - PADDING;
  }

  cellOf(cell: number): Cell {
    return { row: this.rowOf(cell), col: this.colOf(cell) };
  }

  /** The smallest box round some cells. */
  boxOf(cells: readonly number[]): Space['box'] {
    let first = cells[0]!;
    let last = first;
    let left = this.colOf(first);
    let right = left;
    for (const cell of cells) {
      const col = this.colOf(cell);
      first = Math.min(first, cell);
      last = Math.max(last, cell);
      left = Math.min(left, col);
      right = Math.max(right, col);
    }
    const row = this.rowOf(first);
    return { row, col: left, height: this.rowOf(last) - row + 1, width: right - left + 1 };
  }

  contains({ row, col }: Cell): boolean {
    return boxContains(this.#level, row, col);
  }

  /** What to add to a cell to get each neighbour, by side. */
  steps(cell: number): readonly number[] {
    return this.#stagger?.[cell] ? this.#oddSteps : this.#evenSteps;
  }

  /** The steps, and on squares the diagonals after them. */
  ring(cell: number): readonly number[] {
    return this.#squareRing ?? this.steps(cell);
  }

  beyond(cell: number, side: number): number {
    return cell + this.steps(cell)[side]!;
  }

  opposite(side: number): number {
    return (side + (this.grid.sides >> 1)) % this.grid.sides;
  }

  spaceAt(cell: number): Space | null {
    const owner = this.owners[cell]!;
    return owner === ROCK ? null : this.spaces[owner]!;
  }

  isAllDiggable(): boolean {
    for (let row = 0; row < this.height; row++) {
      const line = this.diggable.subarray(this.index(row, 0), this.index(row, this.width));
      if (line.includes(DIG.never)) return false;
    }
    return true;
  }

  isFreeRock(cell: number): boolean {
    return this.owners[cell] === ROCK && this.diggable[cell] === DIG.freely;
  }

  /** Whether nothing touches the cell, even at a corner, but rock and these Spaces. */
  isClear(cell: number, except = ROCK, alsoExcept = ROCK): boolean {
    const ring = this.ring(cell);
    for (let at = 0; at < ring.length; at++) {
      const owner = this.owners[cell + ring[at]!];
      if (owner !== ROCK && owner !== except && owner !== alsoExcept) return false;
    }
    return true;
  }

  isMarked(cell: number, side: number): boolean {
    return (this.marked[cell]! & (1 << side)) !== 0;
  }

  /** The hallway that a hallway on this cell would run into on one side. */
  hallwayBeyond(cell: number, side: number): Space | null {
    const space = this.spaceAt(this.beyond(cell, side));
    return space?.kind === 'hallway' && !this.isMarked(cell, side) ? space : null;
  }

  newRooms(): Space[] {
    return this.#newRooms.slice();
  }

  /** The Space takes the list of cells as its own. */
  addSpace(kind: Space['kind'], cells: number[], kept: Room | null = null): Space {
    const space: Space = {
      id: this.spaces.length,
      kind,
      kept,
      cells,
      widenings: NONE,
      neighbours: NONE,
      box: this.boxOf(cells),
      doorSides: 0,
      sealed: false,
      wallStyle: 'square',
      name: '',
      key: null,
      items: NONE,
    };
    this.spaces.push(space);
    if (kind === 'room' && !kept) this.#newRooms.push(space);
    for (const cell of cells) this.owners[cell] = space.id;
    if (kind === 'hallway' && !kept) this.openHallway(space);
    return space;
  }

  /** Joins a hallway to every other that it meets. One that is dug is joined at once. */
  openHallway(hallway: Space): void {
    for (const cell of hallway.cells) this.#meetHallways(hallway, cell);
  }

  addItem(space: Space, item: NewTilex): void {
    space.items = appended(space.items, item);
  }

  /** Adds a cell to a hallway, beside its path. */
  widen(hallway: Space, cell: number): void {
    hallway.widenings = appended(hallway.widenings, cell);
    this.#claim(hallway, cell);
  }

  /** Adds a cell to a room, or to the end of a hallway's path. */
  extend(space: Space, cell: number): void {
    space.cells.push(cell);
    this.#claim(space, cell);
    if (space.kind === 'hallway') this.#meetHallways(space, cell);
  }

  #claim(space: Space, cell: number): void {
    this.owners[cell] = space.id;
    stretch(space.box, this.rowOf(cell), this.colOf(cell));
  }

  #meetHallways(hallway: Space, cell: number): void {
    const steps = this.steps(cell);
    for (let side = 0; side < steps.length; side++) {
      const owner = this.owners[cell + steps[side]!];
      if (owner === ROCK || owner === hallway.id) continue;
      const met = this.hallwayBeyond(cell, side);
      if (met) this.join(hallway, met);
    }
  }

  join(a: Space, b: Space): void {
    this.groups.join(a.id, b.id);
    if (a.neighbours.includes(b)) return;
    a.neighbours = appended(a.neighbours, b);
    b.neighbours = appended(b.neighbours, a);
  }

  areJoined(a: Space, b: Space): boolean {
    return this.groups.together(a.id, b.id);
  }

  /** One number for an edge, from whichever side it is seen. */
  edgeIndex(cell: number, side: number): number {
    const half = this.grid.sides >> 1;
    return side < half ? cell * half + side : this.beyond(cell, side) * half + side - half;
  }

  markEdge(cell: number, side: number, isMarked = true): void {
    if (this.isMarked(cell, side) === isMarked) return;
    this.marked[cell]! ^= 1 << side;
    this.marked[this.beyond(cell, side)]! ^= 1 << this.opposite(side);
  }

  /** Records a passage out of a floor cell. The caller joins its two Spaces. */
  addPassage(cell: number, side: number, kept: EdgeMark | null = null): Passage {
    const near = this.spaceAt(cell)!;
    const far = this.spaceAt(this.beyond(cell, side));
    const door = kept?.kind === 'door' ? kept.door : null;
    const passage = { cell, side, near, far, kept, door, wide: false };
    this.passages.set(this.edgeIndex(cell, side), passage);
    this.markEdge(cell, side);
    near.doorSides |= 1 << side;
    if (far) far.doorSides |= 1 << this.opposite(side);
    return passage;
  }

  /** Breaks through the wall between two floors. */
  breach(cell: number, side: number): Passage {
    const passage = this.addPassage(cell, side);
    this.join(passage.near, passage.far!);
    return passage;
  }
}

/** A call to `fill` takes as long as setting this many cells one by one. */
const SHORT_RANGE = 32;

function fillRange(cells: Uint8Array | Int32Array, start: number, end: number, value: number) {
  if (end - start > SHORT_RANGE) cells.fill(value, start, end);
  else for (let cell = start; cell < end; cell++) cells[cell] = value;
}

function stretch(box: Space['box'], row: number, col: number): void {
  box.height = Math.max(box.row + box.height, row + 1) - Math.min(box.row, row);
  box.width = Math.max(box.col + box.width, col + 1) - Math.min(box.col, col);
  box.row = Math.min(box.row, row);
  box.col = Math.min(box.col, col);
}
