import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nativeText } from '../formats/native/write.ts';
import { readFiles } from '../formats/read.ts';
import { summarise } from '../formats/summary.ts';
import { FORMAT_VERSION } from '../model/migrations.ts';
import { gameSchema } from '../model/records.ts';
import { unusedFeatures } from './fixtures/schema-features.ts';
import { emptyStorage, openTab } from './fixtures/tabs.ts';

const frozen = (format, name) =>
  readFileSync(new URL(`./fixtures/format-${format}/${name}`, import.meta.url));

async function frozenGame(format, path = 'game.gridwright') {
  const file = { path, bytes: frozen(format, path) };
  return (await readFiles({ files: [file] })).game;
}

const formats = Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1);

describe.each(formats)('the fixtures of format %i', (format) => {
  test('the file is of that format, and opens with all that it held', async () => {
    expect(JSON.parse(frozen(format, 'game.gridwright')).version).toBe(format);
    const summary = JSON.parse(frozen(format, 'summary.json'));
    expect(summarise(await frozenGame(format))).toMatchObject(summary);
  });

  test('the Pygridz export opens as the same game', async () => {
    expect(await frozenGame(format, 'pygridz.zip')).toEqual(await frozenGame(format));
  });

  test('the database opens as the same game, and takes further edits', async () => {
    const database = await emptyStorage();
    const { stores } = JSON.parse(frozen(format, 'database.json'));
    for (const [name, records] of Object.entries(stores)) {
      for (const [key, value] of records) await database.add(name, value, key);
    }
    const tab = await openTab('frozen');
    expect(tab.autosave.game).toEqual(await frozenGame(format));
    tab.paint(3, 3);
    await tab.reaches('saved');
    expect(await tab.stored()).toEqual(tab.autosave.game);
  });
});

// These two fail when the schema changes. That takes a migration, and then `npm run fixtures`.
test('the newest fixture uses every field and every choice of the schema', async () => {
  expect(unusedFeatures(gameSchema, await frozenGame(FORMAT_VERSION))).toEqual([]);
});

test('the newest fixture is written back as it was read', async () => {
  const written = JSON.parse(nativeText(await frozenGame(FORMAT_VERSION)));
  expect(written).toEqual(JSON.parse(frozen(FORMAT_VERSION, 'game.gridwright')));
});
