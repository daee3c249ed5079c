import { Refusal } from './refusal.ts';
import { formatNumber } from './words.ts';

export const LIMITS = {
  levelSide: 2048,
  levels: 200,
  fileBytes: 256 * 1024 * 1024,
  nesting: 64,
  pictureSide: 8192,
  sprinklers: 100_000,
} as const;

export function checkLevelSize(height: number, width: number): void {
  if ([height, width].every((n) => Number.isInteger(n) && n >= 1 && n <= LIMITS.levelSide)) return;
  throw new Refusal(
    `A level has 1 to ${formatNumber(LIMITS.levelSide)} whole cells a side, ` +
      `so ${formatNumber(height)} rows by ${formatNumber(width)} columns is not possible.`,
  );
}
