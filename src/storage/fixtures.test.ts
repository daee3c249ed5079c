import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readGameLink } from '../formats/native/link.ts';
import { nativeText } from '../formats/native/write.ts';
import { readFiles } from '../formats/read.ts';
import { summarise } from '../formats/summary.ts';
import { FORMAT_VERSION } from '../model/migrations.ts';
import { gameSchema } from '../model/records.ts';
import { gameWithEveryFeature } from './fixtures/every-feature.ts';
import { unusedFeatures } from './fixtures/schema-features.ts';
import { storedFiles } from './fixtures/stored-files.ts';
import { emptyStorage, openTab } from './fixtures/tabs.ts';

const folderOf = (format) => new URL(`./fixtures/format-${format}/`, import.meta.url);

function frozenFiles(format) {
  const folder = folderOf(format);
  const entry = (name) => [name, readFileSync(new URL(name, folder))];
  return Object.fromEntries(readdirSync(folder).map(entry));
}

async function open(files, path = 'game.gridwright') {
  return (await readFiles({ files: [{ path, bytes: files[path] }] })).game;
}

const everyFeature = gameWithEveryFeature();
const current = await storedFiles(everyFeature);

// Only the current format may lack a frozen folder: it is a draft until it is released.
const released = Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1).filter(
  (format) => format < FORMAT_VERSION || existsSync(folderOf(format)),
);

describe.each([
  ...released.map((format) => [`released format ${format}`, format, frozenFiles(format)]),
  ['the current format', FORMAT_VERSION, current],
])('%s', (_, format, files) => {
  test('the file is of that format, and opens with all that it held', async () => {
    const file = JSON.parse(files['game.gridwright']);
    const game = await open(files);
    expect(file.version).toBe(format);
    expect(summarise(game)).toMatchObject(JSON.parse(files['summary.json']));
    // No migration so far rewrites a field, so every format is written back as it was read.
    expect(JSON.parse(nativeText(game)).game).toEqual(file.game);
  });

  test('the Pygridz export opens as the same game', async () => {
    expect(await open(files, 'pygridz.zip')).toEqual(await open(files));
  });

  test.runIf(format >= 2)('the link opens as the same game', async () => {
    expect(await readGameLink(String(files['link.txt']))).toEqual(await open(files));
  });

  test('the database opens as the same game, and takes further edits', async () => {
    const database = await emptyStorage();
    const { stores } = JSON.parse(files['database.json']);
    for (const [name, records] of Object.entries(stores)) {
      for (const [key, value] of records) await database.add(name, value, key);
    }
    const tab = await openTab('frozen');
    expect(tab.autosave.game).toEqual(await open(files));
    tab.paint(3, 3);
    await tab.reaches('saved');
    expect(await tab.stored()).toEqual(tab.autosave.game);
  });
});

test('the current format keeps every field and every choice of the schema', async () => {
  expect(unusedFeatures(gameSchema, everyFeature)).toEqual([]);
  expect(await open(current)).toEqual(everyFeature);
});

// Once the current format is frozen, this fails when the schema changes. That takes a migration.
test.runIf(released.includes(FORMAT_VERSION))('a released format does not grow', async () => {
  expect(unusedFeatures(gameSchema, await open(frozenFiles(FORMAT_VERSION)))).toEqual([]);
});
