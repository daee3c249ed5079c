import { beforeEach, expect, test } from 'vitest';
import { encodeText } from '../formats/input/text.ts';
import { nativeText } from '../formats/native/write.ts';
import { zipFiles } from '../formats/output/zip.ts';
import { createGame } from '../model/edits/levels.ts';
import { backUp, restore } from './backup.ts';
import { emptyStorage, painted } from './fixtures/tabs.ts';
import { addGame, listGames, loadReadable, removeExpired, updateSummary } from './library.ts';
import { DAY } from './thinning.ts';

const GAMES = ['Keep', 'Keep', '../a:b', ''].map((name, at) => painted(createGame(name), at, at));

let database, ids;
beforeEach(async () => {
  database = await emptyStorage();
  ids = await Promise.all(GAMES.map((game) => addGame(database, game)));
});

async function storedGames() {
  const entries = await listGames(database);
  return Promise.all(entries.map(async ({ id }) => (await loadReadable(database, id)).game));
}

test.each([
  [undefined, 1],
  [700, 4],
])(
  'with a limit of %s bytes, %i zips restore every game, whatever its name',
  async (limit, count) => {
    const zips = await backUp(database, 'backup', [], limit);
    expect(zips).toHaveLength(count);
    database = await emptyStorage();
    for (const zip of zips) await restore(database, zip);
    expect(new Set(await storedGames())).toEqual(new Set(GAMES));
  },
);

test('a backup holds games that could not be stored', async () => {
  const [zip] = await backUp(database, 'backup', [createGame('Unsaved')]);
  expect(await restore(database, zip)).toEqual({ added: 1, present: 4, problems: [] });
});

test('one bad file in a backup is named, and the rest is restored', async () => {
  const text = nativeText(createGame('New'));
  const zip = zipFiles('backup.zip', [
    { path: 'cut.gridwright', bytes: encodeText(text.slice(0, 80)) },
    { path: 'whole.gridwright', bytes: encodeText(text) },
  ]);
  const { added, problems } = await restore(database, zip);
  expect(added).toBe(1);
  expect(problems).toEqual([expect.stringMatching(/^cut\.gridwright.*cut short/)]);
});

test('a deleted game is removed for good only after thirty days', async () => {
  await updateSummary(database, ids[0], () => ({ deletedAt: 0 }));
  await removeExpired(database, 29 * DAY);
  expect(await listGames(database)).toHaveLength(4);
  await removeExpired(database, 31 * DAY);
  expect(await listGames(database)).toHaveLength(3);
  expect(await database.count('contents')).toBe(3);
});
