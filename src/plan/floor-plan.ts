import { boxesOverlap, encloseBoxes, intersectBoxes, type Box, type Cell } from '../grid/cell.ts';
import { edgeKey } from '../grid/edge.ts';
import { gridOf, type Grid } from '../grid/grid.ts';
import { forEachRun, regionHas } from '../grid/region.ts';
import { BoxIndex } from './box-index.ts';
import { damageBetween, type Damage } from './damage.ts';
import {
  getLevel,
  getRoom,
  getTilex,
  isMarkHidden,
  levelBox,
  levelTilexes,
  mainTilex,
  tilexRegion,
} from '../model/lookup.ts';
import { overhang } from '../model/item-frame.ts';
import { kindOf } from '../model/item-kinds.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { Game, Level, Room, Tilex } from '../model/records.ts';

/** The owner of a cell that is not floor. */
export const ROCK = -1;

/** What stands on an edge. */
export type EdgeKind = 'none' | EdgeMark['kind'];

/** Past this many separate changes, one pass over their surroundings is quicker. */
const MAX_PATCHES = 64;

const depthOf = ({ item }: Tilex) => (item && kindOf(item).depth?.(item)) ?? 0;

/** How far any item may be drawn outside its cells, in map units. The painter allows for it. */
const LITTLE_WAY = 0.9;

/** Whether a Tilex may be drawn more than a little way outside its cells. */
export function maySpill(grid: Grid, room: Room, tilex: Tilex): boolean {
  const { item, size, offset } = tilex;
  if (room.offset) return true;
  if (!item) return size !== null || offset !== null;
  // A hex's row is less than a map unit deep.
  const allowed = LITTLE_WAY * Math.min(1, grid.pitch.x, grid.pitch.y);
  return kindOf(item).spills || overhang(grid, tilex) > allowed;
}

/**
 * What is where on one Level: whose floor each cell is, what stands on each edge, and which
 * Tilexes are near a place. Hidden Rooms are left out. `update` follows an edit in place.
 */
export class FloorPlan {
  game: Game;
  level: Level;
  grid: Grid;
  /** The Room that owns each cell, or ROCK; row by row. */
  owners = new Int32Array();
  /** The few Tilexes that `maySpill`, so that the painter need not look at all the others. */
  readonly spilling = new Set<number>();

  readonly #marks = new Map<number, EdgeMark>();
  #index = new BoxIndex(0, 0);
  /** Each Room's place in the Level's order, by its number. */
  #ranks = new Int32Array();
  #lastStep: { readonly before: Game; readonly damage: Damage } | null = null;

  constructor(game: Game, levelId: number) {
    this.game = game;
    this.level = getLevel(game, levelId);
    this.grid = gridOf(this.level.grid);
    this.#rebuild();
  }

  /** Moves on to another version of the game, working only where the two differ. */
  update(game: Game): void {
    if (game === this.game) return;
    const { game: before, level: old } = this;
    const damage = damageBetween(before, game, old.id);
    this.#lastStep = { before, damage };
    this.game = game;
    this.level = getLevel(game, old.id);
    this.grid = gridOf(this.level.grid);
    if (damage.everything) return this.#rebuild();

    if (old.rooms !== this.level.rooms) this.#rankRooms();
    for (const { row, col, side } of damage.marks.gone) this.#marks.delete(edgeKey(row, col, side));
    this.#indexMarks(damage.marks.added);
    let floorsChanged = false;
    for (const id of damage.tilexes) {
      const was = before.tilexes.records[id];
      const now = game.tilexes.records[id];
      this.#noteSpill(id);
      floorsChanged ||= was?.zOrder === 0 || now?.zOrder === 0;
      if (was === now) continue;
      if (was?.level === old.id) this.#index.remove(id, was);
      if (now?.level === old.id) this.#index.add(id, now);
    }
    const boxes = floorsChanged ? damage.boxes : [];
    for (const box of boxes.length > MAX_PATCHES ? [boxes.reduce(encloseBoxes)] : boxes) {
      this.#layFloors(box);
    }
  }

  /** Where the Level differs from an earlier version. That of the last `update` is already known. */
  damageSince(before: Game): Damage {
    if (this.#lastStep?.before === before) return this.#lastStep.damage;
    return damageBetween(before, this.game, this.level.id);
  }

  contains(row: number, col: number): boolean {
    return row >= 0 && col >= 0 && row < this.level.height && col < this.level.width;
  }

  ownerAt(row: number, col: number): number {
    return this.contains(row, col) ? this.owners[row * this.level.width + col]! : ROCK;
  }

  roomAt({ row, col }: Cell): Room | null {
    const owner = this.ownerAt(row, col);
    return owner === ROCK ? null : getRoom(this.game, owner);
  }

  /** The mark on any side of a cell, unless it is a hidden Room's. */
  markAt(row: number, col: number, side: number): EdgeMark | undefined {
    if (this.#marks.size === 0) return undefined;
    const half = this.grid.sides / 2;
    if (side >= half) {
      const step = this.grid.steps(row, col)[side]!;
      return this.markAt(row + step.row, col + step.col, side - half);
    }
    const mark = this.#marks.get(edgeKey(row, col, side));
    return mark && isMarkHidden(this.game, mark) ? undefined : mark;
  }

  /** Whether the floors alone put a wall here: floor beside rock, or two Rooms not both hallways. */
  isNaturalWall(row: number, col: number, side: number): boolean {
    const step = this.grid.steps(row, col)[side]!;
    const near = this.ownerAt(row, col);
    const far = this.ownerAt(row + step.row, col + step.col);
    if (near === far) return false;
    const rooms = this.game.rooms.records;
    return (
      near === ROCK ||
      far === ROCK ||
      rooms[near]!.kind !== 'hallway' ||
      rooms[far]!.kind !== 'hallway'
    );
  }

  edgeAt(row: number, col: number, side: number): EdgeKind {
    return (
      this.markAt(row, col, side)?.kind ?? (this.isNaturalWall(row, col, side) ? 'wall' : 'none')
    );
  }

  /** The visible Tilexes whose boxes overlap this one, back to front; all unless `wanted` says. */
  tilexesIn(box: Box, wanted?: (tilex: Tilex) => boolean): Tilex[] {
    const found: Tilex[] = [];
    for (const id of this.#index.near(box)) {
      const tilex = getTilex(this.game, id);
      if (tilex.hidden || !boxesOverlap(tilex, box) || wanted?.(tilex) === false) continue;
      if (!getRoom(this.game, tilex.room).hidden) found.push(tilex);
    }
    return found.toSorted(
      (a, b) =>
        this.#ranks[a.room]! - this.#ranks[b.room]! ||
        a.zOrder - b.zOrder ||
        depthOf(a) - depthOf(b) ||
        a.row - b.row ||
        a.col - b.col ||
        a.id - b.id,
    );
  }

  /** The visible Tilexes that cover a cell, back to front. */
  tilexesAt({ row, col }: Cell): Tilex[] {
    return this.tilexesIn({ row, col, height: 1, width: 1 }, (tilex) =>
      regionHas(tilexRegion(this.game, tilex), row, col),
    );
  }

  #rebuild(): void {
    const { game, level } = this;
    this.owners = new Int32Array(level.height * level.width);
    this.#index = new BoxIndex(level.height, level.width);
    this.spilling.clear();
    for (const tilex of levelTilexes(game, level)) {
      this.#index.add(tilex.id, tilex);
      this.#noteSpill(tilex.id);
    }
    this.#rankRooms();
    this.#marks.clear();
    this.#indexMarks(level.marks);
    this.#layFloors(levelBox(level));
  }

  #noteSpill(id: number): void {
    const tilex = this.game.tilexes.records[id];
    const spills =
      tilex?.level === this.level.id && maySpill(this.grid, getRoom(this.game, tilex.room), tilex);
    if (spills) this.spilling.add(id);
    else this.spilling.delete(id);
  }

  #rankRooms(): void {
    this.#ranks = new Int32Array(this.game.rooms.records.length);
    this.level.rooms.forEach((id, rank) => (this.#ranks[id] = rank));
  }

  #indexMarks(marks: readonly EdgeMark[]): void {
    for (const mark of marks) this.#marks.set(edgeKey(mark.row, mark.col, mark.side), mark);
  }

  #layFloors(area: Box): void {
    const { game, owners, level } = this;
    const box = intersectBoxes(area, levelBox(level));
    const fill = (owner: number) => (row: number, start: number, end: number) =>
      owners.fill(owner, row * level.width + start, row * level.width + end);
    for (let row = box.row; row < box.row + box.height; row++) {
      fill(ROCK)(row, box.col, box.col + box.width);
    }
    const isFloor = (tilex: Tilex) =>
      tilex.zOrder === 0 && mainTilex(game, getRoom(game, tilex.room)) === tilex;
    for (const tilex of this.tilexesIn(box, isFloor)) {
      forEachRun(tilexRegion(game, tilex), fill(tilex.room), box);
    }
  }
}
