import { nativeText } from '../formats/native/write.ts';
import { diff } from '../model/changes.ts';
import { LIMITS } from '../model/limits.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';

/** For each version of a game, a number of bytes that its file does not exceed. */
const ceilings = new WeakMap<Game, number>();
/** The file's own lines round the game. */
const ENVELOPE_BYTES = 100;

const bytesOf = (text: string) => new Blob([text]).size;

/**
 * Refuses an edit after which the game's file could not be opened. The file is measured only when
 * the sizes of all the edits so far add up to the limit.
 */
export function checkBudget(before: Game, after: Game, limit: number = LIMITS.fileBytes): void {
  const start = ceilings.get(before) ?? bytesOf(JSON.stringify(before)) + ENVELOPE_BYTES;
  let ceiling = start + bytesOf(JSON.stringify(diff(before, after)));
  if (ceiling > limit) ceiling = bytesOf(nativeText(after));
  if (ceiling > limit) {
    const megabytes = Math.round(limit / 1024 / 1024);
    throw new Refusal(
      `That would make the game larger than ${megabytes} MB, the most a file holds.`,
    );
  }
  ceilings.set(after, ceiling);
}

/** Carries the ceiling across an undo or a redo, so that the next edit need not measure. */
export function carryBudget(before: Game, after: Game): void {
  const start = ceilings.get(before);
  if (start !== undefined)
    ceilings.set(after, start + bytesOf(JSON.stringify(diff(before, after))));
}
