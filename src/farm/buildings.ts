import type { Box, Cell } from '../grid/cell.ts';
import { boxRegion, regionCells } from '../grid/region.ts';
import type { FarmItemOf } from '../model/farm-items.ts';
import type { NewTilex } from '../model/edits/tilexes.ts';

export type BuildingKind = FarmItemOf<'building'>['kind'];

interface Building {
  readonly width: number;
  readonly height: number;
  /** The columns of its doors, which all open to the south. */
  readonly doors: readonly number[];
}

export const BUILDINGS: Record<BuildingKind, Building> = {
  farmhouse: { width: 9, height: 5, doors: [5] },
  greenhouse: { width: 7, height: 6, doors: [3] },
  'shipping-bin': { width: 2, height: 1, doors: [] },
  'pet-bowl': { width: 2, height: 2, doors: [] },
  coop: { width: 6, height: 3, doors: [1, 2] },
  barn: { width: 7, height: 4, doors: [1, 4, 5] },
  shed: { width: 7, height: 3, doors: [3] },
  'slime-hutch': { width: 7, height: 4, doors: [3] },
  silo: { width: 3, height: 3, doors: [] },
  well: { width: 3, height: 3, doors: [] },
  mill: { width: 4, height: 2, doors: [] },
  stable: { width: 4, height: 2, doors: [1, 2] },
  'fish-pond': { width: 5, height: 5, doors: [] },
  cabin: { width: 5, height: 3, doors: [2] },
  'junimo-hut': { width: 3, height: 2, doors: [1] },
  obelisk: { width: 3, height: 2, doors: [] },
  'gold-clock': { width: 3, height: 2, doors: [] },
};

export function buildingAt(kind: BuildingKind, { row, col }: Cell) {
  const { height, width } = BUILDINGS[kind];
  return { row, col, height, width, item: { type: 'building', kind } } satisfies NewTilex;
}

/** The tiles in front of a building's doors. */
export function doorsteps(kind: BuildingKind, box: Box): Cell[] {
  return BUILDINGS[kind].doors.map((door) => ({ row: box.row + box.height, col: box.col + door }));
}

/** The farmhouse's mailbox, which stands outside its walls. */
export function mailbox(farmhouse: Cell): Cell {
  return { row: farmhouse.row + 4, col: farmhouse.col + 9 };
}

/** The ground round the greenhouse that cannot be hoed. It moves with the building. */
export function greenhouseApron({ row, col }: Cell): Cell[] {
  return [
    { row, col: col - 1, height: 7, width: 8 },
    { row: row + 7, col: col + 1, height: 1, width: 5 },
  ].flatMap((box) => regionCells(boxRegion(box)));
}
