import { expect, test } from './support/editor.ts';

test('the first map can be drawn as the tutorial says', async ({ editor, page }) => {
  const { keyboard } = page;
  await editor.startEmpty();
  const rock = await editor.colorAt([6.2, 24.2]);
  await editor.drag([4, 4], [11, 14]);
  await keyboard.press('c');
  await editor.drag([4, 20], [10, 26]);
  await page.getByRole('radio', { name: 'Hallway' }).click();
  await keyboard.press('l');
  await editor.drag([7, 12], [7, 23]);
  await keyboard.press('d');
  await editor.click([7, 14.45]);
  await editor.click([7, 19.45]);
  await editor.field('Secret').check();
  await keyboard.press('u');
  await editor.field('Link to the level below').uncheck();
  await editor.click([5, 5]);
  await keyboard.press('v');
  await editor.click([5, 5]);
  await editor.field('The entrance').check();
  await expect(editor.row('Level 2')).toBeHidden();
  expect(await editor.colorAt([6.2, 24.2])).not.toBe(rock);

  await editor.menu('View', 'Players’ handout view');
  await editor.expectColors([[6.2, 24.2], rock], [[7.2, 17.2], rock]);
  await editor.tool('Select');
  await editor.drag([2, 19], [12, 28]);
  await keyboard.press('Delete');
  await expect(page.getByRole('dialog')).toContainText('This deletes work in “Room 2”');
  await editor.button('Cancel').click();

  await editor.menu('File', 'Print');
  await expect(page.getByRole('radio', { name: 'PDF' })).toBeFocused();
});

test('on a phone, the paints and the toolbar’s toggle share one row', async ({ editor, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await editor.startEmpty();
  expect((await page.locator('.toolbar').boundingBox())!.height).toBeLessThan(60);
});
