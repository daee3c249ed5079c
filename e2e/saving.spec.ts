import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { nativeText } from '../src/formats/native/write.ts';
import { cellar } from '../src/plan/play/fixtures/cellar.ts';
import { Editor, expect, test } from './support/editor.ts';
import { choose } from './support/files.ts';
import {
  downloadFrom,
  newTab,
  readDownload,
  reload,
  saved,
  saveStatus,
  stroke,
  strokedRows,
} from './support/saving.ts';
import { answerSystemPickers, refuseSystemPickers } from './support/pickers.ts';

const ROWS = [2, 5, 8, 11];

function countRevisions() {
  return new Promise<number>((resolve) => {
    const opening = indexedDB.open('gridwright');
    opening.addEventListener('success', () => {
      const counting = opening.result.transaction('revisions').objectStore('revisions').count();
      counting.addEventListener('success', () => resolve(counting.result));
    });
  });
}

test('reloading straight after a stroke keeps it', async ({ editor }) => {
  await editor.startEmpty();
  await saved(editor);
  for (const row of ROWS) {
    await stroke(editor, row);
    await reload(editor);
  }
  expect(await strokedRows(editor, [...ROWS, 20])).toEqual(ROWS);
});

test('closing the tab straight after a stroke keeps it', async ({ editor, context }) => {
  await editor.startEmpty();
  await saved(editor);
  // A private context, as tests have, drops its storage with its last tab.
  await (await context.newPage()).goto('./icon.svg');
  let tab = editor;
  for (const row of ROWS) {
    await stroke(tab, row);
    await tab.page.close();
    tab = await newTab(context);
  }
  expect(await strokedRows(tab, [...ROWS, 20])).toEqual(ROWS);
});

test('killing the browser keeps a stroke after which the page never ran again', async ({
  baseURL,
}, testInfo) => {
  const options = { ...launchOptions(), baseURL };
  const launch = () => chromium.launchPersistentContext(testInfo.outputPath('profile'), options);
  const doomed = await launch();
  const editor = new Editor(await doomed.newPage());
  const session = await doomed.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await editor.startEmpty();
  await stroke(editor, 2);
  await saved(editor);
  const witness = await doomed.newPage();
  await witness.goto('./icon.svg');
  const before = await witness.evaluate(countRevisions);

  // The page halts for good as the stroke ends, so no timer or reply of its own can help to save it.
  await editor.page.bringToFront();
  await editor.hover([5, 3]);
  await editor.page.mouse.down();
  await editor.hover([5, 9]);
  const debugging = await doomed.newCDPSession(editor.page);
  await debugging.send('Debugger.enable');
  await editor.page.evaluate(`addEventListener('pointerup', () => { debugger; })`);
  const halted = new Promise((resolve) => debugging.once('Debugger.paused', resolve));
  editor.page.mouse.up().catch(() => null);
  await halted;
  // A read waits for the writes that the browser has been handed, and for nothing else.
  await expect.poll(() => witness.evaluate(countRevisions)).toBe(before + 1);
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await doomed.waitForEvent('close');

  const revived = await launch();
  expect(await strokedRows(await newTab(revived), ROWS)).toEqual([2, 5]);
  await revived.close();
});

test('an idle tab follows the other, and both go on in one game', async ({ editor, context }) => {
  await editor.startEmpty();
  await saved(editor);
  const other = await newTab(context);
  await stroke(editor, 2);
  await expect.poll(() => strokedRows(other, ROWS)).toEqual([2]);
  await stroke(other, 5);
  await expect.poll(() => strokedRows(editor, ROWS)).toEqual([2, 5]);
  await editor.menu('File', 'Your games');
  await expect(editor.page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
});

test('a stale tab does not overwrite the other: both games are kept', async ({
  editor,
  context,
}) => {
  // With no news between the tabs, only the write itself can find the conflict.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await editor.startEmpty();
  await saved(editor);
  const stale = await newTab(context);
  await stale.hover([5, 3]);
  await stale.page.mouse.down();
  await stroke(editor, 2);
  await saved(editor);
  await stale.hover([5, 9]);
  await stale.page.mouse.up();
  await expect(stale.page.getByRole('alert')).toContainText('Both are kept');
  await saved(stale);

  await reload(editor);
  await reload(stale);
  expect(await strokedRows(editor, ROWS)).toEqual([2]);
  expect(await strokedRows(stale, ROWS)).toEqual([5]);
  await expect(stale.page).toHaveTitle('Untitled map (conflict copy) · Gridwright');
});

test('with full storage, editing goes on, leaving warns, and saving resumes', async ({
  editor,
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL!);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await editor.startEmpty();
  await stroke(editor, 2);
  await expect(saveStatus(editor)).toHaveText('Not saved');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await stroke(editor, 5);

  const file = await readDownload(
    await downloadFrom(page, () => editor.button('Download').click()),
  );
  expect(file.game.tilexes.records).toMatchObject([{ row: 2 }, { row: 5 }]);

  const warning = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe('beforeunload');
  await (await warning).dismiss();

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await saved(editor);
  await reload(editor);
  expect(await strokedRows(editor, ROWS)).toEqual([2, 5]);
});

test('with storage unavailable, the editor works and saves once it is back', async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    if (sessionStorage.getItem('allowed')) return;
    indexedDB.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  await editor.startEmpty();
  await stroke(editor, 2);
  await expect(saveStatus(editor)).toHaveText('Not saved');
  await expect(page.getByRole('alert')).toContainText('storage is unavailable');

  await page.evaluate(() => {
    sessionStorage.setItem('allowed', 'yes');
    Reflect.deleteProperty(indexedDB, 'open');
  });
  await saved(editor);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await reload(editor);
  expect(await strokedRows(editor, ROWS)).toEqual([2]);
});

test('storage that never opens does not keep the editor from starting', async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    // A request that waits behind an upgrade which a connection blocks for ever.
    Object.assign(globalThis, { blocking: indexedDB.open('gridwright', 1) });
    indexedDB.open('gridwright', 2);
  });
  await editor.startEmpty();
  await expect(saveStatus(editor)).toHaveText('Not saved');
});

test('clearing the site’s data under an open game stores it afresh', async ({
  editor,
  page,
  context,
  baseURL,
}) => {
  await editor.startEmpty();
  await stroke(editor, 2);
  await saved(editor);
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL!);
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await stroke(editor, 5);
  await saved(editor);
  await reload(editor);
  expect(await strokedRows(editor, ROWS)).toEqual([2, 5]);
});

test('persistent storage is asked for, and the risk is stated', async ({ editor, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.documentElement.dataset.asked = 'yes';
      return false;
    };
  });
  await editor.startEmpty();
  await expect(page.locator('html')).toHaveAttribute('data-asked', 'yes');
  await saveStatus(editor).click();
  await expect(page.getByRole('dialog', { name: 'Saving' })).toContainText(
    'Clearing the browser’s data removes games that were not saved as files.',
  );
  await editor.expectAccessible('.popover');
});

test('Ctrl+S downloads a game that has no file, also from inside a field', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await stroke(editor, 2);
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('combobox', { name: 'Command' })).toBeFocused();
  const download = await downloadFrom(page, () => page.keyboard.press('ControlOrMeta+s'));
  expect(download.suggestedFilename()).toBe('Untitled map.gridwright');
  expect(await readDownload(download)).toMatchObject({
    format: 'gridwright',
    game: { tilexes: { records: [{ row: 2, col: 3, width: 7 }] } },
  });
});

test('Ctrl+S writes back to the file, and asks if something else changed it', async ({
  editor,
  page,
}) => {
  await answerSystemPickers(page, 'keep.gridwright');
  const onDisk = () =>
    page
      .evaluate(
        'showSaveFilePicker().then((handle) => handle.getFile()).then((file) => file.text())',
      )
      .catch(() => '');
  await editor.startEmpty();
  await stroke(editor, 2);
  await editor.menu('File', 'Save as');
  await expect(page.getByText('Saved to keep.gridwright.')).toBeVisible();

  await stroke(editor, 5);
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(onDisk).toContain('"row":5');

  await page.evaluate(`showSaveFilePicker().then((handle) => handle.createWritable())
    .then(async (stream) => { await stream.write('other'); await stream.close(); })`);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('dialog')).toContainText('Something else has changed');
  await editor.button('Cancel').click();
  expect(await onDisk()).toBe('other');
});

test('a cancelled picker says nothing, and Save as downloads where files cannot be written', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  const download = await downloadFrom(page, () => editor.menu('File', 'Save as'));
  expect(download.suggestedFilename()).toBe('Untitled map.gridwright');
  expect(await readDownload(download)).toMatchObject({ format: 'gridwright' });
  await stroke(editor, 2);
  await saved(editor);

  await answerSystemPickers(page, null);
  await reload(editor);
  for (const command of ['Save as', 'Open…', 'Open a folder…']) await editor.menu('File', command);
  expect(await strokedRows(editor, [2])).toEqual([2]);
  expect(await page.getByText(/aborted|downloaded|went wrong/i).count()).toBe(0);
});

test('where a policy refuses the system’s picker, Open offers to open a copy', async ({
  editor,
  page,
}) => {
  await refuseSystemPickers(page);
  await page.goto('./');
  await editor.button('Open a file…').click();
  await expect(page.getByRole('alert')).toContainText('does not let this page edit your files');
  const files = { 'cellar.gridwright': nativeText(cellar()) };
  await choose(editor, files, () => editor.button('Open a copy…').click());
  await expect(editor.row('Guardroom')).toBeVisible();
});

test('Undo never takes back what another tab drew', async ({ editor, context }) => {
  await editor.startEmpty();
  await stroke(editor, 2);
  await saved(editor);
  const other = await newTab(context);
  await stroke(other, 5);
  await expect.poll(() => strokedRows(editor, [2, 5])).toEqual([2, 5]);
  await editor.page.keyboard.press('ControlOrMeta+z');
  await expect(editor.page.getByText('Another tab changed this game')).toBeVisible();
  expect(await strokedRows(editor, [2, 5])).toEqual([2, 5]);
});
