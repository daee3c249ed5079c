import type { Tilex } from './records.ts';
import { changedIds, type Records } from './table.ts';

/** By Pattern: how many Tilexes use it, and the XOR of their numbers, which names a sole user. */
interface Tally {
  readonly counts: number[];
  readonly names: number[];
}

const tallies = new WeakMap<Records<Tilex>, Tally>();

function count({ counts, names }: Tally, tilex: Tilex | null | undefined, change: 1 | -1): void {
  if (!tilex || tilex.pattern === null) return;
  while (counts.length <= tilex.pattern) names[counts.push(0) - 1] = 0;
  counts[tilex.pattern]! += change;
  names[tilex.pattern]! ^= tilex.id;
}

function tallyOf(tilexes: Records<Tilex>): Tally {
  let tally = tallies.get(tilexes);
  if (!tally) {
    tally = { counts: [], names: [] };
    for (const tilex of tilexes.records) count(tally, tilex, 1);
    tallies.set(tilexes, tally);
  }
  return tally;
}

/** Derives an edited table's tally from its original's, so that an edit reads only what it changed. */
export function inheritPatternUsers(original: Records<Tilex>, edited: Records<Tilex>): void {
  const known = tallies.get(original);
  if (!known) return;
  let tally = known;
  for (const id of changedIds(original, edited)) {
    const [was, now] = [original.records[id], edited.records[id]];
    if ((was?.pattern ?? null) === (now?.pattern ?? null)) continue;
    if (tally === known) tally = { counts: known.counts.slice(), names: known.names.slice() };
    count(tally, was, -1);
    count(tally, now, 1);
  }
  tallies.set(edited, tally);
}

export function countPatternUsers(tilexes: Records<Tilex>, patternId: number): number {
  return tallyOf(tilexes).counts[patternId] ?? 0;
}

/** The Tilexes that use any of these Patterns. Only shared Patterns take a search of the table. */
export function patternUsers(tilexes: Records<Tilex>, patternIds: readonly number[]): number[] {
  if (patternIds.length === 0) return [];
  const { counts, names } = tallyOf(tilexes);
  const users = patternIds.filter((id) => counts[id] === 1).map((id) => names[id]!);
  const shared = new Set<number | null>(patternIds.filter((id) => counts[id]! > 1));
  if (shared.size === 0) return users;
  for (const tilex of tilexes.records) if (tilex && shared.has(tilex.pattern)) users.push(tilex.id);
  return users;
}
