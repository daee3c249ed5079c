import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { test as base, expect } from './support/editor.ts';
import { newTab, reload, saved, stroke, strokedRows } from './support/saving.ts';
import { BUILD, startStaticHost } from './support/static-host.ts';

const test = base.extend<{ host: Awaited<ReturnType<typeof startStaticHost>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  async host({}, run) {
    const host = await startStaticHost();
    await run(host);
    host.stop();
  },
  baseURL: ({ host }, run) => run(host.url),
});

const cached = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');

function gzippedScript(requests: string[]) {
  const scripts = [...new Set(requests)].filter((path) => path.endsWith('.js'));
  return scripts
    .map((path) => readFileSync(new URL(path.slice(path.indexOf('assets/')), BUILD)))
    .reduce((sum, script) => sum + gzipSync(script).length, 0);
}

test('the first screen loads at most 300 kB of gzipped script, and the editor on a return 400 kB', async ({
  editor,
  page,
  host,
}) => {
  await page.goto('./');
  await editor.cardsShown();
  const first = gzippedScript(host.requests);
  await page.getByRole('button', { name: 'Open this inn' }).click();
  await saved(editor);

  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
  host.requests.length = 0;
  await page.reload();
  await editor.ready();
  const again = gzippedScript(host.requests);
  console.log(`Gzipped script: ${first} bytes for the first screen, ${again} for the editor`);
  expect(Math.min(first, again)).toBeGreaterThan(100_000);
  expect(first).toBeLessThanOrEqual(300_000);
  expect(again).toBeLessThanOrEqual(400_000);
});

test('the page’s policy stops requests to any other origin', async ({ editor, page }) => {
  const other = await startStaticHost();
  await editor.startEmpty();
  const outcomes = await page.evaluate((url) => {
    const load = (tag: 'img' | 'script', src: string) =>
      new Promise((onload, onerror) => {
        document.head.append(Object.assign(document.createElement(tag), { src, onload, onerror }));
      });
    const attempts = [
      fetch(url, { mode: 'no-cors' }),
      load('img', `${url}icon.svg`),
      load('script', `${url}sw.js`),
    ];
    return Promise.allSettled(attempts).then((all) => all.map(({ status }) => status));
  }, other.url);
  other.stop();
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected']);
  expect(other.requests).toEqual([]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, everything works with the host gone', async ({
    editor,
    page,
    host,
    context,
  }) => {
    const asked: string[] = [];
    context.on('request', (request) => asked.push(request.url()));
    await page.goto('./');
    await cached(page);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    host.stop();

    await editor.startWith('Generate a dungeon');
    const first = await editor.picture();
    await editor.button('Generate dungeon').click();
    await expect.poll(() => editor.picture()).not.toBe(first);
    await saved(editor);

    const files = readdirSync(new URL('assets', BUILD)).map((name) => `assets/${name}`);
    const fetchAll = (paths: string[]) =>
      Promise.all(paths.map((path) => fetch(path).then(({ ok }) => ok && path)));
    expect(await page.evaluate(fetchAll, files)).toEqual(files);
    expect(asked.filter((url) => url.startsWith('http') && !url.startsWith(host.url))).toEqual([]);
  });

  test(
    'an update is offered, and waits until it is asked for',
    { tag: '@long' },
    async ({ editor, page, host }) => {
      await editor.startEmpty();
      await cached(page);
      await stroke(editor, 2);
      const offer = page.getByText('A new version of Gridwright is ready.');
      await expect(offer).toHaveCount(0);

      host.append('sw.js', '\n// The next release.');
      await page.evaluate(async () => {
        await (await navigator.serviceWorker.ready).update();
      });
      await expect(offer).toBeVisible();
      await stroke(editor, 5);
      await editor.button('Undo').click();
      await editor.button('Undo').click();
      await editor.button('Redo').click();
      await saved(editor);

      await Promise.all([page.waitForEvent('load'), editor.button('Reload').click()]);
      await reload(editor);
      expect(await strokedRows(editor, [2, 5])).toEqual([2]);
      expect(
        await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
      ).toBeNull();
    },
  );

  test(
    'a tab that another has updated says so, and reloads only for a missing part',
    { tag: '@long' },
    async ({ editor, page, host, context }) => {
      await editor.startEmpty();
      await cached(page);
      const other = await newTab(context);
      host.append('sw.js', '\n// The next release.');
      await other.page.evaluate(async () => {
        await (await navigator.serviceWorker.ready).update();
      });
      await other.button('Reload').click();
      await expect(page.getByRole('alert')).toContainText('Gridwright has been updated.');
      expect(await editor.button('Reload').count()).toBe(1);
      await stroke(editor, 2);
      await saved(editor);

      // A real release would have other file names, and would drop these from the cache and the host.
      host.stop();
      await page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.delete(
          (await cache.keys()).find(
            ({ url }) => url.includes('/Shortcuts-') && url.endsWith('.js'),
          )!,
        );
      });
      await Promise.all([page.waitForEvent('load'), editor.menu('Help', 'Keyboard shortcuts')]);
      await editor.ready();
      expect(await strokedRows(editor, [2, 5])).toEqual([2]);
    },
  );
});
