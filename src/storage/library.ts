import * as v from 'valibot';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { HISTORY_STORES, revisionRange, STORES, type Database } from './database.ts';
import { loadGame } from './read.ts';
import { summarise, summarySchema, type Head, type Summary } from './records.ts';
import { DAY } from './thinning.ts';
import { writeNewGame, writeRevision } from './write.ts';

export const DAYS_IN_TRASH = 30;

export type Entry = Summary & { readonly id: string };

function readSummary(value: unknown): Summary {
  return v.parse(summarySchema, typeof value === 'object' ? { ...value } : {});
}

/** Every game, deleted ones too, the last used first. */
export async function listGames(database: Database): Promise<Entry[]> {
  const { store, done } = database.transaction('games');
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return ids
    .map((id, at) => ({ ...readSummary(values[at]), id }))
    .toSorted((a, b) => b.usedAt - a.usedAt);
}

export async function updateSummary(
  database: Database,
  id: string,
  change: (summary: Summary) => Partial<Summary>,
): Promise<void> {
  const { store, done } = database.transaction('games', 'readwrite');
  async function rewrite(): Promise<void> {
    const value = await store.get(id);
    if (value === undefined) return;
    const summary = readSummary(value);
    await store.put({ ...summary, ...change(summary) }, id);
  }
  await Promise.all([rewrite(), done]);
}

/** Brings the library's entry up to a head. A game in use comes back out of the trash. */
export function noteUse(database: Database, head: Head): Promise<void> {
  return updateSummary(database, head.key[0], ({ savedAt, thumbnail }) => ({
    ...summarise(head),
    usedAt: Date.now(),
    deletedAt: null,
    thumbnail: savedAt === head.time ? thumbnail : null,
  }));
}

/** Adds a game without making it the one that the next visit reopens. Resolves to its id. */
export async function addGame(database: Database, game: Game): Promise<string> {
  const { head, landed } = writeNewGame(database, game);
  await landed;
  await updateSummary(database, head.key[0], () => ({ usedAt: 0 }));
  return head.key[0];
}

export async function loadReadable(database: Database, id: string): Promise<Head> {
  const loaded = await loadGame(database, id);
  if (loaded.kind === 'read') return loaded.head;
  throw new Refusal(`This game cannot be read. ${loaded.cause}`);
}

export async function renameGame(database: Database, id: string, name: string): Promise<void> {
  const from = await loadReadable(database, id);
  const { head, landed } = writeRevision(database, from, { ...from.game, name });
  if (!(await landed)) throw new Refusal('Another tab has just changed this game. Try again.');
  await updateSummary(database, id, () => summarise(head));
}

export async function removeForGood(database: Database, id: string): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  await Promise.all([
    transaction.objectStore('games').delete(id),
    ...HISTORY_STORES.map((name) => transaction.objectStore(name).delete(revisionRange(id))),
    transaction.done,
  ]);
}

export async function removeExpired(database: Database, now: number): Promise<void> {
  for (const { id, deletedAt } of await listGames(database)) {
    if (deletedAt !== null && now - deletedAt > DAYS_IN_TRASH * DAY) {
      await removeForGood(database, id);
    }
  }
}

/** All that is stored of a game, readable or not, as JSON. */
export async function dumpRecords(database: Database, id: string): Promise<string> {
  const stores: Record<string, unknown> = { games: [[id, await database.get('games', id)]] };
  for (const name of HISTORY_STORES) {
    const records = [];
    for (const key of await database.getAllKeys(name, revisionRange(id))) {
      records.push([key, await database.get(name, key).catch(() => null)]);
    }
    stores[name] = records;
  }
  return `${JSON.stringify({ format: 'gridwright-records', stores })}\n`;
}
