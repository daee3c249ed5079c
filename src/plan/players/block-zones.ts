import { boxContains, growBox, intersectBoxes, isEmptyBox } from '../../grid/cell.ts';
import type { Box, Cell } from '../../grid/cell.ts';
import { levelBox } from '../../model/lookup.ts';
import { ROCK, type FloorPlan } from '../floor-plan.ts';
import { isStairs, type Stairs } from '../stairs-of.ts';
import { isOpenToPlayers, isSecretDoor, NO_ZONE } from '../zones.ts';

/** Cells on a block's side. Smaller blocks are quicker to flood, and make more zones to join. */
const SIDE = 32;

/** A way from one of a block's zones to a cell that may be in another. */
interface Crossing {
  readonly zone: number;
  readonly farBlock: number;
  /** An index into `labels`. */
  readonly farCell: number;
}

/** A square of a Level, with its floor divided into the parts that players can walk within it. */
export interface Block {
  readonly box: Box;
  /** The number of cells in each zone. */
  readonly sizes: readonly number[];
  readonly exits: readonly Crossing[];
  readonly secretDoors: readonly Crossing[];
  readonly stairs: readonly Stairs[];
}

/** A Level's floor in zones that end at the borders of blocks, so that an edit floods only a few. */
export class BlockZones {
  readonly blocks: Block[] = [];
  /** Each cell's zone within its block, or NO_ZONE; row by row. */
  readonly labels: Int16Array;
  readonly #plan: FloorPlan;
  readonly #across: number;

  constructor(plan: FloorPlan) {
    this.#plan = plan;
    this.#across = Math.ceil(plan.level.width / SIDE);
    this.labels = new Int16Array(plan.owners.length);
  }

  blockAt({ row, col }: Cell): number {
    return Math.floor(row / SIDE) * this.#across + Math.floor(col / SIDE);
  }

  zoneAt(row: number, col: number): number {
    const plan = this.#plan;
    return plan.contains(row, col) ? this.labels[row * plan.level.width + col]! : NO_ZONE;
  }

  hasStairs(cell: Cell): boolean {
    const { stairs } = this.blocks[this.blockAt(cell)]!;
    return stairs.some((box) => boxContains(box, cell.row, cell.col));
  }

  /** Floods each block that a change of the plan within these boxes bears on. */
  update(boxes: readonly Box[]): void {
    const whole = levelBox(this.#plan.level);
    const stale = new Map<number, Box>();
    for (const changed of boxes) {
      const box = intersectBoxes(growBox(changed, 1), whole);
      if (isEmptyBox(box)) continue;
      for (let row = box.row - (box.row % SIDE); row < box.row + box.height; row += SIDE) {
        for (let col = box.col - (box.col % SIDE); col < box.col + box.width; col += SIDE) {
          stale.set(this.blockAt({ row, col }), { row, col, height: SIDE, width: SIDE });
        }
      }
    }
    for (const [at, box] of stale) this.blocks[at] = this.#flood(intersectBoxes(box, whole));
  }

  #flood(box: Box): Block {
    const plan = this.#plan;
    const { labels } = this;
    const { width } = plan.level;
    const sizes: number[] = [];
    const exits: Crossing[] = [];
    const secretDoors: Crossing[] = [];
    const crossing = (zone: number, row: number, col: number): Crossing => ({
      zone,
      farBlock: this.blockAt({ row, col }),
      farCell: row * width + col,
    });

    function fill(start: number, zone: number): number {
      const cells = [start];
      labels[start] = zone;
      for (const index of cells) {
        const row = Math.floor(index / width);
        const col = index - row * width;
        const steps = plan.grid.steps(row, col);
        for (let side = 0; side < steps.length; side++) {
          const toRow = row + steps[side]!.row;
          const toCol = col + steps[side]!.col;
          if (plan.ownerAt(toRow, toCol) === ROCK) continue;
          const next = toRow * width + toCol;
          const isInside = boxContains(box, toRow, toCol);
          if (isInside && labels[next] === zone) continue;
          // Each crossing is listed from one of its two sides.
          const isListed = side < steps.length / 2;
          if (!isOpenToPlayers(plan, row, col, side)) {
            const isSecret = isListed && isSecretDoor(plan.markAt(row, col, side));
            if (isSecret) secretDoors.push(crossing(zone, toRow, toCol));
          } else if (isInside) {
            labels[next] = zone;
            cells.push(next);
          } else if (isListed) exits.push(crossing(zone, toRow, toCol));
        }
      }
      return cells.length;
    }

    const starts = Array.from({ length: box.height }, (_, at) => (box.row + at) * width + box.col);
    for (const start of starts) labels.fill(NO_ZONE, start, start + box.width);
    for (const start of starts) {
      for (let index = start; index < start + box.width; index++) {
        if (plan.owners[index] === ROCK || labels[index] !== NO_ZONE) continue;
        sizes.push(fill(index, sizes.length));
      }
    }
    const stairs = plan.tilexesIn(box, isStairs).filter(isStairs);
    return { box, sizes, exits, secretDoors, stairs };
  }
}
