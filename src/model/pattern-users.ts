import type { Tilex } from './records.ts';
import { changedIds, EMPTY_TABLE, type Table } from './table.ts';

// One index follows whichever version of the table was asked about last. Consecutive edits ask
// about consecutive versions, so each costs only what it changed.
let indexed: Table<Tilex> = EMPTY_TABLE;
const users = new Map<number, Set<number>>();

const NOBODY: ReadonlySet<number> = new Set();

/** The Tilexes that use a Pattern. The set is good until the next call. */
export function patternUsers(tilexes: Table<Tilex>, patternId: number): ReadonlySet<number> {
  for (const id of changedIds(indexed, tilexes)) {
    const was = indexed.records[id]?.pattern ?? null;
    const now = tilexes.records[id]?.pattern ?? null;
    if (was === now) continue;
    if (was !== null) users.get(was)?.delete(id);
    if (now !== null) users.set(now, (users.get(now) ?? new Set<number>()).add(id));
  }
  indexed = tilexes;
  return users.get(patternId) ?? NOBODY;
}
