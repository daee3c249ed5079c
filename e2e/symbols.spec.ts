import { expect, test, type Editor } from './support/editor.ts';

const BLANKET = '#a5352f';
const GRASS = '#80a060';

async function startPainted(editor: Editor) {
  await editor.startEmpty();
  await editor.panel('Inspector');
  await editor.type('Colour', GRASS);
  await editor.panel('Look');
  await editor.page.getByRole('radio', { name: 'Painted', exact: true }).check();
}

async function take(editor: Editor, search: string, symbol: string) {
  await editor.panel('Symbols');
  await editor.field('Search symbols').fill(search);
  await editor.button(symbol).click();
}

test('a bed is previewed and placed at its true size, on the grid and off it', async ({
  editor,
  page,
}) => {
  await startPainted(editor);
  await take(editor, 'double', 'Bed');
  const blanketInPanel = () =>
    editor
      .button('Bed')
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) =>
        Array.from(canvas.getContext('2d')!.getImageData(60, 80, 1, 1).data),
      );
  await expect.poll(blanketInPanel).toEqual([0xa5, 0x35, 0x2f, 255]);

  await editor.hover([5.2, 5]);
  await expect.poll(() => editor.colorAt([6, 5], 1)).not.toBe('clear');
  await editor.click([5.2, 5]);
  await editor.expectColors([[6, 5], BLANKET], [[7.2, 5.2], GRASS]);

  // The foot of the bed swings to the south-east, and leaves the south clear.
  await page.getByRole('radio', { name: 'Freely' }).click();
  await editor.drag([10.3, 10.3], [13.3, 13.3]);
  await editor.expectColors([[10.65, 10.65], BLANKET], [[11.2, 9.8], GRASS]);
  await page.reload();
  await editor.ready();
  await editor.expectColors([[10.65, 10.65], BLANKET], [[11.2, 9.8], GRASS]);
});

test('a stroke scatters a wood inside the selection, and one undo clears it', async ({
  editor,
  page,
}) => {
  await startPainted(editor);
  const empty = await editor.picture();
  await editor.tool('Select');
  await editor.drag([2, 2], [20, 15]);
  await editor.tool('Scatter');
  await take(editor, 'oak', 'Tree');
  await editor.field('Density').press('End');
  await editor.drag([10, 4], [10, 30]);

  const colors = async (cols: number[]) => {
    const seen = [];
    for (const col of cols) seen.push(await editor.colorAt([10.2, col + 0.2]));
    return seen;
  };
  expect((await colors([5, 8, 11, 14])).filter((color) => color !== GRASS).length).toBeGreaterThan(
    2,
  );
  expect(await colors([19, 23, 27])).toEqual([GRASS, GRASS, GRASS]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => editor.picture()).toBe(empty);
});

test('stairs sink the way that they are dragged, and may be spiral', async ({ editor, page }) => {
  await startPainted(editor);
  await editor.tool('Stairs');
  await editor.field('Link to the level below').uncheck();
  await editor.drag([5, 10], [5, 9], [7, 7]);
  const red = async (row: number, col: number) =>
    Number.parseInt((await editor.colorAt([row, col])).slice(1, 3), 16);
  expect((await red(6, 10.2)) - (await red(6, 6.8))).toBeGreaterThan(60);

  await page.getByRole('radio', { name: 'Spiral' }).click();
  await editor.drag([10, 10], [13, 13]);
  await editor.expectColors([[9.75, 9.75], GRASS]);
  expect(await editor.colorAt([11.2, 10])).not.toBe(GRASS);
});
