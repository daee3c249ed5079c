import { HEX } from '../src/grid/grid.ts';
import { FLOOR, INK, LAVA, ROCK, WATER } from './support/colors.ts';
import { expect, test } from './support/editor.ts';

test.beforeEach(({ editor }) => editor.startEmpty());

test('floor on rock makes a room with walls, and floor begun inside extends it', async ({
  editor,
  page,
}) => {
  const blank = await editor.picture();
  await editor.drag([3, 3], [8, 10]);
  expect(await editor.colorAt([4, 4])).toBe(FLOOR);
  expect(await editor.colorAt([4, 10.5])).toBe(INK);
  expect(await editor.colorAt([4, 13])).toBe(ROCK);

  await editor.drag([3, 9], [5, 14]);
  expect(await editor.colorAt([4, 10.4])).toBe(FLOOR);
  await expect(page.getByRole('treeitem', { name: /^Room/ })).toHaveCount(1);

  await editor.drag([9, 3], [12, 8]);
  await expect(editor.row('Room 2')).toHaveAttribute('aria-selected', 'true');
  expect(await editor.colorAt([8.5, 5])).toBe(INK);

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Z');
  expect(await editor.picture()).toBe(blank);
  await expect(editor.button('Undo')).toBeDisabled();
  for (let step = 0; step < 3; step++) await editor.button('Redo').click();
  expect(await editor.colorAt([12, 4])).toBe(FLOOR);

  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await editor.ready();
  expect(await editor.colorAt([4, 13])).toBe(FLOOR);
});

test('a fast drag leaves no gaps, and the eraser takes paint off again', async ({
  editor,
  page,
}) => {
  await editor.button('Water').click();
  await page.keyboard.press('b');
  await editor.drag([2, 2], [12, 12]);
  for (let at = 2; at <= 12; at++) expect(await editor.colorAt([at, at])).toBe(WATER);
  expect(await editor.colorAt([2, 3])).toBe(ROCK);

  await page.keyboard.press('e');
  await editor.drag([5, 0], [5, 20]);
  expect([await editor.colorAt([5, 5]), await editor.colorAt([6, 6])]).toEqual([ROCK, WATER]);
  await editor.click([20, 20]);
  await expect(editor.hint).toContainText('no paint here');
});

test('line, ellipse, stamp, picker and fill', async ({ editor }) => {
  await editor.drag([2, 20], [8, 30]);
  await editor.button('Lava').click();
  await editor.tool('Line');
  await editor.drag([12, 2], [12, 18]);
  expect(await editor.colorAt([12, 9])).toBe(LAVA);

  await editor.tool('Ellipse');
  await editor.drag([15, 2], [23, 10]);
  expect([await editor.colorAt([15, 2]), await editor.colorAt([15, 6])]).toEqual([ROCK, LAVA]);

  await editor.button('Water').click();
  await editor.button('Plus').click();
  await editor.click([20, 20]);
  expect([await editor.colorAt([19, 20]), await editor.colorAt([19, 19])]).toEqual([WATER, ROCK]);

  await editor.tool('Picker');
  await editor.click([12, 9]);
  await editor.tool('Fill');
  await editor.click([3, 22]);
  expect([await editor.colorAt([7, 29]), await editor.colorAt([7, 33])]).toEqual([LAVA, ROCK]);
});

test('colours that were used come back, newest first, and a swatch picks up the brush', async ({
  editor,
  page,
}) => {
  for (const [at, name] of ['Water', 'Lava', 'Water'].entries()) {
    await editor.button(name).click();
    await editor.click([at, 2]);
  }
  const recent = page.getByRole('button', { name: /^Recent/ });
  await expect(recent).toHaveCount(2);
  await editor.tool('Door');
  await recent.last().click();
  await editor.drag([5, 2], [8, 5]);
  await editor.expectColors([[8, 5], LAVA], [[5, 5], ROCK]);
});

test('Escape cancels a drag, and a drag that leaves the map ends cleanly', async ({
  editor,
  page,
}) => {
  await editor.hover([3, 3]);
  await page.mouse.down();
  await editor.hover([9, 9]);
  expect(await editor.colorAt([4, 4])).toBe(FLOOR);
  await expect(page.getByRole('contentinfo')).toContainText('7 × 7');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await editor.colorAt([4, 4])).toBe(ROCK);
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.hover([25, 35]);
  await page.mouse.down();
  await page.mouse.move(1600, 1000);
  await page.mouse.up();
  await editor.hover([3, 3]);
  expect([await editor.colorAt([29, 39]), await editor.colorAt([10, 10])]).toEqual([FLOOR, ROCK]);
});

test('the wheel zooms at the pointer, Space pans, and fit and the grid switch work', async ({
  editor,
  page,
}) => {
  await editor.drag([3, 3], [8, 10]);
  const fitted = await editor.picture();
  const before = await editor.pointOf([5, 5]);
  await editor.hover([5, 5]);
  await page.mouse.wheel(0, -400);
  await expect(page.getByRole('contentinfo')).toContainText('150%');
  const after = await editor.pointOf([5, 5]);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(2);

  await page.keyboard.down('Space');
  await page.mouse.down();
  await page.mouse.move(after.x + 100, after.y + 50);
  await page.mouse.up();
  await page.keyboard.up('Space');
  expect(Math.abs((await editor.pointOf([5, 5])).x - after.x - 100)).toBeLessThan(1);
  expect(await editor.colorAt([4, 4])).toBe(FLOOR);

  const minimap = page.locator('.minimap');
  await minimap.click({ position: { x: 150, y: 110 } });
  expect((await editor.pointOf([5, 5])).x).toBeLessThan(0);
  await page.keyboard.press('0');
  await expect(minimap).toBeHidden();
  expect(await editor.picture()).toBe(fitted);
  await page.keyboard.press('g');
  expect(await editor.picture()).not.toBe(fitted);
  expect(await editor.colorAt([20.5, 20.5])).toBe(ROCK);
});

test('hexes take floor and paint too', async ({ editor, page }) => {
  await editor.menu('File', 'New…');
  await page.getByRole('radio', { name: 'Hexes' }).click();
  await editor.button('Create').click();
  editor.grid = HEX;
  await editor.drag([3, 3], [9, 10]);
  await editor.button('Water').click();
  await editor.tool('Fill');
  await editor.click([4, 4]);
  expect([await editor.colorAt([9, 9]), await editor.colorAt([15, 15])]).toEqual([WATER, ROCK]);
  expect(await editor.colorAt([5, 10.48])).toBe(INK);
});

test.describe('on a high-density screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('a grid line is one device pixel, in the pen colour', async ({ editor }) => {
    await editor.panel('Inspector');
    await editor.type('Colour', '#ffffff');
    await editor.type('Pen colour', '#ff0000');
    await editor.settled();
    const shades = await editor.canvas(0).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(400, 411, 490, 1);
      return {
        ratio: canvas.width / canvas.clientWidth,
        greens: data.filter((_, at) => at % 4 === 1).join(),
      };
    });
    expect(shades.ratio).toBe(2);
    expect(new Set(shades.greens.split(','))).toEqual(new Set(['255', '0']));
    expect(shades.greens).not.toContain(',0,0,');
  });
});
