import { beforeEach, expect, test, vi } from 'vitest';
import { FORMAT_VERSION } from '../model/migrations.ts';
import { revisionRange } from './database.ts';
import { emptyStorage, openTab } from './fixtures/tabs.ts';
import { dumpRecords, listGames, noteUse, renameGame } from './library.ts';
import { pack } from '../model/pack.ts';
import { loadGame, loadVersion } from './read.ts';
import { DAY } from './thinning.ts';
import { keepVersion, listVersions } from './versions.ts';

let database, id, states;

/** Four strokes, with a version kept after the second. */
beforeEach(async () => {
  database = await emptyStorage();
  const tab = await openTab();
  id = tab.autosave.id;
  states = [tab.autosave.game];
  for (const row of [0, 5, 10, 15]) {
    tab.paint(row, row);
    await tab.reaches('saved');
    states.push(tab.autosave.game);
    if (row === 5) await keepVersion(database, id, Date.now());
  }
});

async function spoil(store, number, change) {
  const key = await database.getKey(store, revisionRange(id, number));
  await database.put(store, change(await database.get(store, key)), key);
}

test('each version reads as the game of its time', async () => {
  const versions = await listVersions(database, id);
  const heads = await Promise.all(versions.map(({ key }) => loadVersion(database, key)));
  expect(heads.map(({ game }) => game)).toEqual([states[2], states[0]]);
});

test.each([
  ['is not a record', () => 42],
  ['is cut short', (record) => ({ ...record, changes: record.changes.slice(0, 9) })],
  ['leads nowhere', (record) => ({ ...record, changes: pack([{ path: ['a', 'b'], value: 1 }]) })],
  [
    'breaks the game',
    (record) => ({ ...record, changes: pack([{ path: ['levelOrder'], value: [7] }]) }),
  ],
])('a revision that %s leaves the state before it as the last good one', async (_, change) => {
  await spoil('revisions', 4, change);
  const loaded = await loadGame(database, id);
  expect(loaded.kind).toBe('damaged');
  expect(loaded.lastGood.game).toEqual(states[3]);
});

test('a damaged version is rebuilt from the one before and the journal', async () => {
  await spoil('contents', 2, (json) => json.slice(0, 50));
  const loaded = await loadGame(database, id);
  expect(loaded.kind).toBe('damaged');
  expect(loaded.lastGood.game).toEqual(states[4]);
});

test('a newer format is told from damage, and nothing writes over it', async () => {
  await spoil('revisions', 4, () => ({ format: FORMAT_VERSION + 1, unheardOf: true }));
  const before = await dumpRecords(database, id);
  expect(await loadGame(database, id)).toMatchObject({
    kind: 'newer',
    lastGood: { game: states[3] },
  });
  await keepVersion(database, id, Date.now());
  await expect(renameGame(database, id, 'Other')).rejects.toThrow('newer Gridwright');
  expect(await dumpRecords(database, id)).toBe(before);
  expect(before).toContain('unheardOf');
});

test('a damaged summary hides nothing', async () => {
  await database.put('games', 'rubbish', id);
  expect(await listGames(database)).toMatchObject([{ id, name: 'Unknown game' }]);
  expect((await loadGame(database, id)).head.game).toEqual(states[4]);
});

test('what a later release adds to a summary outlives this one’s changes', async () => {
  const later = { folder: 'Campaign', thumbnail: { picture: 7 } };
  await database.put('games', { ...(await database.get('games', id)), ...later }, id);
  await renameGame(database, id, 'Other');
  await noteUse(database, (await loadGame(database, id)).head);
  expect(await database.get('games', id)).toMatchObject({ ...later, name: 'Other' });
});

test('what a later release adds to a version outlives a write that leads nowhere', async () => {
  await keepVersion(database, id, Date.now());
  await spoil('versions', 4, (record) => ({ ...record, title: 'Before the raid' }));
  await database.add('revisions', {}, [id, 9, 'void']);
  await keepVersion(database, id, Date.now());
  expect((await listVersions(database, id))[0].title).toBe('Before the raid');
});

/** Dates each version by its number, since two of the same millisecond count as one. */
async function spaceVersions() {
  for (const { key } of await listVersions(database, id)) {
    await spoil('versions', key[1], (record) => ({ ...record, time: key[1] }));
  }
}

/** Five versions from long ago, and a change since. */
async function ageVersions() {
  for (const name of ['A', 'B', 'C']) {
    await renameGame(database, id, name);
    await spaceVersions();
    await keepVersion(database, id, 0);
  }
  await spaceVersions();
  await renameGame(database, id, 'D');
}

const versionCounts = () => Promise.all([database.count('versions'), database.count('contents')]);

test('old versions go even when storage is too full for a new one', async () => {
  await ageVersions();
  expect(await versionCounts()).toEqual([5, 5]);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await expect(keepVersion(database, id, 90 * DAY)).rejects.toThrow('Full');
  expect(await versionCounts()).toEqual([3, 3]);
  expect((await loadGame(database, id)).head.game.name).toBe('D');
});

test('no version is taken from a damaged game', async () => {
  await ageVersions();
  await spoil('revisions', 8, () => 42);
  const before = await dumpRecords(database, id);
  await keepVersion(database, id, 90 * DAY);
  expect(await dumpRecords(database, id)).toBe(before);
});
