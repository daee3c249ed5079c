import * as v from 'valibot';
import { applyChanges, type Change } from '../model/changes.ts';
import { FORMAT_VERSION, NewerFormat, upgradeGame } from '../model/migrations.ts';
import { messageOf, Refusal } from '../model/refusal.ts';
import { revisionRange, type Database, type RevisionKey } from './database.ts';
import { nextKey, revisionSchema, versionSchema, type Head } from './records.ts';

/** A game whose newest state cannot be had. Its records are left exactly as they are. */
export interface Unreadable {
  readonly kind: 'damaged' | 'newer';
  readonly id: string;
  readonly cause: string;
  readonly lastGood: Head | null;
}

export type Loaded = { readonly kind: 'read'; readonly head: Head } | Unreadable;

type Journal = ReadonlyMap<string, unknown>;

/** A game's newest version, with every later revision applied. */
export async function loadGame(database: Database, id: string): Promise<Loaded> {
  const keys = (await database.getAllKeys('versions', revisionRange(id))).toReversed();
  const journal = await readJournal(database, id, 0);
  try {
    if (!keys[0]) throw new Refusal('No version of it is stored.');
    const start = await readRawVersion(database, keys[0]);
    return { kind: 'read', head: checked(replayAll(start, journal)) };
  } catch (error) {
    const kind = error instanceof NewerFormat ? 'newer' : 'damaged';
    const cause = error instanceof Refusal ? error.message : 'Its stored data cannot be read.';
    return { kind, id, cause, lastGood: await findLastGood(database, keys, journal) };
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
  const { store, done } = database.transaction('revisions');
  const range = revisionRange(id, from);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
  return new Map(keys.map((key, at) => [String(key), values[at]]));
}

/** Looks at the format first: a newer one may have changed everything else about a record. */
function parseRecord<Schema extends v.GenericSchema>(schema: Schema, record: unknown) {
  const dated = v.is(v.object({ format: v.number() }), record);
  if (dated && record.format > FORMAT_VERSION) throw new NewerFormat(record.format);
  return v.parse(schema, record);
}

async function readRawVersion(database: Database, key: RevisionKey): Promise<Head<unknown>> {
  const { stamp, time, format } = parseRecord(versionSchema, await database.get('versions', key));
  const json = v.parse(v.string(), await database.get('contents', key));
  return { key, stamp, time, format, game: JSON.parse(json) };
}

/** Each later state in turn. Revisions that nothing leads to, left by failed writes, are passed. */
function* replay<Data>(start: Head<Data>, journal: Journal): Generator<Head<Data>> {
  let head = start;
  for (let key = nextKey(head); journal.has(String(key)); key = nextKey(head)) {
    const { changes, ...stamped } = parseRecord(revisionSchema, journal.get(String(key)));
    const parsed: Change[] = JSON.parse(changes);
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

async function findLastGood(database: Database, keys: readonly RevisionKey[], journal: Journal) {
  for (const key of keys) {
    const states: Head<unknown>[] = [];
    try {
      states.push(await readRawVersion(database, key));
      for (const head of replay(states[0]!, journal)) states.push(head);
    } catch {
      // The states before the damage are what is wanted.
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
