// Every transaction goes through here. The browser may abort one at any moment, which rejects each
// of its requests and its `done`, and none of those may be left unhandled.
import type { IDBPTransaction } from 'idb';
import type { Database, StoreName, Stores } from './database.ts';

type Transaction<
  Names extends readonly StoreName[],
  Mode extends IDBTransactionMode,
> = IDBPTransaction<Stores, Names, Mode>;

/** Does some work, all or none, and resolves once it has landed. `work` awaits each request in turn. */
export async function transact<
  const Names extends readonly StoreName[],
  Mode extends 'readonly' | 'readwrite',
  Result,
>(
  database: Database,
  names: Names,
  mode: Mode,
  work: (transaction: Transaction<Names, Mode>) => Promise<Result>,
): Promise<Result> {
  const transaction = database.transaction(names, mode);
  const working = (async () => {
    try {
      return await work(transaction);
    } catch (error) {
      unlessEnded(() => transaction.abort());
      throw error;
    }
  })();
  await allSucceed(transaction, [working, transaction.done]);
  return working;
}

/** Makes the requests and commits in the caller's own task, all or none. Resolves to their results. */
export function commitAtOnce<const Names extends readonly StoreName[]>(
  database: Database,
  names: Names,
  makeRequests: (transaction: Transaction<Names, 'readwrite'>) => Iterable<Promise<unknown>>,
): Promise<unknown[]> {
  const transaction = database.transaction(names, 'readwrite');
  const requests: Promise<unknown>[] = [];
  try {
    for (const request of makeRequests(transaction)) requests.push(request);
    unlessEnded(() => transaction.commit());
  } catch (error) {
    unlessEnded(() => transaction.abort());
    requests.push(Promise.reject(error));
  }
  return allSucceed(transaction, [...requests, transaction.done]);
}

export function readRecord(
  database: Database,
  name: StoreName,
  key: Stores[StoreName]['key'],
): Promise<unknown> {
  return transact(database, [name], 'readonly', ({ store }) => store.get(key));
}

export function readKeys<Name extends StoreName>(
  database: Database,
  name: Name,
  range?: IDBKeyRange,
) {
  return transact(database, [name], 'readonly', (transaction) =>
    transaction.objectStore(name).getAllKeys(range),
  );
}

/** Keys with their values, in the order of the keys. */
export function readEntries<Name extends StoreName>(
  database: Database,
  name: Name,
  range?: IDBKeyRange,
) {
  return transact(database, [name], 'readonly', async (transaction) => {
    const keys = await transaction.objectStore(name).getAllKeys(range);
    const values: unknown[] = await transaction.objectStore(name).getAll(range);
    return keys.map((key, at) => [key, values[at]] as const);
  });
}

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** Ending a transaction throws if the browser has ended it first. Its `done` then says how. */
function unlessEnded(end: () => void): void {
  try {
    end();
  } catch {
    return;
  }
}

async function allSucceed(
  transaction: Pick<IDBTransaction, 'addEventListener' | 'error'>,
  promises: readonly Promise<unknown>[],
): Promise<unknown[]> {
  // When storage is full, Chromium sometimes aborts without ever answering the last request.
  const aborted = new Promise((_, reject) => {
    transaction.addEventListener('abort', () =>
      reject(transaction.error ?? new DOMException('The transaction was aborted.', 'AbortError')),
    );
  });
  const outcomes = await Promise.allSettled(promises.map((each) => Promise.race([each, aborted])));
  const errors = outcomes.flatMap((outcome): unknown[] =>
    'reason' in outcome ? [outcome.reason] : [],
  );
  // Whatever fails makes the rest fail too, as mere aborts that would hide the cause.
  if (errors.length > 0) throw errors.find((error) => !isAbort(error)) ?? errors[0];
  return Promise.all(promises);
}
