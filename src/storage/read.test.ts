import { beforeEach, expect, test } from 'vitest';
import { FORMAT_VERSION } from '../model/migrations.ts';
import { revisionRange } from './database.ts';
import { emptyStorage, openTab } from './fixtures/tabs.ts';
import { dumpRecords, listGames, renameGame } from './library.ts';
import { loadGame, loadVersion } from './read.ts';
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
  ['leads nowhere', (record) => ({ ...record, changes: '[{"path":["a","b"],"value":1}]' })],
  [
    'breaks the game',
    (record) => ({ ...record, changes: '[{"path":["levelOrder"],"value":[7]}]' }),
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
