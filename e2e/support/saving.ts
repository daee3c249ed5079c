import { readFile } from 'node:fs/promises';
import type { BrowserContext, Download, Page } from '@playwright/test';
import { Editor, expect, type Place } from './editor.ts';

export function saveStatus(editor: Editor) {
  return editor.page
    .getByRole('banner')
    .getByRole('button', { name: /^(Saved|Saving|Not saved)$/ });
}

export async function saved(editor: Editor) {
  await expect(saveStatus(editor)).toHaveText('Saved');
}

/** A stroke along a row, with the tool that an empty map starts with. */
export async function stroke(editor: Editor, row: number) {
  await editor.drag([row, 3], [row, 9]);
}

/** The rows, among those asked about, that show a stroke. */
export async function strokedRows(editor: Editor, rows: number[]) {
  const corner: Place = [28, 38];
  const blank = await editor.colorAt(corner);
  const colors = await Promise.all(rows.map((row) => editor.colorAt([row, 6])));
  return rows.filter((_, at) => colors[at] !== blank);
}

export async function newTab(context: BrowserContext) {
  const editor = new Editor(await context.newPage());
  await editor.page.goto('./');
  await editor.ready();
  return editor;
}

export async function reload(editor: Editor) {
  await editor.page.reload();
  await editor.ready();
}

export async function downloadFrom(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return download;
}

export async function readDownload(download: Download) {
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}

/** Replaces the last record of one of the database's stores, as damage or a newer version would. */
export async function replaceLastRecord(page: Page, storeName: string, value: unknown) {
  await page.evaluate(
    ([name, replacement]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gridwright');
        opening.addEventListener('success', () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const last = transaction.objectStore(name).openCursor(null, 'prev');
          last.addEventListener('success', () => last.result!.update(replacement));
          transaction.addEventListener('complete', () => resolve(opening.result.close()));
        });
      }),
    [storeName, value] as const,
  );
}

/** Adds keys and values to the database, by store. */
export async function addRecords(page: Page, stores: Record<string, [IDBValidKey, unknown][]>) {
  await page.evaluate(
    (all) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gridwright');
        opening.addEventListener('success', () => {
          const transaction = opening.result.transaction(Object.keys(all), 'readwrite');
          for (const [name, records] of Object.entries(all)) {
            for (const [key, value] of records) transaction.objectStore(name).add(value, key);
          }
          transaction.addEventListener('complete', () => resolve(opening.result.close()));
        });
      }),
    stores,
  );
}
