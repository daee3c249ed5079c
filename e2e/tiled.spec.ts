import { strFromU8, unzipSync } from 'fflate';
import { PROJECT } from '../src/formats/fixtures/tiled-project.ts';
import { expect, test, type Editor } from './support/editor.ts';
import { download, exportAs } from './support/files.ts';
import { answerSystemPickers } from './support/pickers.ts';

const MAP = 'game/maps/town.tmx';
const TILESET = 'game/art/land.tsx';

/** Runs in the page. The browser's private disk stands in for the user's, behind the same calls. */
async function onDisk([path, bytes]: readonly [string, number[]?]) {
  const steps = path.split('/');
  let folder = await navigator.storage.getDirectory();
  for (const step of steps.slice(0, -1))
    folder = await folder.getDirectoryHandle(step, { create: true });
  const handle = await folder.getFileHandle(steps.at(-1)!, { create: true });
  if (bytes) await new Blob([new Uint8Array(bytes)]).stream().pipeTo(await handle.createWritable());
  const file = await handle.getFile();
  return { text: await file.text(), time: file.lastModified };
}

const read = ({ page }: Editor, path: string) => page.evaluate(onDisk, [path] as const);
const write = ({ page }: Editor, path: string, content: string | Uint8Array) =>
  page.evaluate(onDisk, [path, [...Buffer.from(content)]] as [string, number[]]);

async function openProject(editor: Editor) {
  const { page } = editor;
  await answerSystemPickers(page, 'game');
  await editor.startEmpty();
  for (const [path, content] of Object.entries(PROJECT)) await write(editor, path, content);
  await editor.menu('File', 'Open a folder…');
  await expect(page.getByRole('dialog')).toContainText('Opened town');
  await page.keyboard.press('Escape');
  await editor.ready();
}

test('Save writes only the edits into the opened folder, and Export starts faithful', async ({
  editor,
  page,
}) => {
  await openProject(editor);
  const tileset = await read(editor, TILESET);
  await editor.row('Ground').click();
  await editor.tool('Eraser');
  await editor.click([0, 3]);
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Saved to town.tmx.')).toBeVisible();
  const edited = PROJECT[MAP].replace('1,2,2,1,', '1,2,2,0,');
  expect((await read(editor, MAP)).text).toBe(edited);
  expect(await read(editor, TILESET)).toEqual(tileset);

  await page.keyboard.press('Control+e');
  await expect(editor.field('Files').locator(':checked')).toHaveText('As they were opened');
  const files = unzipSync((await download(editor)).bytes);
  expect(Object.keys(files)).toHaveLength(4);
  expect(Object.values(files).map((bytes) => strFromU8(bytes))).toContain(edited);

  await write(editor, MAP, 'a teammate’s work');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+s');
  await editor.button('Replace').click();
  await expect.poll(async () => (await read(editor, MAP)).text).toBe(PROJECT[MAP]);
});

test('a loss that is found after Export was pressed is still told', async ({ editor, page }) => {
  await openProject(editor);
  await page.getByRole('treeitem').first().click();
  await editor.panel('Inspector');
  await page.getByText('Grid and scale').click();
  await editor.type('Cell width', '40');
  const pressed = page.getByRole('button', { name: 'Exporting…' });
  // The worker is already running, so it is the job's own script that has to wait.
  const job = /\/export-[\w-]{8}\.js$/;
  await page.route(job, (route) => pressed.waitFor().then(() => route.continue()));
  await editor.button('Export').click();
  await download(editor);
  await page.unrouteAll();
  await editor.button('See what').click();
  await expect(editor.field('Not in this format')).toContainText('Tiled draws its tiles at their');
});

test('a polygon is drawn, reshaped and given a class, which the next marker keeps', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.tool('Marker');
  await page.getByRole('radio', { name: 'Polygon' }).click();
  for (const place of [
    [5, 5],
    [5, 15],
    [20, 30],
    [12, 15],
    [12, 5],
    [5, 5],
  ] as const) {
    await editor.click(place);
    if (place[0] === 20) await page.keyboard.press('Backspace');
  }
  await editor.field('Class').fill('lava');
  await editor.type('Class colour', '#ff0000');
  await editor.button('Add default property').click();
  await editor.field('Key').fill('damage');
  await editor.field('Value').fill('3');

  await page.getByRole('radio', { name: 'Ellipse' }).click();
  await editor.drag([18, 5], [23, 12]);
  await expect(editor.field('Class')).toHaveValue('lava');
  await editor.button('Override damage').click();
  await editor.field('Value').last().fill('9');
  await editor.expectAccessible();

  await editor.tool('Point');
  await editor.click([7, 7]);
  await editor.drag([5, 15], [2, 20]);
  await editor.drag([12, 10], [15, 10]);
  await editor.holding('Alt', () => editor.click([12, 5]));
  expect(await editor.colorAt([4.2, 16.2], 1)).toBe('#ff0000');
  expect(await editor.colorAt([11.2, 5.2], 1)).toBe('clear');

  await exportAs(editor, 'Tiled JSON');
  await expect(page.getByRole('dialog')).toContainText('Classes’ colours');
  const { layers, tilewidth } = JSON.parse(strFromU8((await download(editor)).bytes));
  const [polygon, ellipse] = layers.at(-1).objects;
  const cells = ({ x, y }) => [polygon.y + y, polygon.x + x].map((at) => at / tilewidth - 0.5);
  expect(polygon.polygon.map(cells)).toEqual([
    [5, 5],
    [2, 20],
    [12, 15],
    [15, 10],
  ]);
  expect(polygon).toMatchObject({ type: 'lava', properties: [{ name: 'damage', value: '3' }] });
  expect(ellipse).toMatchObject({ type: 'lava', ellipse: true, properties: [{ value: '9' }] });
});
