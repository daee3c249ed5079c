import type { Cell } from '../../grid/cell.ts';
import type { Level } from '../../model/records.ts';
import { caveMouthOf } from '../maps/places.ts';

function caveMouth({ farm }: Level): Cell | null {
  return (farm && caveMouthOf(farm)) ?? null;
}

export function hasCave(level: Level): boolean {
  return caveMouth(level) !== null || level.farm?.cave !== undefined;
}

/** The tile before the cave, and the rock round its opening. */
export function isCaveMouth(level: Level, { row, col }: Cell): boolean {
  const mouth = caveMouth(level);
  return mouth !== null && Math.abs(col - mouth.col) <= 1 && Math.abs(row - mouth.row + 1) <= 1;
}
