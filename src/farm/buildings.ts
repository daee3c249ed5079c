import type { Box, Cell } from '../grid/cell.ts';
import { boxRegion, regionCells } from '../grid/region.ts';
import type { FarmItemOf } from '../model/farm-items.ts';
import type { NewTilex } from '../model/edits/tilexes.ts';
import type { Piece } from './pieces.ts';

export type BuildingKind = FarmItemOf<'building'>['kind'];

interface Building {
  readonly width: number;
  readonly height: number;
  /** The columns of its doors, which all open to the south. The one for people is first. */
  readonly doors: readonly number[];
}

export const BUILDINGS: Record<BuildingKind, Building> = {
  farmhouse: { width: 9, height: 5, doors: [5] },
  greenhouse: { width: 7, height: 6, doors: [3] },
  'shipping-bin': { width: 2, height: 1, doors: [] },
  'pet-bowl': { width: 2, height: 2, doors: [] },
  coop: { width: 6, height: 3, doors: [1, 2] },
  barn: { width: 7, height: 4, doors: [1, 3, 4] },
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

/** An upgrade moves the animals' door. */
const BIG_BARN_DOORS = [1, 4, 5];

/** The tiles in front of a building's doors. Format 1 tells a barn's size only by its name. */
export function doorsteps({ item, name, row, col, height }: Piece): Cell[] {
  if (item.type !== 'building') return [];
  const isBigBarn = item.kind === 'barn' && /^(big|deluxe)/i.test(item.variant ?? name);
  const doors = isBigBarn ? BIG_BARN_DOORS : BUILDINGS[item.kind].doors;
  return doors.map((door) => ({ row: row + height, col: col + door }));
}

/** The part of a house's own tiles where things may be set down. */
export function porchOf({ item, row, col, height, width }: Piece): Box | null {
  if (item.type !== 'building') return null;
  if (item.kind === 'farmhouse') return { row: row + 3, col: col + 1, height: 1, width: 3 };
  return item.kind === 'cabin' ? { row: row + height - 1, col, height: 1, width } : null;
}

/** The tiles before the greenhouse, which have to be walkable and free of other buildings. */
export function greenhouseEntrance({ row, col }: Cell): Box {
  return { row: row + 6, col: col + 2, height: 2, width: 3 };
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
