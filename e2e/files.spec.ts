import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { WATABOU } from '../src/formats/fixtures/dungeons.ts';
import { testPng, twoRooms } from '../src/formats/fixtures/games.ts';
import { layer, OBJECTS, sheet, tiledMap } from '../src/formats/fixtures/tiled-maps.ts';
import { nativeText } from '../src/formats/native/write.ts';
import { writePygridz } from '../src/formats/pygridz/write.ts';
import { expect, test, type Editor } from './support/editor.ts';
import { choose, download, exportAs, start, type Files } from './support/files.ts';
import { answerSystemPickers } from './support/pickers.ts';

const FLOOR = '#fffdf8';
const PURE_RED = '#ff0000,#ff0000\n#ff0000,#0000ff\n';

// Playwright takes a moment to start catching pickers, and a key press would be quicker.
test.beforeEach(({ page }) => void page.on('filechooser', () => {}));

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
  for (const wrong of [{ 'sea.tsx': sheet() }, { 'other.gridwright': nativeText(twoRooms()) }]) {
    await choose(editor, wrong, chooseMore);
    await expect(page.getByRole('alert')).toContainText(`${Object.keys(wrong)[0]} is not what`);
  }
  await choose(editor, { 'land.tsx': sheet() }, chooseMore);
  await expect(missing).toHaveText('sheet.png');
  await expect(editor.button('Open without it')).toBeVisible();
  await choose(editor, { 'SHEET.PNG': testPng(48, 32) }, chooseMore);

  await expect(page.getByRole('list', { name: 'Skipped' })).toHaveText(
    'Parallax is left out: "Hills".',
  );
  await editor.button('Continue').click();
  await editor.ready();
  // The second tile's pixel at 4, 4, which is the sheet's at 12, 4.
  expect(await editor.colorAt([0.0625, 1.0625])).toBe('#bcd410');
  await exportAs(editor, 'Tiled TMX');
  await editor.field('Files').selectOption('Self-contained');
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

test('a picture that a map was opened without fills its tiles when it comes later', async ({
  editor,
  page,
}) => {
  const { 'map.tmx': map } = tiledMap();
  await start(editor, { 'map.tmx': map });
  await editor.button('Open without it').click();
  await editor.ready();
  const open = () => editor.menu('File', 'Open…');
  await choose(editor, { 'sheet.png': testPng(48, 32).subarray(0, -40) }, open);
  await expect(page.getByText('sheet.png: The picture was cut short.')).toBeVisible();
  await choose(editor, { 'Sheet.png': testPng(48, 32) }, open);
  await editor.expectColors([[0.0625, 1.0625], '#bcd410']);
  await expect(page.getByText('Filled in the missing sheet.png.')).toBeVisible();
});

test('a backup that is given to Open restores each of its games', async ({ editor, page }) => {
  const game = (name: string) => Buffer.from(nativeText({ ...twoRooms(), name }));
  const backup = zipSync({ 'a.gridwright': game('Attic'), 'b.gridwright': game('Barn') });
  await start(editor, { 'backup.zip': backup });
  await expect(page.getByText('Restored 2 games.')).toBeVisible();
  for (const name of ['Attic', 'Barn']) await expect(page.getByRole('dialog')).toContainText(name);
});

test('Save writes back to the file that was opened', async ({ editor, page }) => {
  await answerSystemPickers(page, 'mine.gridwright');
  await page.goto('./');
  const stored = (text?: string) =>
    page.evaluate(async (content) => {
      const folder = await navigator.storage.getDirectory();
      const handle = await folder.getFileHandle('mine.gridwright', { create: true });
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
