// What WebKit needs of the page, checked in Chromium under WebKit's conditions.
import { expect, test } from './support/editor.ts';

test('the first Copy writes to the clipboard without fetching anything', async ({
  editor,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.startEmpty();
  await editor.click([2, 2]);
  await page.keyboard.press('r');
  await editor.drag([1, 1], [3, 3]);
  await page.route('**', (route) => route.abort());
  await page.keyboard.press('ControlOrMeta+c');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('gridwright');
});

test('Safari’s users are told that it may delete their games', async ({ editor, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => false;
  });
  await editor.startEmpty();
  await editor.click([2, 2]);
  await expect(page.getByText('Safari may delete your games')).toBeVisible();
});
