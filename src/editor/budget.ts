import { nativeText } from '../formats/native/write.ts';
import { diff } from '../model/changes.ts';
import { LIMITS } from '../model/limits.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';

/** For each version of a game, a number of bytes that its file does not exceed. */
const ceilings = new WeakMap<Game, number>();
/** The file's own lines round the game. */
const ENVELOPE_BYTES = 100;

/** No fewer bytes than the data takes as JSON. Far quicker than writing it out. */
function mostBytes(data: unknown): number {
  if (typeof data === 'string') return 2 + 6 * data.length;
  if (typeof data === 'number') return Number.isInteger(data) && Math.abs(data) < 1e6 ? 7 : 24;
  if (typeof data !== 'object' || data === null) return 5;
  let bytes = 2;
  if (Array.isArray(data)) for (const element of data) bytes += 1 + mostBytes(element);
  else for (const key in data) bytes += 4 + key.length + mostBytes(Reflect.get(data, key));
  return bytes;
}

/**
 * Refuses an edit after which the game's file could not be opened. The file is measured only when
 * the sizes of all the edits so far add up to the limit.
 */
export function checkBudget(before: Game, after: Game, limit: number = LIMITS.fileBytes): void {
  const start = ceilings.get(before) ?? mostBytes(before) + ENVELOPE_BYTES;
  let ceiling = start + mostBytes(diff(before, after));
  if (ceiling > limit) ceiling = new Blob([nativeText(after)]).size;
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
  if (start !== undefined) ceilings.set(after, start + mostBytes(diff(before, after)));
}
