import { LAVA, ROCK, WATER } from './support/colors.ts';
import { expect, test } from './support/editor.ts';

test.beforeEach(async ({ editor }) => {
  await editor.startEmpty();
  await editor.button('Water').click();
});

test('a Pattern is typed, drawn, stamped, and saved with the game', async ({ editor, page }) => {
  await editor.button('New Pattern…').click();
  await editor.field('Name').fill('Hook');
  await editor.field('Ones and zeroes').fill('111\n10');
  await editor.button('Save Pattern').click();
  await expect(page.getByRole('alert')).toHaveText('Row 2 has 2 cells, but row 1 has 3.');
  await editor.expectAccessible('.dialog');
  await editor.field('Ones and zeroes').fill('1 1 1\n1 0 0\n0 0 0');
  await page.locator('.pattern-grid polygon').nth(6).click();
  await expect(editor.field('Ones and zeroes')).toHaveValue('111\n100\n100');
  await editor.button('Save Pattern').click();

  await editor.button('Hook').click();
  await editor.click([5, 5]);
  await page.keyboard.press('y');
  await editor.click([5, 15]);
  await editor.expectColors([[4, 6], WATER], [[6, 6], ROCK], [[4, 16], ROCK], [[6, 16], WATER]);
  await editor.expectAccessible();

  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await editor.button('Hook').click();
  await editor.button('Edit…').click();
  await editor.button('Delete Pattern').click();
  await expect(editor.button('Hook')).toBeHidden();
});

test('a selection or pasted rows become a Pattern, which repeats as a texture', async ({
  editor,
  page,
  context,
}) => {
  await page.keyboard.press('o');
  await editor.drag([5, 5], [5, 7], [7, 5]);
  await editor.button('Make a Pattern from the selection…').click();
  await expect(editor.field('Ones and zeroes')).toHaveValue('111\n110\n100');
  await editor.button('Cancel').click();
  await editor.button('Deselect').click();

  await context.grantPermissions(['clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('1\t0\t0\r\n0\t0\t0\r\n'));
  await page.keyboard.press('ControlOrMeta+V');
  await editor.button('Save Pattern').click();
  await editor.tool('Fill');
  await editor.button('Texture and scatter').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Pattern 1' }).click();
  await editor.expectAccessible('.popover');
  await page.keyboard.press('Escape');
  await editor.hover([9, 9]);
  expect(await editor.colorAt([20, 30], 1)).not.toBe('clear');
  await editor.click([9, 9]);
  await editor.expectColors([[4, 6], WATER], [[20, 30], WATER], [[4, 7], ROCK], [[5, 6], ROCK]);
});

test('brush size, outlines, Shift, mirrors and scatter', async ({ editor, page }) => {
  await page.getByRole('radio', { name: 'Outline' }).click();
  await editor.holding('Shift', () => editor.drag([2, 2], [4, 8]));
  await editor.expectColors([[8, 8], WATER], [[5, 5], ROCK]);

  await page.keyboard.press('b');
  await editor.holding('Shift', () => editor.drag([12, 2], [16, 6], [13, 12]));
  await editor.holding('Shift', () => editor.click([18, 12]));
  await editor.expectColors([[12, 12], WATER], [[14, 4], ROCK], [[15, 12], WATER]);

  for (const key of ']]') await page.keyboard.press(key);
  await editor.button('Mirror left and right').click();
  await editor.click([25, 5]);
  await editor.expectColors([[24, 4], WATER], [[26, 35], WATER], [[26, 36], ROCK]);

  await editor.button('Texture and scatter').click();
  await editor.field('Density').fill('0.5');
  await page.keyboard.press('Escape');
  await editor.drag([2, 15], [20, 15]);
  const colors = new Set();
  for (let row = 2; row < 14; row++) colors.add(await editor.colorAt([row, 15]));
  expect(colors).toEqual(new Set([WATER, ROCK]));
});

test('a stamp of several paints is captured from the map, on hexes too', async ({ editor }) => {
  await editor.changeToHexes();
  await editor.drag([4, 4], [6, 6]);
  await editor.button('Lava').click();
  await editor.click([4, 4]);
  await editor.tool('Picker');
  await editor.drag([4, 4], [6, 6]);
  await editor.hover([12, 20]);
  expect(await editor.colorAt([12, 20], 1)).not.toBe('clear');
  await editor.click([12, 20]);
  await editor.expectColors([[11, 18], LAVA], [[13, 20], WATER], [[13, 21], ROCK]);
});
