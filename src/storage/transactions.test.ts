import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createGame } from '../model/edits/levels.ts';
import { Connection } from './database.ts';
import { emptyStorage, openTab } from './fixtures/tabs.ts';
import { addGame, dumpRecords, listGames, removeForGood, renameGame } from './library.ts';
import { loadGame } from './read.ts';
import { commitAtOnce, isAbort, transact } from './transactions.ts';
import { keepVersion } from './versions.ts';

const unhandled = vi.fn<() => void>();
beforeEach(() => void process.on('unhandledRejection', unhandled.mockClear()));
afterEach(() => void process.off('unhandledRejection', unhandled));

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Aborts the transaction of the nth request from now. Returns whether that has happened. */
function abortAtRequest(nth) {
  let left = nth;
  for (const name of ['add', 'put', 'delete', 'get', 'getKey', 'getAll', 'getAllKeys', 'count']) {
    const original = IDBObjectStore.prototype[name];
    vi.spyOn(IDBObjectStore.prototype, name).mockImplementation(function (...given) {
      const request = original.apply(this, given);
      if (left-- === 0) this.transaction.abort();
      return request;
    });
  }
  return () => left < 0;
}

test.each([
  ['loading', loadGame],
  ['listing', listGames],
  ['dumping', dumpRecords],
  ['removing', removeForGood],
  ['adding', (database) => addGame(database, createGame())],
  ['renaming', (database, id) => renameGame(database, id, 'Other')],
  ['keeping a version', (database, id) => keepVersion(database, id, Date.now())],
])('an abort at any point of %s is handled, and damages nothing', async (_, work) => {
  for (let nth = 0, aborted = true; aborted; nth++) {
    const database = await emptyStorage();
    const tab = await openTab();
    tab.paint(1, 1);
    await tab.reaches('saved');
    const hasAborted = abortAtRequest(nth);
    const outcome = await work(database, tab.autosave.id).catch((error) => error);
    aborted = hasAborted();
    vi.restoreAllMocks();
    await nextTask();

    expect(unhandled).not.toHaveBeenCalled();
    expect(aborted || nth > 0).toBe(true);
    expect(outcome?.kind).not.toBe('damaged');
    for (const { id } of await listGames(database)) {
      expect((await loadGame(database, id)).kind).toBe('read');
    }
  }
});

test('an abort while the database is being made is handled, and the next opening works', async () => {
  await emptyStorage();
  globalThis.indexedDB = new IDBFactory();
  const createObjectStore = Reflect.get(IDBDatabase.prototype, 'createObjectStore');
  vi.spyOn(IDBDatabase.prototype, 'createObjectStore').mockImplementation(function (name) {
    const store = createObjectStore.call(this, name);
    if (name === 'contents') store.transaction.abort();
    return store;
  });
  const connection = new Connection();
  await expect(connection.open()).rejects.toMatchObject({ name: 'AbortError' });
  await nextTask();
  expect(unhandled).not.toHaveBeenCalled();
  vi.restoreAllMocks();
  expect(await listGames(await connection.open())).toEqual([]);
});

test('an abort ends the wait for a request that the browser never answers', async () => {
  const database = await emptyStorage();
  const unanswered = new Promise(() => {});
  function abortSoon(transaction) {
    queueMicrotask(() => transaction.abort());
    return unanswered;
  }
  await expect(transact(database, ['games'], 'readwrite', abortSoon)).rejects.toSatisfy(isAbort);

  const refused = commitAtOnce(database, ['games'], function* ({ store }) {
    yield store.add('first', 'same key');
    yield store.add('second', 'same key');
    yield unanswered;
  });
  await expect(refused).rejects.toMatchObject({ name: 'ConstraintError' });
});
