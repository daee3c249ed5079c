import type { Cell } from '../../grid/cell.ts';
import { boxRegion, regionCells, regionHas, type Region } from '../../grid/region.ts';
import { Refusal } from '../../model/refusal.ts';
import { isInterior } from '../maps/names.ts';
import { isFlat } from '../pieces.ts';
import { isWalkable, TILE, type Survey } from '../survey.ts';
import { FLOOR, type Space } from './aisles.ts';
import { packMachines } from './pack.ts';
import { INTERIORS } from './rooms.ts';

/** A room that was enlarged by hand may be filled up to this size. */
const MAX_TILES = 50 * 50;

export interface FillOptions {
  readonly within: Region | null;
  readonly diagonals: boolean;
  /** Whether a trough that is filled by hand has to stay within reach. */
  readonly keepsTrough: boolean;
  /** Cuts the search short. The rounds that are run are the same, so more never fit fewer. */
  readonly rounds?: number;
}

/**
 * Where machines go in an interior. Each can be reached from the door, and so can everything that
 * could be reached before.
 */
export function machineCells(
  survey: Survey,
  { within, diagonals, keepsTrough, rounds }: FillOptions,
  onProgress?: (fraction: number) => void,
): Cell[] {
  const { farm, level, pieces } = survey;
  if (!isInterior(farm.map)) throw new Refusal('Go inside a building to fill it with machines.');
  if (level.height * level.width > MAX_TILES) {
    throw new Refusal('Machines are laid out in rooms of up to 2,500 tiles.');
  }
  const { entry, trough, feedsItself } = INTERIORS[farm.map];
  if (!isWalkable(survey.at(entry.row, entry.col))) {
    throw new Refusal('Something blocks the tile inside the door. Clear it first.');
  }

  const width = level.width + 2;
  const tiles = new Uint8Array(width * (level.height + 2));
  const indexOf = ({ row, col }: Cell) => (row + 1) * width + col + 1;
  survey.tiles.forEach((tile, index) => {
    if (!isWalkable(tile)) return;
    const cell = survey.cellAt(index);
    const isChosen = !within || regionHas(within, cell.row, cell.col);
    tiles[indexOf(cell)] = isChosen && tile & TILE.placeable ? FLOOR.free : FLOOR.clear;
  });
  const keepInReach = (index: number) => {
    const isOpen = isWalkable(survey.tiles[index]!);
    tiles[indexOf(survey.cellAt(index))] = isOpen ? FLOOR.clear : FLOOR.needed;
  };
  for (const piece of pieces.filter(({ item }) => !isFlat(item))) {
    survey.forEachTile(piece, keepInReach);
  }
  const troughs = trough && keepsTrough && !feedsItself ? regionCells(boxRegion(trough)) : [];
  for (const { row, col } of troughs) {
    if (survey.indexOf(row, col) >= 0) tiles[indexOf({ row, col })] = FLOOR.needed;
  }

  const space: Space = { width, tiles, entry: indexOf(entry), diagonals };
  return packMachines(space, rounds, onProgress).map((tile) => ({
    row: Math.floor(tile / width) - 1,
    col: (tile % width) - 1,
  }));
}
