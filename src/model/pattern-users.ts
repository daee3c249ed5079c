import type { Tilex } from './records.ts';
import { changedIds, EMPTY_TABLE, type Table } from './table.ts';

// One index follows whichever version of the table was asked about last. Consecutive edits ask
// about consecutive versions, so each costs only what it changed.
let indexed: Table<Tilex> = EMPTY_TABLE;
const users = new Map<number, number[]>();

function follow(tilexes: Table<Tilex>): void {
  for (const id of changedIds(indexed, tilexes)) {
    const was = indexed.records[id]?.pattern ?? null;
    const now = tilexes.records[id]?.pattern ?? null;
    if (was === now) continue;
    if (was !== null) users.get(was)!.splice(users.get(was)!.indexOf(id), 1);
    if (now === null) continue;
    if (users.has(now)) users.get(now)!.push(id);
    else users.set(now, [id]);
  }
  indexed = tilexes;
}

/** The Tilexes that use a Pattern. The list is good until the next call. */
export function patternUsers(tilexes: Table<Tilex>, patternId: number): readonly number[] {
  follow(tilexes);
  return users.get(patternId) ?? [];
}
