import { maxBytes } from '../../formats/native/size.ts';
import { nativeText } from '../../formats/native/write.ts';
import type { Change, ChangeSet } from '../../model/changes.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';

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
