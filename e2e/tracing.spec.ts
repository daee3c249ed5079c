import { createCanvas } from '@napi-rs/canvas';
import { expect, test, type Editor } from './support/editor.ts';

const [SQUARE, BORDER] = [50, 20];

/** Squared paper of 16 by 10 squares inside a border, with the square at row 4, column 6 red. */
function scan(): Buffer {
  const canvas = createCanvas(16 * SQUARE + 2 * BORDER, 10 * SQUARE + 2 * BORDER);
  const context = canvas.getContext('2d');
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(BORDER, BORDER);
  context.strokeStyle = '#3070c0';
  for (let at = 0; at < 160; at++)
    context.strokeRect((at % 16) * SQUARE, (at >> 4) * SQUARE, SQUARE, SQUARE);
  context.fillStyle = '#ff0000';
  context.fillRect(6 * SQUARE, 4 * SQUARE, SQUARE, SQUARE);
  return canvas.toBuffer('image/png');
}

/** Where the map is red, among points near the corners of a cell and just outside them. */
async function redAround(editor: Editor, row: number, col: number) {
  const isRed = async (reach: number) => {
    const color = await editor.colorAt([row + reach, col + reach]);
    return parseInt(color.slice(1, 3), 16) - parseInt(color.slice(3, 5), 16) > 60;
  };
  return [await isRed(-0.62), await isRed(-0.38), await isRed(0.38), await isRed(0.62)];
}
const FILLS_THE_CELL = [false, true, true, false];

test('a scan is aligned by a drag, shows through traced floors, and survives undo and a reload', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.panel('Pictures');
  const chooser = page.waitForEvent('filechooser');
  await editor.button('Add pictures…').click();
  await (await chooser).setFiles({ name: 'scan.png', mimeType: '', buffer: scan() });
  await editor.button('Use as background').click();
  await expect(editor.field('Cells across')).toHaveValue('40');

  await editor.button('Align by dragging').click();
  await editor.field('Squares').fill('5');
  await editor.settled();
  const corner = (squares: number) =>
    ((BORDER + squares * SQUARE) * 40) / (16 * SQUARE + 2 * BORDER) - 0.5;
  await editor.drag([corner(1), corner(2)], [corner(6), corner(7)]);
  await expect(editor.field('Cells across')).toHaveValue(/^16\.[78]/);
  await expect.poll(() => redAround(editor, 5, 7)).toEqual(FILLS_THE_CELL);
  await editor.expectAccessible('.pictures-panel');

  await editor.drag([3, 4], [7, 10]);
  await expect(editor.row('Room 1')).toBeVisible();
  expect(await redAround(editor, 5, 7)).toEqual(FILLS_THE_CELL);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(editor.field('Cells across')).toHaveValue('40');
  await page.keyboard.press('Control+y');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await editor.ready();
  await expect.poll(() => redAround(editor, 5, 7)).toEqual(FILLS_THE_CELL);
});
