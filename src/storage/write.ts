// These writes start and commit in the caller's own task, with no read before them. That is what
// lets a stroke survive a tab that closes straight after it.
import { diff } from '../model/changes.ts';
import { FORMAT_VERSION } from '../model/migrations.ts';
import type { Game } from '../model/records.ts';
import { STORES, type Database, type RevisionKey } from './database.ts';
import { nextKey, randomId, summarise, type Head, type Revision, type Summary } from './records.ts';

export interface Write {
  readonly head: Head;
  /** False if another tab changed or removed the game first. Rejects if storage fails. */
  readonly landed: Promise<boolean>;
}

function stampNow() {
  return { stamp: randomId(), time: Date.now(), format: FORMAT_VERSION };
}

/** Stores a game as a new one in the library. */
export function writeNewGame(database: Database, game: Game, id = randomId()): Write {
  const key: RevisionKey = [id, 0, ''];
  const stamped = stampNow();
  const head = { ...stamped, key, game };
  const json = JSON.stringify(game);
  const summary: Summary = {
    ...summarise(head),
    usedAt: head.time,
    deletedAt: null,
    thumbnail: null,
  };

  const transaction = database.transaction(STORES, 'readwrite');
  const landed = commit(transaction, (request) => {
    request(transaction.objectStore('contents').add(json, key));
    request(transaction.objectStore('versions').add({ ...stamped, bytes: json.length }, key));
    request(transaction.objectStore('revisions').add({ ...stamped, changes: '[]' }, key));
    request(transaction.objectStore('games').add(summary, id));
  });
  return { head, landed: landed.then(() => true) };
}

/** Stores only what differs from the revision before. */
export function writeRevision(database: Database, from: Head, game: Game): Write {
  const key = nextKey(from);
  const stamped = stampNow();
  // Changes fit only data of their own format, so the first after an upgrade is the whole game.
  const before = from.format === FORMAT_VERSION ? from.game : null;
  const revision: Revision = { ...stamped, changes: JSON.stringify(diff(before, game)) };
  return { head: { ...stamped, key, game }, landed: append(database, from.key, key, revision) };
}

async function append(database: Database, after: RevisionKey, key: RevisionKey, value: Revision) {
  const transaction = database.transaction('revisions', 'readwrite');
  try {
    const [, predecessor] = await commit(transaction, (request) => {
      request(transaction.store.add(value, key));
      request(transaction.store.getKey(after));
    });
    if (predecessor) return true;
  } catch (error) {
    if (error instanceof Error && error.name === 'ConstraintError') return false;
    throw error;
  }
  // The key was free only because that part of the journal is gone. Nothing leads to this write.
  await database.delete('revisions', key);
  return false;
}

interface Transaction {
  readonly done: Promise<void>;
  commit(): void;
  abort(): void;
}

/** Makes the requests and commits at once, all or none. Resolves to their results. */
async function commit(
  transaction: Transaction,
  makeRequests: (request: (result: Promise<unknown>) => void) => void,
): Promise<unknown[]> {
  const requests: Promise<unknown>[] = [];
  try {
    makeRequests((result) => requests.push(result));
  } catch (error) {
    transaction.abort();
    await Promise.allSettled([...requests, transaction.done]);
    throw error;
  }
  transaction.commit();
  const outcomes = await Promise.allSettled([...requests, transaction.done]);
  // Whatever fails makes the rest fail too, as mere aborts that would hide the cause.
  const errors = outcomes.flatMap((outcome) => ('reason' in outcome ? [outcome.reason] : []));
  if (errors.length > 0) throw errors.find((error) => error.name !== 'AbortError') ?? errors[0];
  return Promise.all(requests);
}
