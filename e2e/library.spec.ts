import { readFileSync } from 'node:fs';
import { expect, test, type Editor } from './support/editor.ts';
import {
  addRecords,
  downloadFrom,
  readDownload,
  reload,
  replaceLastRecord,
  saved,
  stroke,
  strokedRows,
  newTab,
  saveStatus,
} from './support/saving.ts';

const ROWS = [2, 5, 8];

const card = (editor: Editor, name: string) =>
  editor.page.getByRole('listitem', { name, exact: true });
const cardNames = (editor: Editor) => editor.page.getByRole('listitem').locator('strong');

async function rename(editor: Editor, name: string, to: string, key = 'Enter') {
  await card(editor, name).getByRole('button', { name: 'Rename' }).click();
  await editor.page.keyboard.type(to);
  await editor.page.keyboard.press(key);
}

test.beforeEach(async ({ editor }) => {
  await editor.startEmpty();
  await stroke(editor, 2);
  await saved(editor);
});

test('games are renamed, duplicated, opened, deleted and brought back', async ({ editor }) => {
  await editor.menu('File', 'Your games');
  await rename(editor, 'Untitled map', 'Never mind', 'Escape');
  await rename(editor, 'Untitled map', 'Keep');
  await card(editor, 'Keep').getByRole('button', { name: 'Duplicate' }).click();
  await rename(editor, 'Keep (copy)', '<b>Tower</b>');
  await expect(cardNames(editor)).toHaveText(['<b>Tower</b>', 'Keep']);
  await expect(card(editor, 'Keep').locator('img')).toHaveJSProperty('naturalWidth', 440);
  await editor.expectAccessible('.dialog');

  await editor.button('Open <b>Tower</b>').click();
  await expect(editor.page).toHaveTitle('<b>Tower</b> · Gridwright');
  await editor.ready();
  await stroke(editor, 5);
  await editor.menu('File', 'Your games');
  await card(editor, 'Keep').getByRole('button', { name: 'Delete' }).click();
  await expect(cardNames(editor)).toHaveText(['<b>Tower</b>']);
  await editor.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await editor.button('Open Keep').click();
  await expect(editor.page).toHaveTitle('Keep · Gridwright');
  await reload(editor);
  expect(await strokedRows(editor, ROWS)).toEqual([2]);
});

test('a backup brings every game back after all are deleted for good', async ({ editor, page }) => {
  await editor.menu('File', 'Your games');
  await editor.button('Duplicate').click();
  await expect(cardNames(editor)).toHaveCount(2);
  const backup = await downloadFrom(page, () => editor.button('Back up all').click());
  expect(backup.suggestedFilename()).toMatch(/^Gridwright backup \d{4}-\d\d-\d\d\.zip$/);

  for (const name of ['Untitled map', 'Untitled map (copy)']) {
    await card(editor, name).getByRole('button', { name: 'Delete' }).click();
    await expect(card(editor, name)).toHaveCount(0);
  }
  await page.getByText('Deleted in the last 30 days (2)').click();
  for (const left of [1, 0]) {
    await editor.button('Delete for good').first().dblclick();
    const question = page.getByRole('dialog', { name: 'Delete this game for good?' });
    await question.getByRole('button', { name: 'Delete for good' }).dblclick();
    await expect(editor.button('Delete for good')).toHaveCount(left);
  }
  await page.reload();
  await editor.button('Your games').click();
  await expect(page.getByText('No games yet.')).toBeVisible();

  for (const message of ['Restored 2 games.', 'Restored 0 games. 2 were already here.']) {
    const choosing = page.waitForEvent('filechooser');
    await editor.button('Restore a backup…').click();
    await (await choosing).setFiles(await backup.path());
    await expect(page.getByText(message)).toBeVisible();
  }
  await editor.button('Open Untitled map').click();
  await editor.ready();
  expect(await strokedRows(editor, ROWS)).toEqual([2]);
});

test('a double click on a bin deletes one game, and its other tab says so', async ({
  editor,
  page,
  context,
}) => {
  await editor.menu('File', 'Your games');
  await editor.button('Duplicate').click();
  await expect(cardNames(editor)).toHaveCount(2);
  const other = await newTab(context);
  await card(editor, 'Untitled map')
    .getByRole('button', { name: 'Delete' })
    .dblclick({ delay: 150 });
  await expect(page.getByText('Deleted in the last 30 days (1)')).toBeVisible();
  await expect(saveStatus(other)).toHaveText('Not saved');
  await other.button('Keep it').click();
  await saved(other);
  await expect(cardNames(editor)).toHaveCount(2);
});

test('a game can be deleted to make room when nothing more can be written', async ({
  editor,
  page,
}) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await editor.menu('File', 'Your games');
  await card(editor, 'Untitled map').getByRole('button', { name: 'Delete' }).click();
  await editor.button('Delete for good').click();
  await expect(page.getByText('No games yet.')).toBeVisible();
});

test('a version is kept each minute, and is previewed, restored and undone', async ({
  editor,
  page,
}) => {
  await page.clock.install();
  await reload(editor);
  await stroke(editor, 5);
  await saved(editor);
  const countVersions = `new Promise((resolve) => (indexedDB.open('gridwright').onsuccess = ({ target }) =>
    (target.result.transaction('versions').objectStore('versions').count().onsuccess =
      (event) => resolve(event.target.result))))`;
  await expect(async () => {
    await page.clock.fastForward('01:00');
    expect(await page.evaluate(countVersions)).toBe(3);
  }).toPass();
  await stroke(editor, 8);
  await saved(editor);

  await editor.click([28, 38], 'right');
  await page.keyboard.press('Escape');
  await editor.panel('Inspector');
  await editor.type('Game name', 'Renamed');
  await saved(editor);
  await editor.menu('File', 'Earlier versions');
  const versions = page.getByRole('radiogroup', { name: 'Versions' }).getByRole('radio');
  const preview = () =>
    page
      .locator('.version-picture canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.width > 300 && canvas.toDataURL());
  await expect(versions).toHaveCount(4);
  await expect.poll(preview).toBeTruthy();
  const later = await preview();
  await versions.nth(2).check();
  await expect.poll(async () => ![later, false].includes(await preview())).toBe(true);
  await editor.expectAccessible('.dialog');
  await editor.button('Restore this version').click();
  await expect(page).toHaveTitle('Renamed · Gridwright');
  expect(await strokedRows(editor, ROWS)).toEqual([2]);
  await editor.button('Undo').click();
  expect(await strokedRows(editor, ROWS)).toEqual(ROWS);
});

for (const [kind, record, cause] of [
  ['a damaged record', { changes: '[{"pa' }, 'cannot be read'],
  ['a record from a newer version', { format: 99, sketch: 'unknown' }, 'from a newer Gridwright'],
] as const) {
  test(`${kind} is left alone, and offered with the last good version`, async ({
    editor,
    page,
  }) => {
    await stroke(editor, 5);
    await saved(editor);
    await replaceLastRecord(page, 'revisions', record);
    const storedRecords = async () => {
      const click = () => editor.button('Download the stored records').click();
      return (await readDownload(await downloadFrom(page, click))).stores.revisions;
    };

    await page.reload();
    await expect(page.getByRole('dialog', { name: 'cannot be opened' })).toContainText(cause);
    if (kind === 'a damaged record') await editor.expectAccessible('.dialog');
    const before = await storedRecords();
    expect(before.at(-1)[1]).toEqual(record);
    await editor.button('Open the last good version').click();
    await editor.ready();
    await stroke(editor, 8);
    await reload(editor);
    expect(await strokedRows(editor, ROWS)).toEqual([2, 8]);

    await editor.menu('File', 'Your games');
    await expect(card(editor, 'Untitled map')).toContainText('Cannot be read');
    await editor.button('Open Untitled map').click();
    expect(await storedRecords()).toEqual(before);
  });
}

test('when the interface crashes, the error screen downloads the game', async ({
  editor,
  page,
}) => {
  const crashing = 'export default () => { throw new Error("Out of ink"); }';
  await page.route(/Shortcuts-.*\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: crashing }),
  );
  await editor.menu('Help', 'Keyboard shortcuts');
  await expect(page.getByText('Out of ink')).toBeVisible();
  await editor.expectAccessible();
  const download = await downloadFrom(page, () => editor.button('Download the game').click());
  expect((await readDownload(download)).game.tilexes.records).toMatchObject([{ row: 2, width: 7 }]);

  await editor.button('Try to go on').click();
  await expect(editor.button('Undo')).toBeEnabled();
  await editor.menu('Help', 'Keyboard shortcuts');
  await editor.button('Reload without opening it').click();
  await editor.button('Your games').click();
  await editor.button('Open Untitled map').click();
  await editor.ready();
  expect(await strokedRows(editor, ROWS)).toEqual([2]);
});

test('when a worker dies, its job says so and the editor goes on', async ({ editor, page }) => {
  const dying = 'onmessage = () => { throw new RangeError("Out of memory"); }';
  await page.route(
    /\/worker-.*\.js/,
    (route) => route.fulfill({ contentType: 'text/javascript', body: dying }),
    { times: 1 },
  );
  await editor.workspace('Dungeon');
  // Small dungeons are made without a worker.
  await editor.field('Rows').fill('140');
  await editor.field('Columns').fill('140');
  await editor.button('Generate dungeon').click();
  await expect(page.getByRole('alert')).toContainText(/stopped unexpectedly.*Out of memory/);
  expect(await strokedRows(editor, ROWS)).toEqual([2]);

  await editor.button('Generate dungeon').click();
  await expect(page.getByRole('treeitem', { name: /^1\b/ }).first()).toBeVisible();
});

test('a database frozen in format 1 opens in the page', async ({ editor, page }) => {
  const frozen = new URL('../src/storage/fixtures/format-1/database.json', import.meta.url);
  await addRecords(page, JSON.parse(readFileSync(frozen, 'utf8')).stores);
  await editor.menu('File', 'Your games');
  await editor.button('Open Every feature').click();
  await expect(page).toHaveTitle('Every feature · Gridwright');
  await editor.ready();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
