import { nativeText } from '../../formats/native/write.ts';
import type { Change, ChangeSet } from '../../model/changes.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';

/** The file's own lines round the game. */
const ENVELOPE_BYTES = 100;

/** No fewer bytes than the data takes as JSON. Far quicker than writing it out. */
function maxBytes(data: unknown): number {
  if (typeof data === 'string') return 2 + 6 * data.length;
  if (typeof data === 'number') return Number.isInteger(data) && Math.abs(data) < 1e6 ? 7 : 24;
  if (typeof data !== 'object' || data === null) return 5;
  let bytes = 2;
  if (Array.isArray(data)) for (const element of data) bytes += 1 + maxBytes(element);
  else for (const key in data) bytes += 4 + key.length + maxBytes(Reflect.get(data, key));
  return bytes;
}

/** A number of bytes that a game's file does not exceed. */
export function sizeCeiling(game: Game): number {
  return maxBytes(game) + ENVELOPE_BYTES;
}

/** The most by which changes can make a file grow. */
export function sizeOfChanges(changes: readonly Change[]): number {
  return maxBytes(changes);
}

/**
 * The ceiling after an edit. It refuses one after which the game's file could not be opened. The
 * file is measured only when the sizes of all the edits so far add up to the limit.
 */
export function checkBudget(
  ceiling: number,
  { after, changes, prepared }: ChangeSet<Game>,
  limit: number = LIMITS.fileBytes,
): number {
  const estimate = prepared?.fileBytes ?? ceiling + sizeOfChanges(changes);
  const bytes = estimate > limit && !prepared ? new Blob([nativeText(after)]).size : estimate;
  if (bytes <= limit) return bytes;
  const megabytes = Math.round(limit / 1024 / 1024);
  throw new Refusal(`That would make the game larger than ${megabytes} MB, the most a file holds.`);
}
