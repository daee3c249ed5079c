import type { Cell } from '../../grid/cell.ts';
import type { Level } from '../../model/records.ts';

const USUAL = { row: 6, col: 34 };
const MOUTHS = new Map(
  Object.entries({
    standard: USUAL,
    riverland: USUAL,
    forest: USUAL,
    hilltop: USUAL,
    wilderness: USUAL,
    fourcorners: { row: 36, col: 30 },
    beach: { row: 16, col: 34 },
    meadowlands: { row: 55, col: 88 },
  }),
);

function caveMouth({ farm }: Level): Cell | null {
  return farm?.mod?.caveMouth ?? MOUTHS.get(farm?.map ?? '') ?? null;
}

export function hasCave(level: Level): boolean {
  return caveMouth(level) !== null || level.farm?.cave !== undefined;
}

/** The tile before the cave, and the rock round its opening. */
export function isCaveMouth(level: Level, { row, col }: Cell): boolean {
  const mouth = caveMouth(level);
  return mouth !== null && Math.abs(col - mouth.col) <= 1 && Math.abs(row - mouth.row + 1) <= 1;
}
