import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { WATABOU } from '../src/formats/fixtures/dungeons.ts';
import { dungeon, testPng, twoRooms } from '../src/formats/fixtures/games.ts';
import { layer, OBJECTS, sheet, tiledMap } from '../src/formats/fixtures/tiled-maps.ts';
import { nativeText } from '../src/formats/native/write.ts';
import { writePygridz } from '../src/formats/pygridz/write.ts';
import { expect, test, type Editor } from './support/editor.ts';

type Files = Record<string, string | Uint8Array>;

const FLOOR = '#fffdf8';
const PURE_RED = '#ff0000,#ff0000\n#ff0000,#0000ff\n';

// Playwright takes a moment to start catching pickers, and a key press would be quicker.
test.beforeEach(({ page }) => void page.on('filechooser', () => {}));

/** Answers the picker that `ask` opens. A picker gives names without their folders. */
async function choose({ page }: Editor, files: Files | string, ask: () => Promise<void>) {
  const payloads = Object.entries(files).map(([path, content]) => ({
    name: path.split('/').at(-1)!,
    mimeType: '',
    buffer: Buffer.from(content),
  }));
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), ask()]);
  await picker.setFiles(typeof files === 'string' ? files : payloads);
}

async function start(editor: Editor, files: Files) {
  await editor.page.goto('./');
  await choose(editor, files, () => editor.button('Open a file…').click());
}

/** Writes files to the disk, and returns their folder. */
function onDisk(files: Files): string {
  const folder = test.info().outputPath('files');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
  return folder;
}

/** Drags a file or a folder in from the desktop. */
async function drop({ page }: Editor, path: string, y = 300) {
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 700, y, data: { items: [], files: [path], dragOperationsMask: 1 } };
  const send = (type) => browser.send('Input.dispatchDragEvent', { type, ...drag });
  await send('dragEnter');
  await send('dragOver');
  await expect(page.getByText('Drop to open')).toBeVisible();
  await send('dragOver');
  await send('drop');
}

async function exportAs(editor: Editor, format: string) {
  if (!(await editor.page.getByRole('dialog').isVisible())) await editor.button('Export').click();
  await editor.page.getByRole('radio', { name: format, exact: true }).check();
}

async function download({ page }: Editor) {
  const button = page.getByRole('dialog').getByRole('button', { name: 'Export' });
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  await expect(page.getByRole('dialog')).toBeHidden();
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function pictureOf(bytes: Uint8Array) {
  const image = await loadImage(Buffer.from(bytes));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const at = (x: number, y: number) => [...context.getImageData(x, y, 1, 1).data];
  return { size: [image.width, image.height], at };
}

test('a file opens by its content, and a bad one leaves the open game alone', async ({
  editor,
  page,
}) => {
  const text = nativeText(twoRooms());
  await start(editor, { 'no extension': text });
  await editor.ready();
  expect(await editor.colorAt([1, 2])).toBe(FLOOR);
  const before = await editor.picture();

  await choose(editor, { 'cut.gridwright': text.slice(0, 300) }, () =>
    page.keyboard.press('Control+o'),
  );
  await expect(page.getByText('cut.gridwright, line 1: The file ends in the middle')).toBeVisible();
  await choose(editor, tiledMap(undefined, { orientation: 'isometric' }), () =>
    editor.menu('File', 'Open…'),
  );
  await expect(page.getByText('map.tmx: The map is isometric')).toBeVisible();
  expect(await editor.picture()).toBe(before);
});

test('a Tiled map’s missing files are asked for by name, and what is skipped is listed', async ({
  editor,
  page,
}) => {
  const { 'map.tmx': map } = tiledMap(
    `<tileset firstgid="1" source="../sets/land.tsx"/>${layer('name="Hills" parallaxx="2"')}`,
  );
  const missing = page.getByRole('list', { name: 'Missing files' });
  const chooseMore = () => editor.button('Choose files…').click();
  await start(editor, { 'map.tmx': map });
  await expect(missing).toHaveText('land.tsx');
  await editor.expectAccessible('.dialog');
  await choose(editor, { 'land.tsx': sheet() }, chooseMore);
  await expect(missing).toHaveText('sheet.png');
  await expect(editor.button('Open without pictures')).toBeVisible();
  await choose(editor, { 'SHEET.PNG': testPng(48, 32) }, chooseMore);

  await expect(page.getByRole('list', { name: 'Skipped' })).toHaveText(
    'Parallax is left out: "Hills".',
  );
  await editor.button('Continue').click();
  await editor.ready();
  // The second tile's pixel at 4, 4, which is the sheet's at 12, 4.
  expect(await editor.colorAt([0.0625, 1.0625])).toBe('#bcd410');
  await exportAs(editor, 'Tiled TMX');
  const files = unzipSync((await download(editor)).bytes);
  expect(Object.keys(files)).toEqual(['map.tmx', 'sheet.png']);
  expect(files['sheet.png']).toEqual(testPng(48, 32));
  expect(strFromU8(files['map.tmx'])).toContain('1,2,0,6,');
});

test('folders and zips open, and a drop can add levels as one undo step', async ({
  editor,
  page,
}) => {
  const pygridz = Object.fromEntries(
    writePygridz(twoRooms()).files.map((it) => [it.path, it.bytes]),
  );
  const zip = zipSync({ ...pygridz, '__MACOSX/._levels.txt': Uint8Array.of(0, 5) });
  const folder = onDisk({
    ...pygridz,
    'game.zip': zip,
    'lava.csv': PURE_RED,
    'tiled/map.tmx': OBJECTS['map.tmx'],
    'tiled/art/sheet.png': OBJECTS['art/sheet.png'],
  });
  await editor.startEmpty();
  await choose(editor, `${folder}/Two rooms`, () => editor.menu('File', 'Open a folder…'));
  await expect(page).toHaveTitle(/Two rooms/);

  await drop(editor, `${folder}/tiled`);
  await editor.button('Continue').click();
  await expect(page).toHaveTitle(/^map/);

  await drop(editor, `${folder}/game.zip`);
  await expect(page).toHaveTitle(/Two rooms/);
  await drop(editor, `${folder}/lava.csv`, 820);
  await expect(editor.row('lava')).toBeVisible();
  expect(await editor.colorAt([1, 1])).toBe('#0000ff');
  await editor.button('Undo').click();
  await expect(editor.row('lava')).toBeHidden();
  expect(await editor.colorAt([1, 2])).toBe(FLOOR);
});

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

test('a dungeon goes to tabletops and to paper', async ({ editor, page }) => {
  const game = { ...dungeon({ levels: 2 }), name: 'Подземелье' };
  await start(editor, { 'dungeon.gridwright': nativeText(game) });
  await exportAs(editor, 'Universal VTT');
  await expect(editor.field('View')).toHaveValue('battle');
  await expect(editor.field('Not in this format')).toContainText('Notes and the room key.');
  const scene = JSON.parse(String((await download(editor)).bytes));
  expect((await pictureOf(Buffer.from(scene.image, 'base64'))).size).toEqual([2100, 1680]);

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
  await exportAs(editor, 'Universal VTT');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('as a Foundry scene');
});

test('Save writes back to the file that was opened', async ({ editor, page }) => {
  await page.goto('./');
  const stored = (text?: string) =>
    page.evaluate(async (content) => {
      const folder = await navigator.storage.getDirectory();
      const handle = await folder.getFileHandle('mine.gridwright', { create: true });
      globalThis.showOpenFilePicker = async () => [handle];
      if (content) await new Blob([content]).stream().pipeTo(await handle.createWritable());
      return (await handle.getFile()).text();
    }, text);
  await stored(nativeText(twoRooms()));
  await editor.button('Open a file…').click();
  await editor.ready();
  await editor.click([0, 0]);
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Saved to mine.gridwright.')).toBeVisible();
  expect(JSON.parse(await stored()).game.tilexes.records).toHaveLength(3);
});

test('another generator’s dungeon opens at its room key, with its rooms in order', async ({
  editor,
  page,
}) => {
  await start(editor, { 'crypt.json': JSON.stringify({ ...WATABOU, doors: [] }) });
  await expect(page.getByRole('list', { name: 'Room key' })).toContainText('A dry well.');
  await expect(page.getByRole('treeitem').filter({ hasText: /^\d/ })).toHaveText(['1', '2']);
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
