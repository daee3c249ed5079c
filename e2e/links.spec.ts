import { Editor, expect, test } from './support/editor.ts';
import { stroke, strokedRows } from './support/saving.ts';

test('a drawn map travels as a link, opens beside the open game, and says when it was cut', async ({
  editor,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.startEmpty();
  await stroke(editor, 2);
  await editor.menu('File', 'Copy link');
  await expect(page.getByRole('dialog')).toContainText('on your own computer');
  await editor.expectAccessible('.dialog');
  await editor.button('Copy link').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await stroke(editor, 5);

  const other = new Editor(await context.newPage());
  await other.page.goto(link);
  await other.ready();
  await expect.poll(() => strokedRows(other, [2, 5])).toEqual([2]);
  expect(await strokedRows(editor, [2, 5])).toEqual([2, 5]);
  await other.page.goto(link.slice(0, -20));
  await expect(other.page.getByRole('alert')).toContainText('cut short');
});
