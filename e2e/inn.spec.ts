import { readFileSync, writeFileSync } from 'node:fs';
import { HEX } from '../src/grid/grid.ts';
import { expect, test } from './support/editor.ts';

/** The example that ships is what this test draws. Set GRIDWRIGHT_UPDATE=1 to write it anew. */
const EXAMPLE = new URL('../src/workspaces/paint/examples/inn.gridwright', import.meta.url);

const GROUND_FLOOR = {
  name: 'Ground floor',
  rooms: [
    ['Taproom', '#ecd3a8', [3, 3], [11, 13]],
    ['Kitchen', '#ddd8cd', [3, 14], [7, 19]],
    ['Stable', '#e6dba6', [8, 14], [11, 19]],
  ],
  doors: [
    [11.45, 8],
    [5, 13.45],
    [4, 19.45],
    [11.45, 17],
  ],
  windows: [
    [11.45, 5],
    [11.45, 11],
    [5, 2.55],
    [9, 2.55],
    [2.55, 17],
  ],
  symbols: {
    Fireplace: [
      [
        [3, 7],
        [4, 8],
      ],
    ],
    Counter: [
      [
        [5, 10],
        [5, 12],
      ],
    ],
    Barrel: [[[3, 10]], [[3, 11]], [[7, 19]]],
    'Round table': [[[6, 4]], [[9, 11]]],
    Chair: [[[5, 4]], [[8, 11]]],
    Table: [
      [
        [9, 4],
        [9, 6],
      ],
      [
        [6, 16],
        [6, 17],
      ],
    ],
    Bench: [
      [
        [10, 4],
        [10, 6],
      ],
      [
        [8, 4],
        [8, 6],
      ],
    ],
    Cauldron: [[[3, 15]]],
    Sack: [[[3, 18]], [[8, 14]]],
    Crate: [[[8, 19]]],
    Well: [[[6, 21]]],
    Tree: [
      [
        [0, 0],
        [1, 1],
      ],
      [
        [0, 20],
        [2, 22],
      ],
      [
        [9, 21],
        [10, 22],
      ],
    ],
    Bush: [[[12, 4]], [[12, 12]], [[7, 1]]],
  },
};

const UPSTAIRS = {
  name: 'Upstairs',
  rooms: [
    ['Landing', '#ecd3a8', [3, 3], [6, 13]],
    ['Attic', '#ddd8cd', [3, 14], [7, 19]],
    ['Suite', '#f3e3c3', [7, 3], [11, 8]],
    ['Guests', '#f3e3c3', [7, 9], [11, 13]],
  ],
  doors: [
    [6.45, 6],
    [6.45, 11],
    [5, 13.45],
  ],
  windows: [
    [11.45, 6],
    [11.45, 11],
    [2.55, 9],
  ],
  symbols: {
    Bed: [
      [
        [10, 3],
        [11, 4],
      ],
      [
        [10, 9],
        [11, 9],
      ],
      [
        [10, 13],
        [11, 13],
      ],
    ],
    Chest: [[[11, 8]], [[3, 19]]],
    Desk: [[[7, 3]]],
    Bookshelf: [
      [
        [3, 11],
        [3, 12],
      ],
    ],
    Web: [[[3, 14]]],
  },
};

const WOOD = '#c9975c';
const COLOURS = {
  Tree: '#6fa35a',
  Bush: '#6fa35a',
  Fireplace: '#b3aca2',
  Well: '#b3aca2',
  Cauldron: '#9db88f',
  Sack: '#f1e6c8',
  Bed: '#f7f7f5',
};

async function drawStorey(editor, { name, rooms, doors, windows, symbols }) {
  const { page } = editor;
  await editor.panel('Inspector');
  await editor.field('Name').fill(name);
  await editor.type('Colour', '#b5cf8f');
  await editor.panel('Look');
  await page.getByRole('radio', { name: 'Plain colours' }).check();
  await editor.panel('Inspector');
  await editor.tool('Rectangle');
  await page.getByRole('radio', { name: 'Floor' }).click();
  await editor.panel('Inspector');
  for (const [title, color, from, to] of rooms) {
    await editor.drag(from, to);
    await editor.field('Name').fill(title);
    await editor.type('Floor colour', color);
  }
  await editor.tool('Door');
  for (const edge of doors) await editor.click(edge);
  await editor.tool('Wall');
  await page.getByRole('radio', { name: 'Window' }).click();
  for (const edge of windows) await editor.click(edge);
  await editor.panel('Symbols');
  for (const [symbol, places] of Object.entries(symbols)) {
    await editor.field('Search symbols').fill(symbol);
    await editor.button(symbol).click();
    await editor.type('Symbol colour', COLOURS[symbol] ?? WOOD);
    for (const [from, to = from] of places) await editor.drag(from, to);
  }
}

test('a furnished inn of two storeys is drawn with the interface alone', async ({
  editor,
  page,
}) => {
  await page.addInitScript(
    () => delete window.showSaveFilePicker && delete window.showOpenFilePicker,
  );
  await page.goto('./');
  await editor.menu('File', 'New…');
  await editor.field('Name').fill('The Wayside Inn');
  await editor.field('Rows').fill('18');
  await editor.field('Columns').fill('24');
  await editor.button('Create').click();
  await editor.ready();

  await drawStorey(editor, GROUND_FLOOR);
  await editor.row('Paint').click();
  await editor.tool('Rectangle');
  await editor.panel('Paints');
  await editor.button('Sand').click();
  for (const [from, to] of [
    [
      [14, 0],
      [16, 23],
    ],
    [
      [12, 8],
      [13, 8],
    ],
    [
      [12, 16],
      [13, 18],
    ],
  ])
    await editor.drag(from, to);
  await editor.tool('Label');
  await editor.click([15, 12]);
  await page.keyboard.type('The north road\n');

  await editor.tool('Stairs');
  await page.getByRole('radio', { name: 'Up' }).click();
  await editor.field('Link to the level above').uncheck();
  await editor.click([12, 8]);
  await editor.panel('Inspector');
  await editor.field('The entrance').check();
  await editor.field('Link to the level above').check();
  await editor.click([3, 3]);
  await page.getByRole('button', { name: /^Stairs down, Level/ }).click();
  await editor.row('Level 1').click();
  await drawStorey(editor, UPSTAIRS);
  expect(await editor.colorAt([8, 7])).toBe('#f3e3c3');

  const download = page.waitForEvent('download');
  await editor.menu('File', 'Save');
  const drawn = readFileSync(await (await download).path(), 'utf8');
  if (process.env.GRIDWRIGHT_UPDATE) writeFileSync(EXAMPLE, drawn);
  expect(JSON.parse(drawn)).toEqual(JSON.parse(readFileSync(EXAMPLE, 'utf8')));
});

test('the overland example opens on hexes, and is measured in miles', async ({ editor, page }) => {
  await editor.startEmpty();
  const empty = await page.title();
  await editor.menu('File', 'Example: an overland hex map');
  await expect(page).not.toHaveTitle(empty);
  editor.grid = HEX;
  await editor.settled();
  await editor.tool('Ruler');
  await editor.hover([4, 4]);
  await page.mouse.down();
  await editor.hover([8, 8]);
  await expect(page.getByRole('contentinfo')).toContainText('6 cells, 36 miles');
});
