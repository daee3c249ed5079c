import * as v from 'valibot';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { HISTORY_STORES, revisionRange, STORES, type Database } from './database.ts';
import { loadGame } from './read.ts';
import { summarise, summarySchema, type Head, type Summary } from './records.ts';
import { DAY } from './thinning.ts';
import { readEntries, readKeys, readRecord, transact } from './transactions.ts';
import { writeNewGame, writeRevision } from './write.ts';

export const DAYS_IN_TRASH = 30;

export type Entry = Summary & { readonly id: string };

function fieldsOf(value: unknown): object {
  return typeof value === 'object' ? { ...value } : {};
}

function readSummary(value: unknown): Summary {
  return v.parse(summarySchema, fieldsOf(value));
}

/** Every game, deleted ones too, the last used first. */
export async function listGames(database: Database): Promise<Entry[]> {
  return (await readEntries(database, 'games'))
    .map(([id, value]) => ({ ...readSummary(value), id }))
    .toSorted((a, b) => b.usedAt - a.usedAt);
}

/** False for a game that is in the trash, or gone for good. */
export async function isInLibrary(database: Database, id: string): Promise<boolean> {
  const value = await readRecord(database, 'games', id);
  return value !== undefined && readSummary(value).deletedAt === null;
}

/** Fields that `change` does not name stay as they are stored, since a later release may know them. */
export function updateSummary(
  database: Database,
  id: string,
  change: (summary: Summary) => Partial<Summary>,
): Promise<void> {
  return transact(database, ['games'], 'readwrite', async ({ store }) => {
    const value = await store.get(id);
    if (value === undefined) return;
    await store.put({ ...fieldsOf(value), ...change(readSummary(value)) }, id);
  });
}

/** Brings the library's entry up to a head. A game in use comes back out of the trash. */
export function noteUse(database: Database, head: Head): Promise<void> {
  return updateSummary(database, head.key[0], ({ savedAt }) => ({
    ...summarise(head),
    usedAt: Date.now(),
    deletedAt: null,
    ...(savedAt !== head.time && { thumbnail: null }),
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

export function removeForGood(database: Database, id: string): Promise<void> {
  return transact(database, STORES, 'readwrite', async (transaction) => {
    await transaction.objectStore('games').delete(id);
    for (const name of HISTORY_STORES)
      await transaction.objectStore(name).delete(revisionRange(id));
  });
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
  const stores: Record<string, unknown> = {
    games: [[id, await readRecord(database, 'games', id)]],
  };
  for (const name of HISTORY_STORES) {
    const records = [];
    for (const key of await readKeys(database, name, revisionRange(id))) {
      records.push([key, await readRecord(database, name, key).catch(() => null)]);
    }
    stores[name] = records;
  }
  return `${JSON.stringify({ format: 'gridwright-records', stores })}\n`;
}
