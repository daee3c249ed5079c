import * as v from 'valibot';
import { applyChanges, type Change } from '../model/changes.ts';
import { FORMAT_VERSION, NewerFormat, upgradeGame } from '../model/migrations.ts';
import { messageOf, Refusal } from '../model/refusal.ts';
import { revisionRange, type Database, type RevisionKey } from './database.ts';
import { unpack } from '../model/pack.ts';
import { nextKey, revisionSchema, versionSchema, type Head } from './records.ts';
import { isAbort, readEntries, readKeys, readRecord } from './transactions.ts';

/** A game whose newest state cannot be had. Its records are left exactly as they are. */
export interface Unreadable {
  readonly kind: 'damaged' | 'newer';
  readonly id: string;
  readonly cause: string;
  readonly lastGood: Head | null;
}

export type Loaded = { readonly kind: 'read'; readonly head: Head } | Unreadable;

/** A change that does not fit throws when it is applied, or leaves a game that fails its check. */
const changesSchema = v.custom<Change[]>(Array.isArray);

/** How each format packed its text. A format that packs another way keeps the older readers here. */
const UNPACKERS: Readonly<Record<number, (text: string) => unknown>> = { 1: unpack, 2: unpack };

function unpackStored(text: string, format: number): unknown {
  const read = UNPACKERS[format];
  if (!read) throw new Refusal('Its format version is missing or damaged.');
  return read(text);
}

type Journal = ReadonlyMap<string, unknown>;

/** A game's newest version, with every later revision applied. */
export async function loadGame(database: Database, id: string): Promise<Loaded> {
  const keys = (await readKeys(database, 'versions', revisionRange(id))).toReversed();
  const journal = await readJournal(database, id, (keys[0]?.[1] ?? 0) + 1);
  try {
    if (!keys[0]) throw new Refusal('No version of it is stored.');
    const start = await readRawVersion(database, keys[0]);
    return { kind: 'read', head: checked(replayAll(start, journal)) };
  } catch (error) {
    // An interrupted read says nothing about what is stored.
    if (isAbort(error)) throw error;
    const kind = error instanceof NewerFormat ? 'newer' : 'damaged';
    const cause = error instanceof Refusal ? error.message : 'Its stored data cannot be read.';
    return { kind, id, cause, lastGood: await findLastGood(database, id, keys) };
  }
}

/** The game as it was at one of its versions. */
export async function loadVersion(database: Database, key: RevisionKey): Promise<Head> {
  try {
    return checked(await readRawVersion(database, key));
  } catch (error) {
    throw new Refusal(`This version cannot be read. ${messageOf(error)}`);
  }
}

/** Brings a head up to date with another tab's writes. Null if the game cannot be followed. */
export async function loadLater(database: Database, head: Head): Promise<Head | null> {
  const [id, number] = head.key;
  const journal = await readJournal(database, id, number);
  try {
    if (journal.has(String(head.key))) {
      if (!journal.has(String(nextKey(head)))) return head;
      // A tab of this same version wrote these from a valid game, so they are not checked again.
      if (head.format === FORMAT_VERSION) return replayAll(head, journal);
    }
  } catch {
    return null;
  }
  const loaded = await loadGame(database, id);
  return loaded.kind === 'read' ? loaded.head : null;
}

async function readJournal(database: Database, id: string, from: number): Promise<Journal> {
  const entries = await readEntries(database, 'revisions', revisionRange(id, from));
  return new Map(entries.map(([key, value]) => [String(key), value]));
}

/** Looks at the format first: a newer one may have changed everything else about a record. */
function parseRecord<Schema extends v.GenericSchema>(schema: Schema, record: unknown) {
  const dated = v.is(v.object({ format: v.number() }), record);
  if (dated && record.format > FORMAT_VERSION) throw new NewerFormat(record.format);
  return v.parse(schema, record);
}

async function readRawVersion(database: Database, key: RevisionKey): Promise<Head<unknown>> {
  const { stamp, time, format } = parseRecord(
    versionSchema,
    await readRecord(database, 'versions', key),
  );
  const text = v.parse(v.string(), await readRecord(database, 'contents', key));
  return { key, stamp, time, format, game: unpackStored(text, format) };
}

/** Each later state in turn. Revisions that nothing leads to, left by failed writes, are passed. */
function* replay<Data>(start: Head<Data>, journal: Journal): Generator<Head<Data>> {
  let head = start;
  for (let key = nextKey(head); journal.has(String(key)); key = nextKey(head)) {
    const { changes, ...stamped } = parseRecord(revisionSchema, journal.get(String(key)));
    const parsed = v.parse(changesSchema, unpackStored(changes, stamped.format));
    head = { ...stamped, key, game: applyChanges(head.game, parsed) };
    yield head;
  }
}

function replayAll<Data>(start: Head<Data>, journal: Journal): Head<Data> {
  let last = start;
  for (const head of replay(start, journal)) last = head;
  return last;
}

function checked(head: Head<unknown>): Head {
  return { ...head, game: upgradeGame(head.game, head.format) };
}

async function findLastGood(database: Database, id: string, keys: readonly RevisionKey[]) {
  const journal = await readJournal(database, id, 0);
  for (const key of keys) {
    const states: Head<unknown>[] = [];
    try {
      states.push(await readRawVersion(database, key));
      for (const head of replay(states[0]!, journal)) states.push(head);
    } catch (error) {
      // The states before the damage are what is wanted.
      if (isAbort(error)) throw error;
    }
    for (const state of states.toReversed()) {
      try {
        return checked(state);
      } catch {
        continue;
      }
    }
  }
  return null;
}
