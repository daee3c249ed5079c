// `npm run screenshots [-- NAME…]` makes the pictures in docs/images, and the app's icons.
import { readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { createDungeon } from '../src/dungeon/generate.ts';
import { nativeText } from '../src/formats/native/write.ts';
import { HEX } from '../src/grid/grid.ts';
import { Editor } from './support/editor.ts';
import { start } from './support/files.ts';
import { Players } from './support/players.ts';
import { Stage } from './support/stage.ts';

/**
 * Each starts from a first visit, and leaves the page as its picture should show it. One that
 * returns the players' window is a picture of that.
 */
const SCENES: Record<string, (editor: Editor) => Promise<unknown>> = {
  drawing: (editor) => editor.startWith('Open this inn'),
  tomb: (editor) => editor.startWith('A tomb in ink'),
  road: (editor) => editor.startWith('A forest road at night'),
  overland: (editor) => editor.startWith('An overland hex map'),
  async dungeon(editor) {
    await editor.startWith('Generate a dungeon');
    await editor.type('Seed', 'gridwright');
    await editor.field('Seed').blur();
    await editor.settled();
  },
  async skin(editor) {
    await SCENES.dungeon(editor);
    await editor.panel('Look');
    await editor.page.getByRole('radio', { name: 'Tiles', exact: true }).click();
    await editor.expectColors([[-1, 0], '#14111d']);
  },
  async 'skin-hexes'(editor) {
    await SCENES.overland(editor);
    await editor.panel('Look');
    await editor.page.getByRole('radio', { name: 'Tiles', exact: true }).click();
    editor.grid = HEX;
    await editor.expectColors([[16, 1], '#2f6a96']);
  },
  farm: (editor) => editor.startWith('Plan a farm'),
  async play(editor) {
    const game = createDungeon({ generator: 2, preset: 'one-shot', seed: 7 });
    await start(editor, { 'one-shot.gridwright': nativeText(game) });
    await editor.ready();
    const players = await Players.open(editor);
    await editor.field('Window').selectOption('Follows the party');
    await editor.tool('Party token');
    await editor.click([12, 15]);
    for (const place of [
      [7.5, 14],
      [5, 8.5],
    ] as const)
      await editor.click(place);
    await editor.drag([12, 15], [6, 14], [4, 11], [4, 7]);
    await editor.tool('Creature token');
    await editor.click([4, 4]);
    await editor.page.keyboard.press('s');
    // The camera glides to the party.
    await players.page.waitForTimeout(2000);
    await players.settled();
    return players;
  },
  async library(editor) {
    await editor.startWith('Open this inn');
    for (const card of ['Plan a farm', 'Generate a dungeon']) {
      await editor.menu('File', 'New…');
      await editor.page.getByRole('dialog').getByRole('button', { name: card }).click();
      await editor.page.getByRole('dialog').waitFor({ state: 'detached' });
      await editor.ready();
    }
    await editor.menu('File', 'Your games');
    await editor.page.locator('.game-card img').nth(2).waitFor();
  },
};

async function drawIcons() {
  const svg = readFileSync('public/icon.svg', 'utf8');
  for (const side of [192, 512]) {
    const sized = svg.replace('<svg ', `<svg width="${side}" height="${side}" `);
    const canvas = createCanvas(side, side);
    canvas.getContext('2d').drawImage(await loadImage(Buffer.from(sized)), 0, 0);
    writeFileSync(`public/icon-${side}.png`, canvas.toBuffer('image/png'));
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const stage = new Stage();
try {
  await drawIcons();
  for (const name of names) {
    if (!SCENES[name]) throw new Error(`Choose from: ${Object.keys(SCENES).join(', ')}.`);
    const page = await stage.openEditor();
    const shown = await SCENES[name](new Editor(page));
    await page.mouse.move(0, 0);
    await page.locator('[data-status="saved"]').waitFor();
    await (shown instanceof Players ? shown.page : page).screenshot({
      path: `docs/images/${name}.png`,
    });
    console.log(`docs/images/${name}.png`);
  }
} finally {
  await stage.close();
}
