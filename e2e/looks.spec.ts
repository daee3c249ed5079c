import type { Editor } from './support/editor.ts';
import { expect, test } from './support/editor.ts';

const lookNamed = ({ page }: Editor, name: string) =>
  page.getByRole('radio', { name, exact: true });
const thumbnails = ({ page }: Editor) =>
  page
    .locator('.look-choices canvas')
    .evaluateAll((all) => all.map((canvas) => (canvas as HTMLCanvasElement).toDataURL()));

async function settledPicture(editor: Editor) {
  await editor.settled();
  return editor.picture();
}

test('the Look panel changes the picture, and its changes are undone and saved', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.panel('Look');
  await expect.poll(async () => new Set(await thumbnails(editor)).size).toBe(7);
  const samples = await thumbnails(editor);
  await editor.drag([4, 4], [14, 18]);
  await expect.poll(async () => (await thumbnails(editor))[5]).not.toBe(samples[5]);
  await editor.expectAccessible('.side-panel');

  await lookNamed(editor, 'Dark').check();
  await editor.expectColors([[20, 30], '#11141a']);
  const dark = await settledPicture(editor);
  await editor.field('Wall width').press('End');
  const thick = await settledPicture(editor);
  expect(thick).not.toEqual(dark);
  await editor.field('Hatching').selectOption('Stones');
  expect(await settledPicture(editor)).not.toEqual(thick);
  await editor.menu('Edit', 'Undo');
  expect(await settledPicture(editor)).toEqual(thick);

  await editor.field('Title').check();
  await editor.field('Subtitle').fill('Nobody has come back.');
  await page.reload();
  await editor.ready();
  await editor.panel('Look');
  await expect(lookNamed(editor, 'Dark')).toBeChecked();
  await expect(editor.field('Subtitle')).toHaveValue('Nobody has come back.');
  await expect(editor.field('Wall width')).toHaveValue('0.36');
  await editor.button('Reset this look').click();
  await expect(editor.field('Wall width')).toHaveValue('0.12');
  await expect(editor.field('Title')).toBeChecked();
});

test('at night a brazier lights its room, as far as the inspector says', async ({ editor }) => {
  await editor.startEmpty();
  await editor.drag([4, 4], [14, 18]);
  await editor.panel('Look');
  await lookNamed(editor, 'Painted').check();
  await editor.field('Night').check();
  const redAt = async (row: number, col: number) => {
    await editor.settled();
    return Number.parseInt((await editor.colorAt([row, col])).slice(1, 3), 16);
  };
  const [near, far, outside] = [await redAt(6, 8), await redAt(6, 14), await redAt(3, 6)];

  await editor.panel('Symbols');
  await editor.field('Search symbols').fill('brazier');
  await editor.page.getByRole('button', { name: /^brazier$/i }).click();
  await editor.click([6, 6]);
  expect(await redAt(6, 8)).toBeGreaterThan(1.5 * near);
  expect([await redAt(6, 14), await redAt(3, 6)]).toEqual([far, outside]);

  await editor.tool('Point');
  await editor.click([6, 6]);
  await editor.panel('Inspector');
  await editor.type('Light radius', '14');
  expect(await redAt(6, 14)).toBeGreaterThan(1.3 * far);
  await editor.field('Gives light').uncheck();
  expect(await redAt(6, 8)).toBe(near);
});
