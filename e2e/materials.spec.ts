import { expect, test, type Editor, type Place } from './support/editor.ts';
import { download, exportAs } from './support/files.ts';

/** Which of red, green and blue is strongest at a place, or 'grey' if none stands out. */
async function hueAt(editor: Editor, place: Place, layer: 0 | 1 = 0) {
  const color = await editor.colorAt(place, layer);
  if (color === 'clear') return color;
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const most = Math.max(...channels);
  if (most - Math.min(...channels) < 14) return 'grey';
  return ['red', 'green', 'blue'][channels.indexOf(most)];
}

test('materials are painted indoors and out, picked, filled and undone', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.drag([4, 4], [12, 14]);
  await editor.button('Deep water material').click();
  await expect(page.getByRole('radio', { name: 'Material' })).toBeChecked();
  await editor.drag([7, 10], [10, 22]);
  expect([await hueAt(editor, [8, 12]), await hueAt(editor, [8, 19])]).toEqual(['blue', 'blue']);
  const wet = await editor.picture();

  await editor.button('Grass material').click();
  await editor.tool('Brush');
  await editor.hover([20, 20]);
  await expect.poll(() => hueAt(editor, [20, 20], 1)).toBe('green');
  await editor.tool('Fill');
  await editor.click([20, 20]);
  expect(await hueAt(editor, [25, 30])).toBe('green');
  expect(await hueAt(editor, [6, 7])).toBe('grey');

  await editor.tool('Picker');
  await editor.click([8, 19]);
  await expect(editor.button('Deep water material')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await editor.picture()).toEqual(wet);
});

test('a bridge is dragged round a corner, and erased only where it runs', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  const empty = await editor.picture();
  await editor.tool('Fence, bridge or river');
  await editor.click([5, 5]);
  await expect(
    page.getByText('Drag from one end of the fence to the other.').first(),
  ).toBeVisible();
  await editor.button('Bridge').click();
  await editor.hover([5, 5]);
  await page.mouse.down();
  await editor.hover([5, 15]);
  await editor.hover([15, 15]);
  await expect(page.getByRole('contentinfo')).toContainText('100 ft');
  await page.mouse.up();
  await editor.expectAccessible('.toolbar');
  const built = await editor.picture();
  expect(built).not.toEqual(empty);

  await editor.tool('Eraser');
  await editor.click([12, 7]);
  expect(await editor.picture()).toEqual(built);
  await editor.click([10, 15]);
  expect(await editor.picture()).toEqual(empty);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await editor.picture()).toEqual(built);
});

test('a hex crawl has terrain, a river, and notes that print as a key', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.changeToHexes();
  await editor.button('Forest terrain').click();
  await editor.drag([3, 3], [12, 14]);
  const wooded = await editor.picture();
  await editor.tool('Fence, bridge or river');
  await editor.button('River').click();
  await editor.drag([4, 4], [7, 8], [8, 12], [14, 16]);
  expect(await editor.picture()).not.toEqual(wooded);

  await editor.tool('Note');
  await editor.click([5, 10]);
  await expect(editor.field('Note title')).toBeFocused();
  await page.keyboard.type('Witch’s hut');
  await page.keyboard.press('Tab');
  await page.keyboard.type('She trades in teeth.');
  const unnumbered = await editor.picture();
  await editor.field('Number the hexes').check();
  expect(await editor.picture()).not.toEqual(unnumbered);
  await exportAs(editor, 'Markdown');
  const key = String((await download(editor)).bytes);
  expect(key).toContain('## 1106: Witch’s hut\n\nShe trades in teeth.\n\n- **Terrain:** Forest');
});
