import { createCanvas } from '@napi-rs/canvas';
import { ROCK } from './support/colors.ts';
import { expect, test, type Editor } from './support/editor.ts';

const CORNER = '#000000';

const tileColor = (row: number, col: number) => `#${row + 2}0${col + 2}0c0`;

/** Tiles of 8 pixels, each of its own colour with a black top left quarter. */
function sheetPng(rows: number, cols: number, margin = 0, spacing = 0): Buffer {
  const start = (index: number) => margin + index * (8 + spacing);
  const canvas = createCanvas(start(cols) - spacing + margin, start(rows) - spacing + margin);
  const context = canvas.getContext('2d');
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      context.fillStyle = tileColor(row, col);
      context.fillRect(start(col), start(row), 8, 8);
      context.fillStyle = CORNER;
      context.fillRect(start(col), start(row), 4, 4);
    }
  }
  return canvas.toBuffer('image/png');
}

async function choose(editor: Editor, button: string, files: Record<string, Buffer>) {
  const chooser = editor.page.waitForEvent('filechooser');
  await editor.button(button).click();
  const chosen = Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' }));
  await (await chooser).setFiles(chosen);
}

async function drop({ page }: Editor, name: string, bytes: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a dropped bitmap is placed as one Tilex or painted with, crisp, and stored once', async ({
  editor,
  page,
}) => {
  await page.goto('./');
  await expect(editor.button('Open this inn')).toBeVisible();
  await drop(editor, 'crate.png', sheetPng(1, 1));
  await expect(editor.button('Place it')).toHaveAttribute('aria-pressed', 'true');
  await editor.ready();
  await editor.click([5, 5]);
  // These two lie on either side of the edge between two of the picture's pixels.
  await editor.expectColors([[4.75, 4.94], CORNER], [[4.75, 5.06], tileColor(0, 0)]);
  await editor.tool('Point');
  await editor.drag([5, 5], [5, 8]);
  await editor.expectColors([[5.25, 5.25], ROCK], [[5.25, 8.25], tileColor(0, 0)]);

  await drop(editor, 'crate again.png', sheetPng(1, 1));
  await editor.button('Paint it').click();
  await expect(page.getByRole('button', { name: /^crate/ })).toHaveCount(1);
  await editor.drag([10, 3], [10, 9]);
  await editor.expectColors([[10.25, 6.25], tileColor(0, 0)]);

  await editor.button('Delete picture').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete', exact: true }).click();
  await editor.expectColors([[10.25, 6.25], ROCK]);
  await editor.expectAccessible('.side-panel');
});

test('a sheet is sliced, picked from, flipped, turned and replaced by a larger one', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.panel('Pictures');
  await choose(editor, 'Add pictures…', { 'land.png': sheetPng(2, 3, 1, 2) });
  await editor.button('Slice…').click();
  await expect(page.getByText('6 tiles: 3 across and 2 down.')).toBeVisible();
  await editor.expectAccessible('.dialog');
  await editor.button('Slice').click();

  const palette = page.getByRole('application', { name: 'Tiles' });
  await palette.click({ position: { x: 150, y: 140 } });
  await expect(editor.field('In hand')).toHaveText(/^Tile \d+ at row 1, col 1$/);
  await editor.click([3, 3]);
  await page.keyboard.press('z');
  await editor.click([3, 5]);
  await editor.expectColors(
    [[3.25, 3.25], tileColor(1, 1)],
    [[2.75, 2.75], CORNER],
    [[2.75, 5.25], CORNER],
  );

  await palette.press('Shift+ArrowRight');
  await palette.press('Shift+ArrowUp');
  await expect(editor.field('In hand')).toHaveText('2 × 2 tiles from row 0, col 1');
  await editor.expectAccessible('.side-panel');
  await editor.button('Place it').click();
  await page.keyboard.press('x');
  await editor.click([10, 10]);
  await editor.expectColors(
    [[10.25, 10.25], tileColor(0, 2)],
    [[11.25, 11.25], tileColor(1, 1)],
    [[9.75, 10.25], CORNER],
  );

  const before = await editor.picture();
  await choose(editor, 'Replace picture…', { 'larger.png': sheetPng(4, 6, 1, 2) });
  await expect(palette.locator('canvas')).toHaveAttribute('width', '60');
  await expect.poll(() => editor.picture()).toBe(before);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await editor.ready();
  await expect.poll(() => editor.picture()).toBe(before);
});

test('a file that is no picture, is damaged or is too large is refused', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.panel('Pictures');
  await choose(editor, 'Add pictures…', {
    'notes.png': Buffer.from('Not a picture at all.'),
    'cut.png': sheetPng(1, 1).subarray(0, 40),
    'wide.png': createCanvas(9000, 1).toBuffer('image/png'),
    'good.png': sheetPng(1, 1),
  });
  await expect(page.getByText('notes.png: It is not a PNG, JPEG, GIF, WebP or BMP')).toBeVisible();
  await expect(page.getByText('cut.png: The picture was cut short.')).toBeVisible();
  await expect(page.getByText('wide.png: It is 9,000 by 1 pixels, and the limit is')).toBeVisible();
  await expect(page.getByRole('button', { name: /\.png$/ })).toHaveCount(1);
});

test('a pasted sheet is sliced as it looks, loses a clicked colour, and a block is laid whole', async ({
  context,
  editor,
  page,
}) => {
  await editor.startEmpty();
  await context.grantPermissions(['clipboard-write']);
  await page.evaluate(
    (bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    },
    [...sheetPng(2, 3, 1, 2)],
  );
  await page.keyboard.press('Control+v');
  await editor.button('Slice…').click();
  await expect(page.getByText('6 tiles: 3 across and 2 down.', { exact: true })).toBeVisible();
  await editor.field('Spacing').fill('0');
  await expect(page.getByText('That leaves out 5 px at the right and 3 px at')).toBeVisible();
  await editor.field('Spacing').fill('2');
  await page.locator('.slicer .sheet').click({ position: { x: 60, y: 60 } });
  await expect(editor.field('Transparent')).toHaveValue(CORNER);
  await editor.button('Slice').click();

  const palette = page.getByRole('application', { name: 'Tiles' });
  await palette.press('Shift+ArrowRight');
  await editor.click([3, 3]);
  await palette.press('ArrowDown');
  await editor.drag([8, 3], [8, 5]);
  await expect(editor.button('Paint it')).toHaveAttribute('aria-pressed', 'true');
  await editor.expectColors(
    [[2.75, 2.75], ROCK],
    [[3.25, 3.25], tileColor(0, 0)],
    [[3.25, 4.25], tileColor(0, 1)],
    [[8.25, 4.25], tileColor(1, 1)],
  );
});
