// These writes start and commit in the caller's own task, with no read before them. That is what
// lets a stroke survive a tab that closes straight after it.
import { diff, type ChangeSet } from '../model/changes.ts';
import { FORMAT_VERSION } from '../model/migrations.ts';
import type { Game } from '../model/records.ts';
import { STORES, type Database, type RevisionKey } from './database.ts';
import { pack } from '../model/pack.ts';
import { nextKey, randomId, summarise, type Head, type Revision, type Summary } from './records.ts';
import { commitAtOnce, transact } from './transactions.ts';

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
  const text = pack(game);
  const summary: Summary = {
    ...summarise(head),
    usedAt: head.time,
    deletedAt: null,
    thumbnail: null,
  };

  const landed = commitAtOnce(database, STORES, function* (transaction) {
    yield transaction.objectStore('contents').add(text, key);
    yield transaction.objectStore('versions').add({ ...stamped, bytes: text.length }, key);
    yield transaction.objectStore('revisions').add({ ...stamped, changes: pack([]) }, key);
    yield transaction.objectStore('games').add(summary, id);
  });
  return { head, landed: landed.then(() => true) };
}

/** Stores only what differs from the revision before. A change set that fits saves finding that. */
export function writeRevision(
  database: Database,
  from: Head,
  game: Game,
  known: ChangeSet<Game> | null = null,
): Write {
  const key = nextKey(from);
  const stamped = stampNow();
  // Changes fit only data of their own format, so the first after an upgrade is the whole game.
  const before = from.format === FORMAT_VERSION ? from.game : null;
  const fits = known?.before === before && known.after === game;
  const revision: Revision = {
    ...stamped,
    changes: fits ? (known.prepared?.packed ?? pack(known.changes)) : pack(diff(before, game)),
  };
  return { head: { ...stamped, key, game }, landed: append(database, from.key, key, revision) };
}

async function append(database: Database, after: RevisionKey, key: RevisionKey, value: Revision) {
  try {
    const [, predecessor] = await commitAtOnce(database, ['revisions'], function* ({ store }) {
      yield store.add(value, key);
      yield store.getKey(after);
    });
    if (predecessor) return true;
  } catch (error) {
    if (error instanceof Error && error.name === 'ConstraintError') return false;
    throw error;
  }
  // The key was free only because that part of the journal is gone. Nothing leads to this write.
  await transact(database, ['revisions'], 'readwrite', ({ store }) => store.delete(key));
  return false;
}
