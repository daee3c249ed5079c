import { createCanvas, loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync } from 'fflate';
import { GRASS, layoutPng, SIDE, WATER } from '../src/model/terrain/fixtures/sheets.ts';
import { LAYOUTS } from '../src/model/terrain/layouts.ts';
import { expect, test, type Editor, type Place } from './support/editor.ts';
import { download, exportAs, start } from './support/files.ts';
import { Players } from './support/players.ts';

const ROAD = '#b08850';
const [ROWS, COLS] = [6, 8];

/** A patch of water at the top left, its inner corners at the bottom right, and roads above them. */
async function openTileset(editor: Editor) {
  const canvas = createCanvas(COLS * SIDE, ROWS * SIDE);
  const blocks = [
    [layoutPng(LAYOUTS.patch), 0, 0],
    [layoutPng(LAYOUTS.edges, ROAD), 0, 4],
    [layoutPng(LAYOUTS.innerCorners), 4, 6],
  ] as const;
  for (const [png, row, col] of blocks) {
    canvas.getContext('2d').drawImage(await loadImage(png), col * SIDE, row * SIDE);
  }
  await start(editor, {
    'land.tsj': JSON.stringify({
      name: 'Land',
      tilewidth: SIDE,
      tileheight: SIDE,
      image: 'land.png',
    }),
    'land.png': canvas.toBuffer('image/png'),
  });
  await editor.ready();
}

/** Drags over a board in the tileset dialog. Places are fractions of its height and width. */
async function dragOver({ page }: Editor, board: string, ...places: Place[]) {
  const tiles = page.getByRole('application', { name: board }).locator('canvas');
  const { x, y, width, height } = (await tiles.boundingBox())!;
  for (const [at, [down, across]] of places.entries()) {
    await page.mouse.move(x + across * width, y + down * height);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const dragOnSheet = (editor: Editor, ...tiles: Place[]) =>
  dragOver(
    editor,
    'Sheet',
    ...tiles.map(([row, col]): Place => [(row + 0.5) / ROWS, (col + 0.5) / COLS]),
  );

test('a lake and a winding road each take one pick and a few drags', async ({ editor }) => {
  await openTileset(editor);
  await editor.button('New terrain…').click();
  await dragOnSheet(editor, [0, 4], [3, 7]);
  await expect(editor.field('Layout').locator(':checked')).toContainText('16-tile edge');
  await editor.button('Add and paint').click();
  await editor.tool('Brush');
  await editor.drag([2, 2], [2, 6], [4, 6], [4, 3], [6, 3]);
  await editor.drag([4, 4], [1, 4]);
  await editor.expectColors(
    [[2, 5.6], ROAD],
    [[2.4, 6], ROAD],
    [[2, 6.4], GRASS],
    [[1.6, 4], ROAD],
    [[6.4, 3], GRASS],
  );

  await editor.button('New terrain…').click();
  await dragOnSheet(editor, [0, 0], [2, 2]);
  await dragOnSheet(editor, [4, 6], [5, 7]);
  await editor.page.getByRole('dialog').getByLabel('Name').fill('Water');
  await editor.button('Add and paint').click();
  await editor.tool('Rectangle');
  await editor.drag([10, 4], [12, 12]);
  await editor.drag([10, 4], [16, 6]);
  await editor.expectColors(
    [[11, 8], WATER],
    [[9.25, 3.25], WATER],
    [[8.75, 3.25], GRASS],
    [[12.75, 7.25], WATER],
    [[13.25, 7.25], GRASS],
  );
});

test('a transition that the sheet lacks is marked and explained, until it is labelled', async ({
  editor,
  page,
}) => {
  await openTileset(editor);
  await editor.button('Edit tileset…').click();
  await page.getByRole('radio', { name: 'Terrains' }).click();
  await editor.button('Add a terrain set').click();
  await editor.field('Matches by').selectOption({ label: 'Sides, for roads' });
  await dragOnSheet(editor, [3, 5.6], [3, 6.4]);
  await editor.button('Done').click();
  await editor.button('Terrain 1').click();
  await editor.tool('Brush');
  await editor.drag([2, 2], [2, 6]);
  await expect(editor.hint).toContainText('so the 2 marked cells did not change');
  await editor.expectColors([[2, 4], ROAD]);
  expect(await editor.colorAt([2, 2], 1)).not.toBe('clear');

  await editor.button('Edit tileset…').click();
  await dragOnSheet(editor, [3, 5.4]);
  await dragOnSheet(editor, [3, 6.6]);
  await editor.expectAccessible('.dialog');
  await editor.button('Done').click();
  await editor.drag([2, 2], [2, 6]);
  await editor.expectColors([[2, 2], ROAD], [[2, 1.6], GRASS]);
});

test('what is said of a tile reaches the export, and its animation plays until switched off', async ({
  editor,
}) => {
  await openTileset(editor);
  await editor.button('Paint it').click();
  await editor.click([3, 3]);
  await editor.button('Edit tileset…').click();
  await editor.field('Class').fill('shore');
  await editor.type('Probability', '0.25');
  await dragOver(editor, 'Collision shapes', [0.5, 0.25], [1, 1]);
  await editor.button('Add frames').click();
  await dragOnSheet(editor, [1, 1]);
  await dragOnSheet(editor, [3, 4]);
  await editor.button('Play frame 2 earlier').click();
  await editor.button('Done').click();

  const players = await Players.open(editor);
  await editor.menu('Level', 'Reveal the whole level');
  for (const screen of [editor, players]) {
    for (const color of [WATER, ROAD]) {
      await expect.poll(() => screen.colorAt([2.9, 2.9]), { intervals: [40] }).toBe(color);
    }
  }
  await editor.menu('View', 'Tile animations');
  for (const screen of [editor, players]) await screen.expectColors([[2.9, 2.9], GRASS]);

  await exportAs(editor, 'Tiled JSON');
  const files = unzipSync((await download(editor)).bytes);
  const [, map] = Object.entries(files).find(([name]) => name.endsWith('.tmj'))!;
  const { tilesets } = JSON.parse(strFromU8(map));
  expect(tilesets[0].tiles).toMatchObject([
    {
      id: 0,
      type: 'shore',
      probability: 0.25,
      objectgroup: { objects: [{ x: 4, y: 8, width: 12, height: 8 }] },
      animation: [{ tileid: 28 }, { tileid: 9 }],
    },
  ]);
});
