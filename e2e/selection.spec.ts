import { FLOOR, INK, LAVA, ROCK, WATER } from './support/colors.ts';
import { Editor, expect, test } from './support/editor.ts';

test.beforeEach(({ editor }) => editor.startEmpty());

const status = (editor: Editor) => editor.page.getByRole('contentinfo');

test('four tools select, keys add and subtract, and paint stays inside', async ({
  editor,
  page,
}) => {
  await editor.button('Water').click();
  await editor.drag([2, 2], [3, 4]);
  await editor.drag([2, 10], [3, 11]);
  await page.keyboard.press('w');
  await editor.click([2, 2]);
  await expect(status(editor)).toContainText('3 × 2, 6 cells');
  await page.keyboard.press('s');
  await editor.click([2, 10]);
  await expect(status(editor)).toContainText('10 cells');
  await page.keyboard.press('o');
  await editor.drag([10, 10], [10, 14], [14, 10]);
  await expect(status(editor)).toContainText('5 × 5, 15 cells');
  await page.keyboard.press('r');
  await editor.holding('Shift', () => editor.drag([20, 10], [21, 11]));
  await editor.holding('Alt', () => editor.drag([10, 10], [10, 20]));
  await expect(status(editor)).toContainText('14 cells');
  await editor.expectAccessible('.toolbar');

  await page.keyboard.press('ControlOrMeta+I');
  await editor.button('Lava').click();
  await page.keyboard.press('p');
  await editor.drag([8, 8], [22, 16]);
  await editor.expectColors([[10, 10], LAVA], [[11, 11], ROCK], [[20, 10], ROCK]);
  await page.keyboard.press('Escape');
  await editor.click([11, 11]);
  await editor.expectColors([[11, 11], LAVA]);
});

test('a Room is dragged with its door and furniture, and Escape or undo puts it back', async ({
  editor,
  page,
}) => {
  await editor.drag([3, 3], [7, 9]);
  await editor.tool('Door');
  await editor.click([5, 9.45]);
  await editor.tool('Symbol');
  await editor.click([4, 4]);
  await editor.tool('Point');

  await editor.hover([6, 6]);
  await page.mouse.down();
  await editor.hover([16, 20]);
  await editor.expectColors([[16, 20], FLOOR], [[6, 6], ROCK]);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await editor.expectColors([[16, 20], ROCK], [[6, 6], FLOOR]);

  await editor.drag([6, 6], [10, 10], [16, 20]);
  await editor.click([15, 23.45]);
  await expect(editor.field('Material')).toHaveValue('wood');
  await editor.drag([14, 18], [16, 22]);
  await expect(editor.field('Column')).toHaveValue('22');
  for (let step = 0; step < 2; step++) await page.keyboard.press('ControlOrMeta+Z');
  await editor.expectColors([[16, 20], ROCK], [[6, 6], FLOOR]);
  await editor.click([4, 4]);
  await expect(editor.field('Column')).toHaveValue('4');
});

test('a selection is dragged, nudged, flipped, turned, duplicated and deleted', async ({
  editor,
  page,
}) => {
  await editor.button('Water').click();
  await editor.drag([4, 4], [4, 6]);
  await editor.button('Lava').click();
  await editor.click([4, 4]);
  await editor.click([10, 9]);
  await page.keyboard.press('r');
  await editor.drag([4, 4], [4, 6]);
  await editor.drag([4, 5], [10, 8]);
  await editor.expectColors([[4, 4], ROCK], [[10, 7], LAVA], [[10, 9], WATER]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('x');
  await editor.expectColors([[10, 9], LAVA], [[11, 7], WATER], [[11, 9], LAVA]);
  await page.keyboard.press('z');
  await page.keyboard.press('ControlOrMeta+D');
  await editor.expectColors([[11, 7], ROCK], [[12, 8], LAVA], [[12, 9], LAVA], [[10, 9], WATER]);
  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('Delete');
  await editor.expectColors([[12, 8], ROCK], [[12, 9], ROCK], [[10, 9], LAVA]);
});

test('on hexes a selection turns by 60 degrees', async ({ editor, page }) => {
  await editor.changeToHexes();
  await editor.button('Water').click();
  await editor.drag([10, 8], [10, 12]);
  await page.keyboard.press('w');
  await editor.click([10, 10]);
  await page.keyboard.press('z');
  await editor.expectColors([[8, 9], WATER], [[12, 11], WATER], [[10, 12], ROCK]);
});

test('the system clipboard carries a Room to another level and another tab', async ({
  editor,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.drag([3, 3], [7, 9]);
  await editor.tool('Point');
  await editor.click([6, 6]);
  await page.keyboard.press('ControlOrMeta+X');
  await editor.expectColors([[6, 6], ROCK]);
  await editor.menu('Level', 'Add level');
  await editor.menu('Edit', 'Paste in place');
  await editor.expectColors([[3, 3], FLOOR], [[7, 9], FLOOR], [[7.5, 9], INK], [[7, 9.5], INK]);

  const other = new Editor(await context.newPage());
  await other.page.goto('./');
  await other.ready();
  await other.menu('File', 'New…');
  await other.button('Create').click();
  await other.hover([20, 20]);
  await other.page.keyboard.press('ControlOrMeta+V');
  await other.expectColors(
    [[18, 17], FLOOR],
    [[22, 23], FLOOR],
    [[22.5, 23], INK],
    [[22, 23.5], INK],
  );
  await other.click([5, 30], 'right');
  await other.page.getByRole('menuitem', { name: 'Paste' }).click();
  await other.expectColors([[3, 27], FLOOR]);
  await expect(other.row('Room 2')).toBeVisible();

  await other.page.evaluate(() => navigator.clipboard.writeText('Dear diary'));
  await other.page.keyboard.press('ControlOrMeta+V');
  await expect(other.page.getByText('The clipboard holds no copied cells')).toBeVisible();
});

test('Rooms are split and merged, and duplicated from the tree', async ({ editor, page }) => {
  await editor.drag([3, 3], [7, 10]);
  await page.keyboard.press('r');
  await editor.drag([1, 8], [9, 12]);
  await editor.button('Split room').click();
  await editor.expectColors([[4, 7.5], INK]);
  await editor.drag([5, 6], [5, 9]);
  await editor.button('Merge rooms').click();
  await expect(editor.row('Room 1')).toBeHidden();
  expect(await editor.colorAt([4, 7.5])).not.toBe(INK);

  await editor.button('Duplicate in the tree').click();
  await expect(editor.row('Room 3')).toHaveAttribute('aria-selected', 'true');
  await editor.row('Level 1').click();
  await editor.button('Duplicate in the tree').click();
  await expect(editor.row('Level 2')).toHaveAttribute('aria-selected', 'true');
  await editor.expectColors([[3, 3], FLOOR], [[3, 18], FLOOR]);
});

test('Alt drags a copy of a Room', async ({ editor }) => {
  await editor.drag([3, 3], [7, 9]);
  await editor.tool('Point');
  await editor.holding('Alt', () => editor.drag([4, 4], [14, 4]));
  await editor.expectColors([[3, 3], FLOOR], [[13, 3], FLOOR]);
  await expect(editor.row('Room 2')).toBeVisible();
});
