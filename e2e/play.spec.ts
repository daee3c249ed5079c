import { createCanvas } from '@napi-rs/canvas';
import type { Page } from '@playwright/test';
import { oneShot } from '../src/formats/fixtures/one-shots.ts';
import { nativeText } from '../src/formats/native/write.ts';
import { boxRegion } from '../src/grid/region.ts';
import { colorChannels } from '../src/model/color.ts';
import { edit } from '../src/model/draft.ts';
import { addTilex } from '../src/model/edits/tilexes.ts';
import { setUnderlay } from '../src/model/edits/underlays.ts';
import { createRandom } from '../src/model/random.ts';
import type { Game } from '../src/model/records.ts';
import { cellar } from '../src/plan/play/fixtures/cellar.ts';
import { twinOf } from '../src/plan/play/fixtures/twins.ts';
import { Editor, expect, test, type Place } from './support/editor.ts';
import { choose, start } from './support/files.ts';
import { removeSystemPickers } from './support/pickers.ts';
import { pictureNumber } from './support/pictures.ts';
import { Players } from './support/players.ts';

async function sitDown(editor: Editor, game: Game): Promise<Players> {
  await start(editor, { 'game.gridwright': nativeText(game) });
  await editor.ready();
  return Players.open(editor);
}

/** What the players make of a colour on a pale floor. */
function nameOf([red, green, blue]: number[]): string {
  if (red > 2 * blue && green < 0.5 * red) return 'red';
  if (red > 2 * blue) return 'amber';
  if (blue > 2 * red && blue > 80) return 'blue';
  return green < 40 ? 'dark' : green < 140 ? 'dim' : 'lit';
}

async function expectSeen(players: Players, ...expected: (readonly [Place, string])[]) {
  const seen = () =>
    Promise.all(expected.map(async ([place]) => [place, nameOf(await players.seenAt(place))]));
  await expect.poll(seen).toEqual(expected);
}

/** Beside a token's letter. */
const face = (row: number, col: number): Place => [row, col + 0.27];

test('a game is played on two windows, and survives a reload of either', async ({
  editor,
  page,
}) => {
  const players = await sitDown(editor, cellar());
  const key = page.getByRole('article', { name: 'Key' });
  await expectSeen(players, [[3, 4], 'dark']);
  await editor.tool('Party token');
  await editor.click([3, 4]);
  await expectSeen(
    players,
    [face(3, 4), 'blue'],
    [[4, 5], 'lit'],
    [[3, 8], 'dark'],
    [[7, 4], 'dark'],
  );
  await expect(key).toContainText(/Hall.*closed wood door/);

  await editor.tool('Creature token');
  await editor.click([3, 9]);
  await editor.click([3, 6.5]);
  await expectSeen(players, [face(3, 9), 'lit']);
  await editor.button('Show Creature').click();
  await expectSeen(players, [face(3, 9), 'red']);
  await editor.click([3, 6.5]);
  await expectSeen(players, [face(3, 9), 'dim']);
  await page.keyboard.press('Control+z');
  await editor.holding('Shift', () => editor.click([5, 3]));
  await expectSeen(players, [[5, 3], 'amber']);

  await editor.hover([3, 4]);
  await page.mouse.down();
  await editor.hover([3, 8]);
  await expect(page.getByRole('contentinfo')).toContainText('20 ft');
  await page.mouse.up();
  await expect(key).toContainText('Guardroom');
  const table = [
    [face(3, 8), 'blue'],
    [face(3, 9), 'red'],
    [[5, 6], 'dim'],
  ] as const;
  await players.page.reload();
  await expectSeen(players, ...table);

  await editor.button('Blank').click();
  await expect(players.page.locator('canvas')).toHaveCount(0);
  await page.reload();
  await editor.ready();
  await expect(editor.button('Blank')).toHaveAttribute('aria-pressed', 'true');
  await editor.button('Blank').click();
  await expectSeen(players, ...table);

  await editor.click([4, 10]);
  await expect(key).toContainText('Crypt');
  await expectSeen(players, [face(4, 10), 'blue'], [[6, 12], 'lit'], [[3, 4], 'dark']);
  await editor.button('Reset play').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Reset play' }).click();
  await expectSeen(players, [[6, 12], 'dark']);
});

test('a traced picture is revealed by hand, at one inch to a cell, with a pictured token', async ({
  editor,
  page,
}) => {
  const canvas = createCanvas(120, 48);
  const context = canvas.getContext('2d');
  context.fillStyle = '#e02020';
  context.fillRect(0, 0, 120, 48);
  const red = canvas.toBuffer('image/png');
  const traced = edit(cellar(), (draft) => {
    const plain = { sheet: null, transparentColor: null, properties: [] };
    const file = {
      fileName: 'scan.png',
      mediaType: 'image/png',
      data: red.toString('base64'),
    } as const;
    draft.pictures = [{ ...file, width: 120, height: 48, ...plain }];
    const place = { x: 0, y: 0, width: 30, height: 12, opacity: 0.6, hidden: false };
    setUnderlay(draft, 0, { ...place, picture: 'scan.png', shared: 'none' });
  });
  const players = await sitDown(editor, traced);
  await editor.button('Show them the picture').click();
  await editor.tool('Reveal a rectangle');
  await editor.drag([4, 13], [8, 19]);
  await editor.holding('Alt', () => editor.drag([4, 17], [8, 19]));
  await expectSeen(players, [[6, 14], 'red'], [[6, 18], 'dark']);

  await editor.tool('Party token');
  await editor.click([6, 22]);
  await choose(editor, { 'face.png': red }, () => editor.button('Picture…').click());
  await expectSeen(players, [face(6, 22), 'red']);
  await editor.expectAccessible('.side-panel');

  await editor.button('Scale').click();
  await editor.type('Screen', '24');
  const inch = await players.page.evaluate(() => Math.hypot(screen.width, screen.height) / 24);
  const cellWidth = async () =>
    (await players.pointOf([0, 1])).x - (await players.pointOf([0, 0])).x;
  await expect.poll(cellWidth).toBeCloseTo(Math.round(inch));

  await page.keyboard.press('Escape');
  await editor.field('Window').selectOption('Stays put');
  const held = await players.pointOf([0, 0]);
  await editor.drag([10, 10], [8, 4]);
  await editor.drag([6, 22], [6, 21]);
  await expectSeen(players, [face(6, 21), 'red']);
  expect((await players.pointOf([0, 0])).x).toBeCloseTo(held.x, 0);
});

test('tokens stand on markers, and a dragged one leaves nothing behind', async ({
  editor,
  page,
}) => {
  const marked = edit(cellar(), (draft) => {
    const item = { type: 'marker', shape: 'rectangle', className: '', points: [] } as const;
    addTilex(draft, 0, { row: 3, col: 3, height: 2, width: 2, item, color: '#ff0000' });
  });
  await start(editor, { 'game.gridwright': nativeText(marked) });
  await editor.ready();
  await editor.workspace('Play');
  await editor.tool('Party token');
  await editor.click([3, 4]);
  const seenAt = async (place: Place) => nameOf(colorChannels(await editor.colorAt(place, 1)));
  await expect.poll(() => seenAt([4, 3])).toBe('red');
  await expect.poll(() => seenAt(face(3, 4))).toBe('blue');

  async function draggedTo(place: Place) {
    await editor.hover(place);
    return editor.picture(1);
  }
  await page.mouse.down();
  const direct = await draggedTo([3, 5]);
  expect(await draggedTo([5, 2])).not.toBe(direct);
  await draggedTo([5, 10]);
  expect(await draggedTo([3, 5])).toBe(direct);
});

test('a one-shot stays whole in view, with its key, and is revealed by room and by brush', async ({
  editor,
  page,
}) => {
  const game = oneShot('100001', 'labyrinth');
  const players = await sitDown(editor, game);
  await expect(players.page.getByRole('status')).toHaveText('Nothing is explored yet.');
  async function link() {
    await editor.menu('File', 'Copy link');
    const address = await editor.field('Link').inputValue();
    await page.keyboard.press('Escape');
    return address;
  }
  expect(await link()).toContain('seed=');
  const corner = await editor.pointOf([0, 0]);
  await editor.button('Place the party').click();
  await expect(page.getByRole('article', { name: 'Key' })).toContainText('passage to room 2');
  await expect(players.page.getByRole('status')).toHaveCount(0);
  expect(await editor.pointOf([0, 0])).toEqual(corner);

  await editor.click([9, 6]);
  await expect(editor.field('Name')).toHaveValue('Strong man');
  await expect(page.getByRole('heading', { name: '1: Threshold' })).toBeInViewport();

  await editor.tool('Reveal a room');
  await editor.click([18, 13]);
  await editor.tool('Reveal with a brush');
  await editor.drag([6, 12], [7, 12]);
  await expectSeen(players, [[17, 13], 'dim'], [[7, 12], 'dim'], [[3, 12], 'dark']);

  // The fog's canvas has a pixel for every three, so the second of these leaves its height as it is.
  for (const [width, height] of [
    [1443, 901],
    [1446, 902],
  ]) {
    await players.page.setViewportSize({ width, height });
    await expect(players.page.locator('canvas').first()).toHaveAttribute('height', `${height}`);
    await expectSeen(players, [[3, 12], 'dark']);
  }
  expect(await link(), 'a seed cannot hold play').not.toContain('seed=');
});

/** Runs in every window, and notes all that is posted on any channel to the players. */
function recordMessages() {
  const posted: unknown[] = [];
  Object.assign(window, { posted });
  BroadcastChannel.prototype.postMessage = new Proxy(
    Reflect.get(BroadcastChannel.prototype, 'postMessage'),
    {
      apply(post, channel: BroadcastChannel, [message]) {
        if (channel.name.includes('players')) posted.push(structuredClone(message));
        return Reflect.apply(post, channel, [message]);
      },
    },
  );
}

test('two games that differ only in secrets send the same messages, and show the same pixels', async ({
  page,
  browser,
}) => {
  const seen = boxRegion({ row: 2, col: 2, height: 4, width: 27 });
  const opened = [{ row: 3, col: 6, side: 0 }];
  const twin = twinOf(cellar(), seen, opened, createRandom(1));
  async function play(on: Page, game: Game) {
    await on.addInitScript(recordMessages);
    await removeSystemPickers(on.context());
    const master = new Editor(on);
    const players = await sitDown(master, game);
    await master.tool('Party token');
    await master.click([3, 4]);
    await master.click([3, 6.5]);
    await master.drag([3, 4], [3, 8]);
    await expectSeen(players, [face(3, 8), 'blue']);
    // All layers at their own size, so the fog covers little of the map that lies under it.
    const picture = () => pictureNumber(players.page.locator('canvas'));
    return { master, picture, posted: await on.evaluate<object[]>('posted') };
  }
  const second = await browser.newPage();
  const [one, other] = await Promise.all([play(page, cellar()), play(second, twin)]);
  expect(await other.master.picture()).not.toBe(await one.master.picture());
  expect(one.posted.length).toBeGreaterThan(3);
  expect(other.posted).toEqual(one.posted);
  await expect.poll(async () => (await one.picture()) === (await other.picture())).toBe(true);
  await second.close();
});
