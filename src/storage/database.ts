import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

const DATABASE_NAME = 'gridwright';
const LONGEST_OPENING_MS = 3000;

/**
 * A game's id, a revision's number, and the stamp of the revision that it follows. Only one write
 * can follow a given revision, which is how a tab finds out that another got there first.
 */
export type RevisionKey = [game: string, number: number, follows: string];

/** Values are `unknown`, because whatever is read back is checked before it is believed. */
export interface Stores extends DBSchema {
  /** What the library shows of each game. */
  games: { key: string; value: unknown };
  /** The journal: the changes of each edit. */
  revisions: { key: RevisionKey; value: unknown };
  /** The revisions at which the whole game was written down. */
  versions: { key: RevisionKey; value: unknown };
  /** Each version's game, packed. Apart from `versions`, so that listing those is cheap. */
  contents: { key: RevisionKey; value: unknown };
}

export type StoreName = (typeof STORES)[number];

/** Without idb's shortcuts, which leave an abort unhandled. `transactions.ts` takes their place. */
export type Database = Pick<IDBPDatabase<Stores>, 'transaction' | 'close'>;

export const HISTORY_STORES = ['revisions', 'versions', 'contents'] as const;
export const STORES = ['games', ...HISTORY_STORES] as const;

/** The keys of a game's revisions, from one number up to, but not including, another. */
export function revisionRange(game: string, from = 0, before = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([game, from], [game, before], false, true);
}

/** Keeps the database open, and opens it again after the browser has closed it. */
export class Connection {
  #current: Database | null = null;
  #opening: Promise<Database> | null = null;

  /** The database if it is open now, for writes that cannot wait for a promise. */
  get current(): Database | null {
    return this.#current;
  }

  open(): Promise<Database> {
    this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#opening = null;
      throw error;
    });
    return this.#opening;
  }

  /** As `open`, but rejects when the browser leaves the request unanswered, as some do. */
  openInTime(): Promise<Database> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, LONGEST_OPENING_MS, new Error('Storage does not answer.'));
      void this.open()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  close(): void {
    // A request that is still waiting is left to finish.
    if (!this.#current) return;
    this.#current.close();
    this.#current = this.#opening = null;
  }

  async #connect(): Promise<Database> {
    // No version is asked for, so a database that a newer Gridwright has upgraded still opens.
    this.#current = await openDB<Stores>(DATABASE_NAME, undefined, {
      upgrade(database, _from, _to, transaction) {
        // If it is aborted, the opening fails too, and says so.
        transaction.done.catch(() => null);
        for (const name of STORES) database.createObjectStore(name);
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return this.#current;
  }
}

export function isQuotaError(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}
