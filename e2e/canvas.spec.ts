import { WATER } from './support/colors.ts';
import { expect, test } from './support/editor.ts';

test('a stroke shows while it is drawn, and stays through a zoom and a pan', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.button('Water').click();
  const stroke = [4, 12, 20, 28].map((col) => [[10, col], WATER]);
  await editor.hover([10, 2]);
  await page.mouse.down();
  for (const [place] of stroke) {
    await editor.hover(place);
    await editor.expectColors([place, WATER]);
  }
  const whileDrawing = await editor.picture();

  // The tiles have not been painted yet, and a zoom in the middle of the drag needs them.
  await page.mouse.wheel(0, 60.5);
  await expect.poll(() => editor.picture()).not.toBe(whileDrawing);
  await editor.expectColors(...stroke);
  await page.mouse.up();

  await editor.tool('Pan');
  await editor.drag([20, 20], [18, 19]);
  await editor.expectColors(...stroke);
});

test('a background that turns clear shows through, and leaves no trail in a pan', async ({
  editor,
}) => {
  await editor.startEmpty();
  await editor.panel('Inspector');
  await editor.type('Colour', '#00000000');
  await editor.expectColors([[15, 20], 'clear']);
  await editor.type('Colour', '#336699');
  await editor.tool('Pan');
  await editor.drag([15, 10], [15, 20]);
  await editor.expectColors([[15, 20], '#336699'], [[15, -4], 'clear']);
});

test('the middle button pans, and does not paste the selected text', async ({ editor, page }) => {
  await editor.startEmpty();
  await editor.field('Colour').dblclick();
  await page.evaluate(() => addEventListener('paste', () => (document.title = 'Pasted'), true));
  const { x, y } = await editor.pointOf([10, 10]);
  await page.mouse.move(x, y);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(x + 50, y + 20);
  await page.mouse.up({ button: 'middle' });
  await editor.settled();
  expect((await editor.pointOf([10, 10])).x).toBeCloseTo(x + 50);
  expect(await page.title()).not.toBe('Pasted');
});
