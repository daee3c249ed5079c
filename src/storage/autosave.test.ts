import * as fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { createGame } from '../model/edits/levels.ts';
import { revisionRange } from './database.ts';
import { emptyStorage, openTab, painted } from './fixtures/tabs.ts';
import { listGames, removeForGood } from './library.ts';
import { keepVersion } from './versions.ts';
import * as writes from './write.ts';

let database;
beforeEach(async () => {
  database = await emptyStorage();
});

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

test('strokes that do not wait for each other all land', async () => {
  const tab = await openTab();
  for (let row = 0; row < 20; row += 2) tab.paint(row, row);
  expect(tab.autosave.status).toBe('saving');
  await tab.reaches('saved');
  expect(await tab.stored()).toEqual(tab.autosave.game);
});

test('writes that report their completion out of order still end as saved', async () => {
  const tab = await openTab();
  const { writeRevision } = writes;
  let report;
  const late = new Promise((resolve) => (report = resolve));
  let firstReport = Promise.resolve(false);
  vi.spyOn(writes, 'writeRevision').mockImplementationOnce((...args) => {
    const { head, landed } = writeRevision(...args);
    return { head, landed: (firstReport = late.then(() => landed)) };
  });
  tab.paint(1, 1);
  tab.paint(5, 5);
  await tab.reaches('saved');
  report();
  await firstReport;
  expect(tab.autosave.status).toBe('saved');
  expect(await tab.stored()).toEqual(tab.autosave.game);
});

test('a write is committed before save returns', async () => {
  const tab = await openTab();
  const commit = vi.spyOn(IDBTransaction.prototype, 'commit');
  tab.paint(1, 1);
  expect(commit).toHaveBeenCalledOnce();
  await tab.reaches('saved');
});

test('a revision holds the stroke, not the game', async () => {
  let game = createGame('Big', { height: 400, width: 400 });
  for (let row = 0; row < 390; row += 3) game = painted(game, row, row % 50);
  const tab = await openTab(null, game);
  tab.paint(100, 20);
  await tab.reaches('saved');
  const [revision] = await database.getAll('revisions', revisionRange(tab.autosave.id, 1));
  expect(revision.changes.length).toBeLessThan(JSON.stringify(game).length / 10);
});

test('an idle tab follows, and can then write', async () => {
  const first = await openTab();
  const second = await openTab(first.autosave.id);
  first.paint(1, 1);
  await first.reaches('saved');
  await second.autosave.catchUp(() => true);
  expect(second.autosave.game).toEqual(first.autosave.game);
  second.paint(9, 9);
  await second.reaches('saved');
  expect(second.listener.onConflict).not.toHaveBeenCalled();
  expect(await first.stored()).toEqual(second.autosave.game);
});

test('a stale tab with several writes under way keeps both games whole', async () => {
  const first = await openTab();
  const stale = await openTab(first.autosave.id);
  first.paint(1, 1);
  await first.reaches('saved');
  for (const row of [5, 10, 15]) stale.paint(row, row, '#ff0000');
  await stale.reaches('saved');
  first.paint(20, 20);
  await first.reaches('saved');

  expect(stale.listener.onConflict).toHaveBeenCalledOnce();
  expect(first.listener.onConflict).not.toHaveBeenCalled();
  expect(await first.stored()).toEqual(first.autosave.game);
  expect(await stale.stored()).toEqual(stale.autosave.game);
});

test('a tab so stale that its part of the journal is gone still finds the conflict', async () => {
  const first = await openTab();
  const stale = await openTab(first.autosave.id);
  for (const row of [1, 5, 10, 15]) {
    first.paint(row, row);
    await first.reaches('saved');
    await keepVersion(database, first.autosave.id, Date.now());
  }
  stale.paint(20, 20, '#ff0000');
  await stale.reaches('saved');
  expect(stale.listener.onConflict).toHaveBeenCalledOnce();
  expect(await first.stored()).toEqual(first.autosave.game);
  expect(await stale.stored()).toEqual(stale.autosave.game);
});

test('a game that was removed while it was open is stored again', async () => {
  const tab = await openTab();
  await removeForGood(database, tab.autosave.id);
  tab.paint(1, 1);
  await tab.reaches('saved');
  expect(tab.listener.onConflict).not.toHaveBeenCalled();
  expect(await listGames(database)).toHaveLength(1);
  expect(await tab.stored()).toEqual(tab.autosave.game);
});

test('full storage is reported, and saving resumes with all that was missed', async () => {
  const tab = await openTab();
  const full = fillStorage();
  tab.paint(1, 1);
  await tab.reaches('full');
  tab.paint(9, 9);
  expect(tab.autosave.status).toBe('full');
  full.mockRestore();
  await tab.reaches('saved');
  expect(await tab.stored()).toEqual(tab.autosave.game);
});

test('a write that lands on top of a failed one is ignored', async () => {
  const tab = await openTab();
  const full = fillStorage();
  tab.paint(1, 1);
  full.mockRestore();
  tab.paint(9, 9, '#ff0000');
  await tab.reaches('full');
  tab.autosave.retry();
  await tab.reaches('saved');
  expect(tab.listener.onConflict).not.toHaveBeenCalled();
  expect(await tab.stored()).toEqual(tab.autosave.game);
});

test('a closed connection is opened again', async () => {
  const tab = await openTab();
  tab.connection.close();
  tab.paint(1, 1);
  tab.paint(9, 9);
  await tab.reaches('saved');
  expect(await tab.stored()).toEqual(tab.autosave.game);
});

test('however two tabs interleave, the last stroke of each is stored', async () => {
  const step = fc.tuple(fc.nat(1), fc.constantFrom('paint', 'paint', 'wait', 'follow', 'version'));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 14 }), async (steps) => {
    database = await emptyStorage();
    const tabs = [await openTab()];
    tabs.push(await openTab(tabs[0].autosave.id));
    const lastColors = new Map();
    for (const [at, [which, action]] of steps.entries()) {
      const tab = tabs[which];
      const color = `#0000${at + 10}`;
      if (action === 'paint') {
        tab.paint(at * 2, 0, color);
        lastColors.set(tab, color);
      } else if (action === 'wait') await tab.reaches('saved');
      else if (action === 'follow') await tab.autosave.catchUp(() => true);
      else await keepVersion(database, tab.autosave.id, Date.now());
    }
    for (const [tab, color] of lastColors) {
      await tab.reaches('saved');
      expect(JSON.stringify(await tab.stored())).toContain(color);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
