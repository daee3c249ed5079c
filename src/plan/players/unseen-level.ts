import { boxBetween, boxesOverlap, encloseBoxes, intersectBoxes } from '../../grid/cell.ts';
import type { Box } from '../../grid/cell.ts';
import { placePattern, type Region } from '../../grid/region.ts';
import { NO_RUNS, runsWhere, type Runs } from '../../grid/runs.ts';
import { levelBox } from '../../model/lookup.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Game, Tilex } from '../../model/records.ts';
import type { Damage } from '../damage.ts';
import { FloorPlan } from '../floor-plan.ts';
import { isStairs } from '../stairs-of.ts';
import { isSecretDoor, NO_ZONE } from '../zones.ts';
import { approachTo, type Approach } from './approach.ts';
import { BlockZones, type Block } from './block-zones.ts';

/** The cells of one Level that its handout leaves out. */
export class UnseenLevel {
  readonly plan: FloorPlan;
  readonly zones: BlockZones;
  readonly #cells: Uint8Array;
  readonly #rows: Runs[];
  readonly #approaches = new Map<EdgeMark, Approach>();
  /** For each cell, the number of secret doors that it is the approach to. */
  readonly #approached: Uint16Array;
  /** What `settle` was last told of each block. */
  readonly #settled: { readonly block: Block; readonly secret: Uint8Array }[] = [];
  /** Where an approach has come or gone since `settle`. */
  #unsettled: Box[] = [];

  constructor(game: Game, levelId: number) {
    this.plan = new FloorPlan(game, levelId);
    const { level, owners } = this.plan;
    this.zones = new BlockZones(this.plan);
    this.#cells = new Uint8Array(owners.length);
    this.#approached = new Uint16Array(owners.length);
    this.#rows = Array.from({ length: level.height }, () => NO_RUNS);
    this.#retrace([levelBox(level)], { gone: [], added: level.marks });
  }

  /** The same object changes with the next edit, so do not keep it. */
  get region(): Region {
    const { height, width } = this.plan.level;
    return placePattern({ height, width, rows: this.#rows }, { row: 0, col: 0 });
  }

  has(row: number, col: number): boolean {
    return this.plan.contains(row, col) && this.#cells[row * this.plan.level.width + col] === 1;
  }

  /** Follows an edit, and says what it changed. With `everything`, this object is of no more use. */
  update(game: Game): 'nothing' | 'ways' | 'everything' {
    const before = this.plan.game;
    this.plan.update(game);
    const damage = this.plan.damageSince(before);
    if (damage.everything) return 'everything';
    if (!changesWays(before, game, damage)) return 'nothing';
    this.#retrace(damage.boxes, damage.marks);
    return 'ways';
  }

  /** Takes in which zones of each block are secret. Returns where cells came or went. */
  settle(secrets: readonly Uint8Array[]): Box[] {
    const boxes = this.#unsettled;
    this.#unsettled = [];
    this.zones.blocks.forEach((block, at) => {
      const [was, secret] = [this.#settled[at], secrets[at]!];
      if (was?.block === block && secret.every((flag, zone) => flag === was.secret[zone])) return;
      // A copy, since the flags of one block would keep those of the whole game alive.
      this.#settled[at] = { block, secret: secret.slice() };
      boxes.push(block.box);
    });
    const changed = boxes.flatMap((box) => this.#mark(box) ?? []);
    const rows = new Set(
      changed.flatMap(({ row, height }) => Array.from({ length: height }, (_, at) => row + at)),
    );
    const { width } = this.plan.level;
    for (const row of rows) {
      this.#rows[row] = runsWhere(width, (col) => this.#cells[row * width + col] === 1);
    }
    return changed;
  }

  #retrace(boxes: readonly Box[], { gone, added }: Damage['marks']): void {
    this.zones.update(boxes);
    for (const door of gone) this.#forget(door);
    const doors = added.filter(isSecretDoor);
    const changed = boxes.reduce(encloseBoxes, boxes[0]!);
    for (const [door, { searched }] of this.#approaches) {
      if (boxesOverlap(searched, changed)) doors.push(door);
    }
    for (const door of doors) {
      this.#forget(door);
      const approach = approachTo(this.plan, door, (cell) => this.zones.hasStairs(cell));
      this.#approaches.set(door, approach);
      this.#count(approach, 1);
    }
  }

  #forget(door: EdgeMark): void {
    const approach = this.#approaches.get(door);
    this.#approaches.delete(door);
    if (approach) this.#count(approach, -1);
  }

  #count({ cells, searched }: Approach, change: 1 | -1): void {
    for (const cell of cells) this.#approached[cell]! += change;
    if (cells.length > 0) this.#unsettled.push(searched);
  }

  /** Brings the cells of a box up to date, and returns the box round those that changed. */
  #mark(area: Box): Box | null {
    const { zones, plan } = this;
    const box = intersectBoxes(area, levelBox(plan.level));
    let changed: Box | null = null;
    for (let row = box.row; row < box.row + box.height; row++) {
      for (let col = box.col; col < box.col + box.width; col++) {
        const index = row * plan.level.width + col;
        const zone = zones.zoneAt(row, col);
        const isUnseen =
          zone !== NO_ZONE &&
          (this.#approached[index]! > 0 ||
            this.#settled[zones.blockAt({ row, col })]!.secret[zone] === 1);
        if (this.#cells[index] === Number(isUnseen)) continue;
        this.#cells[index] = Number(isUnseen);
        const cell = boxBetween({ row, col }, { row, col });
        changed = encloseBoxes(changed ?? cell, cell);
      }
    }
    return changed;
  }
}

/** Whether an edit may have changed where players can walk. Paint and furniture never do. */
function changesWays(before: Game, after: Game, { boxes, marks, tilexes }: Damage): boolean {
  if (boxes.length === 0) return false;
  if (tilexes.size === 0 || marks.gone.length + marks.added.length > 0) return true;
  const isHidden = (game: Game, { room }: Tilex) => game.rooms.records[room]?.hidden;
  const matters = (tilex: Tilex | null | undefined) =>
    tilex &&
    (tilex.zOrder === 0 || isStairs(tilex) || isHidden(before, tilex) !== isHidden(after, tilex));
  return [...tilexes].some(
    (id) => matters(before.tilexes.records[id]) || matters(after.tilexes.records[id]),
  );
}
