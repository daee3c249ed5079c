// Which cells a tile's slots face. On hexes they lie as in Tiled: on a diamond, whose sides face
// the four slanting neighbours, and whose corners face the other two and the cells past the tips.
import type { Cell } from '../../grid/cell.ts';
import { shapeOf, type Grid } from '../../grid/grid.ts';
import { HEX_SLOTS, isCorner, isSixSided, SLOT_STEPS, type SlotKind } from './labels.ts';

export const stepped = (cell: Cell, step: Cell): Cell => ({
  row: cell.row + step.row,
  col: cell.col + step.col,
});

/** By the steps to a hex's neighbours, which are one list for each row or column's parity. */
const hexSteps = new WeakMap<readonly Cell[], readonly Cell[]>();

/** For each slot of a cell, the step to the cell that it faces. */
export function slotSteps(grid: Grid, row: number, col: number): readonly Cell[] {
  const shape = shapeOf(grid);
  if (shape === 'square') return SLOT_STEPS;
  const steps = grid.steps(row, col);
  if (!hexSteps.has(steps)) {
    const sideOf = (slot: number) => HEX_SLOTS[shape].indexOf(slot & 7);
    const pastTip = (slot: number) => {
      const next = grid.neighbour({ row, col }, sideOf(slot - 1));
      return stepped(grid.neighbour(next, sideOf(slot + 1)), { row: -row, col: -col });
    };
    hexSteps.set(
      steps,
      SLOT_STEPS.map((_, slot) => steps[sideOf(slot)] ?? pastTip(slot)),
    );
  }
  return hexSteps.get(steps)!;
}

export function cellFacing(grid: Grid, cell: Cell, slot: number): Cell {
  return stepped(cell, slotSteps(grid, cell.row, cell.col)[slot & 7]!);
}

/** Whether a slot is shared with one cell alone. */
export const isSide = (kind: SlotKind, slot: number): boolean =>
  !isCorner(slot) || isSixSided(kind);

/** The two cells that share a side, or the four that share a corner, each with its own number for it. */
export function sharersOf(
  { grid, kind }: { readonly grid: Grid; readonly kind: SlotKind },
  cell: Cell,
  slot: number,
): { cell: Cell; slot: number }[] {
  const steps = slotSteps(grid, cell.row, cell.col);
  const sharer = (toward: number, there: number) => ({
    cell: stepped(cell, steps[toward & 7]!),
    slot: there & 7,
  });
  const sharers = [{ cell, slot }, sharer(slot, slot + 4)];
  if (!isSide(kind, slot)) sharers.push(sharer(slot + 7, slot + 2), sharer(slot + 1, slot + 6));
  return sharers;
}

/** How many rows or columns away the cell that a slot faces may be. */
export const slotReach = (grid: Grid): number => (grid.kind === 'hex' ? 2 : 1);
