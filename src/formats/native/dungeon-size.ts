import { createDungeon } from '../../dungeon/generate.ts';
import type { Recipe } from '../../dungeon/recipe.ts';
import { SettingsRefusal } from '../../dungeon/settings.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { nativeText } from './write.ts';

const SAMPLE_CELLS = 192 * 192;
/** No settings take more than this for a cell, so a smaller dungeon needs no sample. */
const MAX_BYTES_A_CELL = 1024;

/**
 * About how large a dungeon's file will be, from a small one with the same settings. It errs low,
 * by some hundredths, since the numbers in a larger file are longer.
 */
export function estimateFileBytes({ seed, settings }: Recipe): number {
  const side = Math.max(Math.sqrt(SAMPLE_CELLS), 3 * settings.maxRoomSize);
  const rows = Math.min(settings.rows, side);
  const cols = Math.min(settings.cols, side);
  const share = (rows * cols) / (settings.rows * settings.cols);
  const sample = createDungeon({
    ...settings,
    seed,
    rows,
    cols,
    levels: 1,
    maxRooms: Math.ceil(settings.maxRooms * share),
    roomAttempts: Math.ceil(settings.roomAttempts * share),
  });
  return (nativeText(sample).length / share) * settings.levels;
}

/** Refuses, before it is dug, a dungeon that could not be saved. */
export function checkDungeonFits(recipe: Recipe): void {
  const { rows, cols, levels } = recipe.settings;
  if (rows * cols * levels * MAX_BYTES_A_CELL <= LIMITS.fileBytes) return;
  let bytes;
  try {
    bytes = estimateFileBytes(recipe);
  } catch (error) {
    // What does not suit the sample may suit the dungeon, which speaks for itself.
    if (error instanceof SettingsRefusal) return;
    throw error;
  }
  if (bytes <= LIMITS.fileBytes) return;
  const [size, limit] = [bytes, LIMITS.fileBytes].map((it) =>
    formatNumber(Math.round(it / 2 ** 20)),
  );
  throw new Refusal(
    `This dungeon would take about ${size} MB, and a game holds at most ${limit} MB. ` +
      'Choose fewer cells, larger rooms or a lower density.',
  );
}
