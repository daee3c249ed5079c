import { FLOOR, ROCK, WATER } from './support/colors.ts';
import { expect, test } from './support/editor.ts';
import { fingersAndPen } from './support/touch.ts';

test('the first visit, the editor and its dialogs have no accessibility violations', async ({
  editor,
  page,
}) => {
  await page.goto('./');
  await editor.cardsShown();
  await editor.expectAccessible(undefined, true);
  await editor.startWith('Open this inn');
  await editor.expectAccessible(undefined, true);
  for (const panel of ['Symbols', 'Inspector']) {
    await editor.panel(panel);
    await editor.expectAccessible('.side-panel', true);
  }
  for (const [menu, item] of [
    ['File', 'New…'],
    ['Help', 'Search commands…'],
    ['Help', 'Keyboard shortcuts'],
  ]) {
    await editor.menu(menu, item);
    await expect(page.getByRole('dialog')).toBeVisible();
    await editor.expectAccessible('.dialog', true);
    await page.keyboard.press('Escape');
  }
});

test('search, tooltips, the shortcut sheet and the context menu share the commands', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.button('Eraser').hover();
  await expect(page.getByRole('tooltip')).toHaveText('EraserE');
  await editor.button('Brush').hover();
  await expect(page.getByRole('radio', { name: 'Brush' })).toHaveText('BrushB');

  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('combobox').fill('add room');
  await page.keyboard.press('Enter');
  await expect(editor.row('Room 1')).toBeVisible();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('UndoCtrl+Z');
  await page.keyboard.press('Escape');

  await editor.click([14, 19], 'right');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(editor.row('Room 1')).toHaveCount(0);
});

test('keys do not fire while typing, and typing a name is one undo step', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.drag([3, 3], [6, 6]);
  await editor.panel('Inspector');
  await editor.field('Name').selectText();
  await page.keyboard.type('bed fig?');
  await page.keyboard.press('Backspace');
  await expect(editor.row('bed fig')).toBeVisible();
  await expect(editor.button('Rectangle')).toHaveAttribute('aria-pressed', 'true');
  await editor.button('Undo').click();
  await expect(editor.row('Room 1')).toBeVisible();
});

test('the keyboard alone draws a room and gives it a door', async ({ editor, page }) => {
  await editor.startEmpty();
  await editor.button('Rectangle').focus();
  const keys = [
    'Tab',
    'ArrowUp',
    'Shift+Enter',
    'ArrowRight',
    'ArrowRight',
    'ArrowDown',
    'ArrowDown',
    'Enter',
  ];
  for (const key of keys) await page.keyboard.press(key);
  await expect(page.getByRole('contentinfo')).toContainText('Row 16, col 22');
  expect(await editor.colorAt([16, 22])).toBe(FLOOR);
  for (const key of ['d', '.', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('Closed wood door')).toBeVisible();
  expect(await editor.colorAt([16, 22.5])).toBe(FLOOR);
});

test('a value that is being typed is taken when the map is pressed', async ({ editor }) => {
  await editor.startEmpty();
  await editor.button('Water').click();
  await editor.drag([3, 3], [4, 4]);
  await editor.tool('Point');
  await editor.click([3, 3]);
  await editor.field('Row').fill('10');
  await editor.click([20, 20]);
  await editor.expectColors([[3, 3], ROCK], [[10, 3], WATER]);

  await editor.click([10, 3]);
  await editor.tool('Brush');
  await editor.field('Column').fill('8');
  await editor.drag([20, 2], [20, 6]);
  await editor.expectColors([[10, 8], WATER], [[20, 4], WATER]);
});

test('keys that follow the search key at once go to the search, not the tools', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route('**/CommandSearch*', (route) => typed.then(() => route.continue()));
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('do');
  release();
  const search = page.getByRole('dialog').getByRole('combobox');
  await expect(search).toBeFocused();
  await page.keyboard.type('or');
  await expect(search).toHaveValue('door');
  await expect(page.getByRole('option').first()).toContainText('Door');
  await page.keyboard.press('Escape');
  await expect(editor.button('Rectangle')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('one finger draws; a second cancels the stroke, and the two pinch', async ({
    editor,
    page,
  }) => {
    await editor.startEmpty();
    const { touch } = await fingersAndPen(page);
    const at = (row, col) => editor.pointOf([row, col]);

    await touch('touchStart', await at(2, 2));
    await touch('touchMove', await at(8, 12));
    await touch('touchEnd');
    await expect.poll(() => editor.colorAt([3, 4])).toBe(FLOOR);

    const [first, second, spread] = [await at(20, 15), await at(20, 25), await at(20, 35)];
    await touch('touchStart', await at(15, 10));
    await touch('touchMove', first);
    await expect.poll(() => editor.colorAt([19, 14])).toBe(FLOOR);
    await touch('touchStart', first, second);
    await touch('touchMove', first, spread);
    await touch('touchEnd');
    await expect
      .poll(async () => (await at(20, 25)).x - (await at(20, 15)).x)
      .toBeGreaterThan(1.8 * (second.x - first.x));
    expect(await editor.colorAt([19, 14])).toBe(ROCK);
    await expect(editor.row('Room 2')).toHaveCount(0);
  });

  test('a pen draws, whether the palm lands before it or after', async ({ editor, page }) => {
    await editor.startEmpty();
    const { touch, pen } = await fingersAndPen(page);
    const at = (row, col) => editor.pointOf([row, col]);

    await pen('mousePressed', await at(2, 2));
    await touch('touchStart', await at(25, 30));
    await touch('touchMove', await at(27, 35));
    await pen('mouseMoved', await at(8, 12));
    await touch('touchEnd');
    await pen('mouseReleased', await at(8, 12));

    await touch('touchStart', await at(25, 30));
    await pen('mousePressed', await at(12, 2));
    await pen('mouseMoved', await at(18, 12));
    await pen('mouseReleased', await at(18, 12));
    await touch('touchEnd');
    await editor.expectColors([[8, 12], FLOOR], [[18, 12], FLOOR], [[25, 30], ROCK]);
  });

  test('a finger selects, drags the selection and places a label', async ({ editor, page }) => {
    await editor.startEmpty();
    const { touch } = await fingersAndPen(page);
    async function swipe(from, to) {
      await touch('touchStart', await editor.pointOf(from));
      await touch('touchMove', await editor.pointOf(to));
      await touch('touchEnd');
    }
    await swipe([3, 3], [8, 12]);
    await editor.tool('Select');
    await swipe([2, 2], [9, 13]);
    await swipe([4, 4], [14, 4]);
    await editor.expectColors([[3, 3], ROCK], [[13, 3], FLOOR]);

    await editor.tool('Label');
    const { x, y } = await editor.pointOf([14, 4]);
    await page.touchscreen.tap(x, y);
    await expect(editor.field('Label text')).toBeFocused();
    await page.keyboard.type('bed');
    await expect(editor.field('Label text')).toHaveValue('bed');
    await expect(editor.row('“bed”')).toBeVisible();
    await editor.type('Label text', '');
    await expect(page.getByRole('treeitem', { name: /^“/ })).toHaveCount(0);
  });
});
