import { expect, test } from './support/editor.ts';

const ROCK = '#ece8df';
const FLOOR = '#fffdf8';

test('the first visit, the editor and its dialogs have no accessibility violations', async ({
  editor,
  page,
}) => {
  await page.goto('./');
  await expect(page.locator('.card canvas')).toHaveCount(3);
  await editor.expectAccessible();
  await editor.startWith('Draw a map');
  await editor.expectAccessible();
  for (const panel of ['Symbols', 'Inspector']) {
    await editor.panel(panel);
    await editor.expectAccessible('.side-panel');
  }
  for (const [menu, item] of [
    ['File', 'New…'],
    ['Help', 'Search commands…'],
    ['Help', 'Keyboard shortcuts'],
  ]) {
    await editor.menu(menu, item);
    await expect(page.getByRole('dialog')).toBeVisible();
    await editor.expectAccessible('.dialog');
    await page.keyboard.press('Escape');
  }
});

test('search, tooltips, the shortcut sheet and the context menu share the commands', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.button('Brush').hover();
  await expect(page.getByRole('tooltip')).toHaveText('BrushB');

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

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('one finger draws; a second cancels the stroke, and the two pinch', async ({
    editor,
    page,
  }) => {
    await editor.startEmpty();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
      });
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
});
