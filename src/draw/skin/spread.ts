// Lays a part over cells as a tile layer, with each tile chosen by the cells round it.
import { intersectBoxes, type Box, type Cell, type Point } from '../../grid/cell.ts';
import { shapeOf, type Grid } from '../../grid/grid.ts';
import { levelBox } from '../../model/lookup.ts';
import { usesSlot, type SlotKind } from '../../model/terrain/labels.ts';
import { blobMask } from '../../model/terrain/layouts.ts';
import { slotSteps } from '../../model/terrain/neighbours.ts';
import type { Ground } from './ground.ts';
import type { Part, PosedTile } from './skin.ts';

export interface TileLayer {
  readonly name: string;
  /** From its cells' middles to its tiles', in map units. A dual grid has one. */
  readonly shift: Point | null;
  /** In the order in which Tiled draws. */
  forEach(area: Box, visit: (place: Cell, tile: PosedTile) => void): void;
}

export type TileAt = (row: number, col: number) => PosedTile | undefined;

/** A sheet of something over the cells. */
interface Spread {
  readonly name: string;
  /** The part that draws a cell, if the cell has any of it. */
  partAt(row: number, col: number): Part | undefined;
  /** Whether it runs on into a cell with no edge between them. */
  joins(row: number, col: number, part: Part): boolean;
}

/** The corner of a cell on which a dual grid centres the cell's tile. */
const dualSlot = (grid: Grid) => (shapeOf(grid) === 'pointy' ? 5 : 7);

function dualShift(grid: Grid): Point {
  const { x, y } = grid.centre(slotSteps(grid, 0, 0)[dualSlot(grid)]!);
  const own = grid.centre({ row: 0, col: 0 });
  return { x: (x - own.x) / 2, y: (y - own.y) / 2 };
}

/** The four cells under a dual grid's tile, each with the bit of the corner that lies in it. */
export function cellsRoundCorner(grid: Grid, row: number, col: number) {
  const [steps, slot] = [slotSteps(grid, row, col), dualSlot(grid)];
  const under = (toward: number, corner: number) => {
    const step = steps[toward & 7]!;
    return { row: row + step.row, col: col + step.col, bit: 1 << (corner & 7) };
  };
  const own = { row, col, bit: 1 << ((slot + 4) & 7) };
  return [own, under(slot - 1, slot - 2), under(slot + 1, slot + 2), under(slot, slot)];
}

export function layer(ground: Ground, name: string, isDual: boolean, tileAt: TileAt): TileLayer {
  const { grid, level } = ground.plan;
  const more = Number(isDual);
  const grown = (box: Box) => ({ ...box, height: box.height + more, width: box.width + more });
  const stride = shapeOf(grid) === 'flat' ? 2 : 1;
  const forEach: TileLayer['forEach'] = (area, visit) => {
    const box = intersectBoxes(grown(levelBox(level)), grown(area));
    // The higher columns of flat hexes come first.
    const heightOf = (col: number) => grid.centre({ row: 0, col }).y;
    const starts = [box.col, box.col + 1]
      .slice(0, stride)
      .toSorted((a, b) => heightOf(a) - heightOf(b));
    for (let row = box.row; row < box.row + box.height; row++) {
      for (const start of starts) {
        for (let col = start; col < box.col + box.width; col += stride) {
          const tile = tileAt(row, col);
          if (tile) visit({ row, col }, tile);
        }
      }
    }
  };
  return { name, shift: isDual ? dualShift(grid) : null, forEach };
}

/** A bit for each slot of a cell in which a terrain of some kind runs on. */
export function maskAt(
  grid: Grid,
  kind: SlotKind | null,
  { row, col }: Cell,
  joins: (row: number, col: number) => boolean,
): number {
  if (!kind) return 0;
  const steps = slotSteps(grid, row, col);
  const isJoined = (slot: number) =>
    usesSlot(kind, slot) && joins(row + steps[slot]!.row, col + steps[slot]!.col);
  if (kind === 'mixed') return blobMask(isJoined);
  return steps.reduce((mask, _, slot) => (isJoined(slot) ? mask | (1 << slot) : mask), 0);
}

/** Corner terrains cannot draw a strip one cell wide on the cells, so they go on a dual grid. */
export function spreadLayers(ground: Ground, parts: readonly (Part | undefined)[], spread: Spread) {
  const { plan } = ground;
  const onCells: TileAt = (row, col) => {
    const part = spread.partAt(row, col);
    if (!part || part.kind === 'corner') return undefined;
    const joins = (down: number, across: number) => spread.joins(down, across, part);
    return part.tileAt({ row, col }, maskAt(plan.grid, part.kind, { row, col }, joins));
  };
  const onCorners: TileAt = (row, col) => {
    const cells = cellsRoundCorner(plan.grid, row, col);
    for (const cell of cells) {
      const part = plan.contains(cell.row, cell.col) && spread.partAt(cell.row, cell.col);
      if (!part || part.kind !== 'corner') continue;
      const joined = cells.filter((it) => spread.joins(it.row, it.col, part));
      const mask = joined.reduce((sum, { bit }) => sum + bit, 0);
      return part.tileAt({ row, col }, mask);
    }
    return undefined;
  };
  const isCorner = new Set(parts.flatMap((part) => (part ? [part.kind === 'corner'] : [])));
  const shiftedName = isCorner.size > 1 ? `${spread.name} corners` : spread.name;
  return [
    ...(isCorner.has(false) ? [layer(ground, spread.name, false, onCells)] : []),
    ...(isCorner.has(true) ? [layer(ground, shiftedName, true, onCorners)] : []),
  ];
}
