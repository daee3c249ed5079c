import { createCanvas, loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync } from 'fflate';
import { dungeon, twoRooms } from '../src/formats/fixtures/games.ts';
import { oneShot } from '../src/formats/fixtures/one-shots.ts';
import { nativeText } from '../src/formats/native/write.ts';
import { createDoor } from '../src/model/marks.ts';
import { edit } from '../src/model/draft.ts';
import { updateLevel } from '../src/model/edits/levels.ts';
import { expect, test } from './support/editor.ts';
import { choose, download, exportAs, start } from './support/files.ts';

// Playwright takes a moment to start catching pickers, and a key press would be quicker.
test.beforeEach(({ page }) => void page.on('filechooser', () => {}));

async function pictureOf(bytes: Uint8Array) {
  const image = await loadImage(Buffer.from(bytes));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const at = (x: number, y: number) => [...context.getImageData(x, y, 1, 1).data];
  return { size: [image.width, image.height], at };
}

test('a picture comes out at the size that the dialog states', async ({ editor, page }) => {
  await start(editor, { 'rooms.gridwright': nativeText(twoRooms()) });
  await exportAs(editor, 'PNG');
  await editor.field('Cell size').selectOption('70 px (Roll20)');
  await expect(editor.field('Size')).toContainText('700 × 420 px');
  await expect(editor.field('Size')).toContainText('set the page to 10 × 6 cells');
  await expect(editor.field('File')).toHaveText(/Two rooms.png · \d+ kB/);
  await editor.expectAccessible('.dialog');

  const preview = page.getByRole('img', { name: 'Preview' });
  const opaque = await preview.getAttribute('src');
  await editor.field('Transparent background').check();
  await expect(preview).not.toHaveAttribute('src', opaque!);
  const picture = await pictureOf((await download(editor)).bytes);
  expect(picture.size).toEqual([700, 420]);
  expect([picture.at(5, 5), picture.at(175, 105)]).toEqual([
    [0, 0, 0, 0],
    [255, 253, 248, 255],
  ]);

  await exportAs(editor, 'JPEG');
  await editor.field('Cell size').selectOption('Inches and dpi');
  await editor.type('Resolution', '1200');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'over the limit of 8,192',
  );
  await editor.type('Resolution', '50');
  await expect(editor.field('Size')).toContainText('10 × 6 inches at 50 dpi');
  expect((await pictureOf((await download(editor)).bytes)).size).toEqual([500, 300]);
});

test('a selection is exported alone', async ({ editor, page }) => {
  await start(editor, { 'rooms.gridwright': nativeText(twoRooms()) });
  await editor.ready();
  await page.keyboard.press('r');
  await editor.drag([0, 0], [1, 2]);
  await exportAs(editor, 'Text grid');
  await editor.field('Part').selectOption('The selection');
  await expect(editor.field('Preview')).toHaveValue('###\n#..\n');
  expect(String((await download(editor)).bytes)).toBe('###\n#..\n');
});

test('a dungeon goes to tabletops and to paper', { tag: '@long' }, async ({ editor, page }) => {
  const game = { ...dungeon({ levels: 2 }), name: 'Подземелье' };
  await start(editor, { 'dungeon.gridwright': nativeText(game) });
  await exportAs(editor, 'Universal VTT');
  await expect(editor.field('View')).toHaveValue('battle');
  await expect(editor.field('Not in this format')).toContainText('Notes and the room key.');
  const scene = JSON.parse(String((await download(editor)).bytes));
  expect((await pictureOf(Buffer.from(scene.image, 'base64'))).size).toEqual([3000, 2400]);

  await exportAs(editor, 'Universal VTT');
  await editor.field('For').selectOption('Roll20');
  await expect(editor.field('To import it')).toContainText('!uvtt');
  const [small, picture] = Object.values(unzipSync((await download(editor)).bytes));
  expect(JSON.parse(strFromU8(small))).toEqual({ ...scene, image: '' });
  expect((await pictureOf(picture)).size).toEqual([3000, 2400]);

  await exportAs(editor, 'Foundry VTT');
  await expect(editor.field('To import it')).toContainText('Import Data');
  const files = Object.keys(unzipSync((await download(editor)).bytes));
  expect(files.filter((name) => name.endsWith('-scene.json'))).toHaveLength(2);

  await editor.workspace('Dungeon');
  await page.keyboard.press('Control+p');
  await editor.field('Layout').selectOption('One inch per cell');
  await expect(editor.field('Size')).toContainText(/\d+ sheets and a guide/);
  const pages = parseInt((await editor.field('Size').getByRole('listitem').textContent())!);
  const pdf = await download(editor);
  expect(pdf.name).toBe('Подземелье.pdf');
  expect(pdf.bytes.toString('latin1').match(/\/Type \/Page\n/g)).toHaveLength(pages);

  await choose(editor, { 'hex.gridwright': nativeText(dungeon({ grid: 'hex' })) }, () =>
    editor.menu('File', 'Open…'),
  );
  await expect(page).not.toHaveTitle(/Подземелье/);
  await exportAs(editor, 'Foundry VTT');
  await expect(page.getByRole('group', { name: 'Tabletop' }).getByRole('radio')).toHaveCount(1);
});

test('Print opens a PDF’s export for a map, and the sheet for a farm', async ({ editor, page }) => {
  await editor.startWith('Plan a farm');
  await page.keyboard.press('ControlOrMeta+P');
  await expect(page.getByRole('dialog', { name: 'Take it into the game' })).toBeVisible();
  await page.keyboard.press('Escape');
  await editor.workspace('Paint');
  await editor.menu('File', 'Print…');
  await expect(page.getByRole('dialog').getByRole('radio', { name: /PDF/ })).toBeChecked();
});

test('secret floor is pointed out, one click leaves it out, and nothing brings it back unasked', async ({
  editor,
  page,
}) => {
  await start(editor, {
    'rooms.gridwright': nativeText(twoRooms(createDoor('door', { secret: true }))),
  });
  await exportAs(editor, 'PDF');
  await editor.field('Layout').selectOption('One inch per cell');
  const warning = page.getByText('This shows floor that lies behind secret doors.');
  await expect(warning).toBeVisible();
  await editor.expectAccessible('.dialog');
  await editor.button('Leave it out').click();
  await expect(warning).toBeHidden();

  await editor.field('Layout').selectOption('Map and room key');
  await exportAs(editor, 'Universal VTT');
  await editor.field('Cell size').selectOption('140 px');
  await expect(editor.field('View')).toHaveValue('handout');

  await exportAs(editor, 'Markdown');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Export' })).toBeDisabled();
  await editor.button('Include the secrets').click();
  expect(String((await download(editor)).bytes)).toContain('secret');

  await exportAs(editor, 'Text grid');
  expect(String((await download(editor)).bytes).split('\n')[1]).toBe('#....#####');
});

test('one level as a picture leaves the game’s own file whole', async ({ editor }) => {
  await start(editor, {
    'deep.gridwright': nativeText(dungeon({ levels: 2, rows: 12, cols: 16 })),
  });
  await exportAs(editor, 'PNG');
  await editor.field('Part').selectOption('All levels');
  await editor.field('Part').selectOption('This level');
  await exportAs(editor, 'Gridwright');
  expect(JSON.parse(String((await download(editor)).bytes)).game.levelOrder).toHaveLength(2);
});

test('a farm is offered nothing for tabletops, and Export works on a phone', async ({
  editor,
  page,
}) => {
  await start(editor, { 'farm.txt': '..~\n.,#\n' });
  await editor.ready();
  await exportAs(editor, 'PNG');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Layout').selectOption('Map alone');
  await expect(editor.field('Size')).toContainText('210 × 140 px');
  await expect(dialog.getByRole('group')).toHaveText([
    /^Picture/,
    /^Print/,
    /^Game engine/,
    /^Data/,
  ]);
  await expect(dialog).not.toContainText(/Roll20|Game master|Foundry/);

  await page.setViewportSize({ width: 390, height: 844 });
  await editor.field('Format').selectOption('Text grid');
  await expect(dialog.getByRole('button', { name: 'Export' })).toBeInViewport({ ratio: 1 });
  expect(String((await download(editor)).bytes)).toBe('..~\n.,#\n');
});

test('a one-shot prints on one page, and its preview is that sheet', async ({ editor, page }) => {
  await start(editor, { 'crypt.gridwright': nativeText(oneShot('a')) });
  await editor.menu('File', 'Print…');
  await expect(editor.field('Layout')).toHaveValue('page');
  await expect(editor.field('Size')).toContainText('1 page of', { timeout: 20_000 });
  const shape = await page
    .getByRole('img', { name: 'Preview' })
    .evaluate((image: HTMLImageElement) => [image.naturalWidth, image.naturalHeight]);
  expect(Math.max(...shape) / Math.min(...shape)).toBeCloseTo(11 / 8.5, 2);
  expect(String((await download(editor)).bytes)).toContain('/Count 1\n');
});

test('a dungeon that does not fit on one page offers the key layout', async ({ editor, page }) => {
  const notes = 'The wall is covered in writing. '.repeat(400);
  const wordy = edit(oneShot('a'), (draft) => updateLevel(draft, 0, { notes }));
  await start(editor, { 'crypt.gridwright': nativeText(wordy) });
  await editor.menu('File', 'Print…');
  await expect(editor.field('Size')).toContainText('does not fit on one page');
  await expect(editor.field('Layout')).toHaveValue('key');

  await exportAs(editor, 'PNG');
  await editor.field('Layout').selectOption('One page');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'does not fit on one page',
  );
  await editor.button('Use the key layout').click();
  await expect(editor.field('File')).toContainText('.pdf');
  await expect(editor.field('Layout')).toHaveValue('key');
});
