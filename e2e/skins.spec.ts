import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test, type Editor } from './support/editor.ts';
import { choose, start } from './support/files.ts';
import { Players } from './support/players.ts';

const COLORS = ['#c08040', '#4060c0', '#208050', '#a03060'] as const;
const [FLOOR, WALL] = COLORS;

/** Four tiles of 32 pixels in a row, each of one colour, as a Tiled tileset with its picture. */
function tileset() {
  const context = createCanvas(128, 32).getContext('2d');
  for (const [at, color] of COLORS.entries()) {
    context.fillStyle = color;
    context.fillRect(at * 32, 0, 32, 32);
  }
  return {
    'own.png': context.canvas.toBuffer('image/png'),
    'own.tsx': `<tileset name="Own" tilewidth="32" tileheight="32" tilecount="4" columns="4">
      <image source="own.png" width="128" height="32"/></tileset>`,
  };
}

const sheetOf = ({ page }: Editor) => page.locator('.tile-palette .sheet');

async function pickTile(editor: Editor, id: number) {
  const { width, height } = (await sheetOf(editor).boundingBox())!;
  await sheetOf(editor).click({ position: { x: ((id + 0.5) * width) / 4, y: height / 2 } });
}

test('a map is drawn in the user’s tiles, which follow edits and serve another game', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.drag([4, 4], [10, 12]);
  await editor.panel('Look');
  await editor.button('Choose tiles…').click();
  const { 'own.tsx': alone } = tileset();
  await choose(editor, { 'own.tsx': alone }, () => editor.button('Add a sheet…').click());
  await expect(page.getByRole('alert')).toContainText('together with its picture');
  await choose(editor, tileset(), () => editor.button('Add a sheet…').click());
  await expect(editor.field('Sheet')).toHaveValue('own.png');
  await pickTile(editor, 0);
  await editor.button('Wall').click();
  await editor.button('New terrain…').click();
  await expect(page.getByRole('dialog', { name: /tileset/i })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(editor.button('Wall')).toHaveAttribute('aria-pressed', 'true');
  await pickTile(editor, 1);
  await editor.button('Keep only this sheet’s parts').click();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    editor.button('Save skin').click(),
  ]);
  await editor.button('Done').click();
  await editor.expectColors([[4, 8], FLOOR], [[3, 8], WALL], [[8, 13], WALL]);
  await editor.drag([6, 11], [8, 20]);
  await page.reload();
  await editor.ready();
  await editor.expectColors([[8, 13], FLOOR], [[7, 21], WALL]);

  const players = await Players.open(editor);
  await editor.tool('Party token');
  await editor.click([5, 6]);
  await players.expectColors([[4, 8], FLOOR], [[3, 8], WALL]);
  await players.page.close();

  await editor.menu('File', 'New…');
  await editor.button('Create').click();
  await editor.ready();
  await editor.tool('Rectangle');
  await editor.drag([2, 2], [5, 5]);
  await editor.panel('Look');
  await editor.button('Choose tiles…').click();
  const skin = { [saved.suggestedFilename()]: readFileSync(await saved.path()) };
  await choose(editor, skin, () => editor.button('Load skin…').click());
  await expect(editor.field('Sheet')).toHaveValue('own.png');
  await editor.button('Done').click();
  await editor.expectColors([[2, 3], FLOOR], [[1, 3], WALL]);
});

test('one click skins a dungeon, and a reroll keeps the skin', async ({ editor, page }) => {
  const tiles = page.getByRole('radio', { name: 'Tiles', exact: true });
  await editor.startWith('Generate a dungeon');
  await editor.panel('Look');
  await tiles.click();
  await editor.expectColors([[-1, 0], '#14111d']);
  const first = await editor.picture();
  await editor.button('Generate dungeon').click();
  await expect.poll(() => editor.picture()).not.toBe(first);
  await editor.expectColors([[-1, 0], '#14111d']);
});

test('one click skins hexes, and a square sheet is laid on them as bricks', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  await editor.changeToHexes();
  await editor.drag([4, 4], [10, 12]);
  await editor.panel('Look');
  await page.getByRole('radio', { name: 'Tiles', exact: true }).click();
  await editor.expectColors([[1, 1], '#14111d']);
  await editor.button('Choose tiles…').click();
  await expect(editor.field('Sheet')).toHaveValue('pointy-hexes.png');
  await choose(editor, tileset(), () => editor.button('Add a sheet…').click());
  await expect(editor.field('Sheet')).toHaveValue('own.png');
  await pickTile(editor, 0);
  await expect(page.getByText('laid like bricks')).toBeVisible();
  await editor.button('Done').click();
  await editor.expectColors([[6, 8], FLOOR]);
});

test('a Tiled map opens ready for tiles, with a palette that widens, zooms and stays', async ({
  editor,
  page,
}) => {
  const map = `<map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="32">
    <tileset firstgid="1" source="own.tsx"/>
    <layer name="Ground" width="3" height="2"><data encoding="csv">1,1,1,2,3,3</data></layer>
    <objectgroup name="Things"><object id="1" x="4" y="4"><point/></object></objectgroup></map>`;
  await start(editor, { 'yard.tmx': map, ...tileset() });
  await editor.ready();
  await pickTile(editor, 3);
  await editor.click([0, 2]);
  await editor.expectColors([[0.2, 2.2], COLORS[3]]);
  await editor.hover([1, 1]);
  await expect(page.getByText('Tile 2 of Own')).toBeVisible();

  await editor.tool('Point');
  await editor.click([1, 1]);
  await expect(page.getByRole('treeitem')).toHaveCount(3);
  await expect(editor.field('Z order')).toBeVisible();
  const widthOfSheet = async () => (await sheetOf(editor).boundingBox())!.width;
  const before = await widthOfSheet();
  const edge = (await editor.field('Width of Pictures').boundingBox())!;
  await page.mouse.move(edge.x + edge.width / 2, 400);
  await page.mouse.down();
  await page.mouse.move(edge.x - 150, 400);
  await page.mouse.up();
  await expect.poll(widthOfSheet).toBeGreaterThan(before + 140);
  await editor.button('Larger tiles').click();
  await expect.poll(widthOfSheet).toBeGreaterThan(1.4 * (before + 140));
});
