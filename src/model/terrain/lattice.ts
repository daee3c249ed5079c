import type { Box, Cell } from '../../grid/cell.ts';
import { isCorner, SLOT_STEPS } from './labels.ts';

/** For each slot, the cells that share it, as steps from its own, with the number it has there. */
const SHARERS = SLOT_STEPS.map((step, slot) => {
  const across = [{ step, slot: (slot + 4) & 7 }];
  const beside = [
    { step: SLOT_STEPS[(slot + 7) & 7]!, slot: (slot + 2) & 7 },
    { step: SLOT_STEPS[(slot + 1) & 7]!, slot: (slot + 6) & 7 },
  ];
  return [{ step: { row: 0, col: 0 }, slot }, ...across, ...(isCorner(slot) ? beside : [])];
});

export const stepped = (cell: Cell, step: Cell): Cell => ({
  row: cell.row + step.row,
  col: cell.col + step.col,
});

/** The two cells that share a side, or the four that share a corner. */
export function sharersOf(cell: Cell, slot: number): { cell: Cell; slot: number }[] {
  return SHARERS[slot]!.map((sharer) => ({ cell: stepped(cell, sharer.step), slot: sharer.slot }));
}

/** New labels for the corners and sides in a box of cells. Cells that share a slot see one label. */
export class Lattice {
  readonly #box: Box;
  /** Each label plus one, so that 0 is a slot that was not given any. */
  readonly #labels: Uint8Array;

  constructor(box: Box) {
    this.#box = box;
    this.#labels = new Uint8Array((2 * box.height + 1) * (2 * box.width + 1));
  }

  get(cell: Cell, slot: number): number | undefined {
    const stored = this.#labels[this.#indexOf(cell, slot)];
    return stored ? stored - 1 : undefined;
  }

  set(cell: Cell, slot: number, label: number): void {
    this.#labels[this.#indexOf(cell, slot)] = label + 1;
  }

  #indexOf({ row, col }: Cell, slot: number): number {
    const step = SLOT_STEPS[slot]!;
    const down = 2 * (row - this.#box.row) + 1 + step.row;
    return down * (2 * this.#box.width + 1) + 2 * (col - this.#box.col) + 1 + step.col;
  }
}
