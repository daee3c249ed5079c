import { createCanvas } from '@napi-rs/canvas';
import type { Page } from '@playwright/test';
import { createDungeon } from '../../src/dungeon/generate.ts';
import { nativeText } from '../../src/formats/native/write.ts';
import { regionFromCells } from '../../src/grid/region.ts';
import { edit } from '../../src/model/draft.ts';
import { createGame } from '../../src/model/edits/levels.ts';
import { addRoom, addRooms } from '../../src/model/edits/rooms.ts';
import { addTilexes } from '../../src/model/edits/tilexes.ts';
import { createRandom } from '../../src/model/random.ts';
import type { Game } from '../../src/model/records.ts';
import { loadInPage, median, type Bench } from '../support/bench.ts';
import { Editor } from '../support/editor.ts';
import { cave, litMap } from '../support/painted-levels.ts';
import { traceFrames, type TracedFrame } from '../support/trace.ts';

const dungeon = (side: number, grid: 'square' | 'hex' = 'square') =>
  createDungeon({ seed: 'bench', rows: side, cols: side, grid });

/** Three full layers, each cell one of 200 tiles at random. */
function tiledGame(side: number): Game {
  const sheet = createCanvas(20 * 32, 10 * 32);
  const tiles = Array.from({ length: 200 }, (_, index) => ({
    row: Math.floor(index / 20),
    col: index % 20,
  }));
  const context = sheet.getContext('2d');
  tiles.forEach(({ row, col }, index) => {
    context.fillStyle = `hsl(${index * 7} 60% 55%)`;
    context.fillRect(col * 32 + (index % 9), row * 32 + (index % 7), 22, 24);
  });
  const random = createRandom('tiles');
  return edit(createGame('Tiles', { height: side, width: side }), (draft) => {
    const picture = {
      fileName: 'sheet.png',
      mediaType: 'image/png',
      width: sheet.width,
      height: sheet.height,
    } as const;
    const geometry = { tileWidth: 32, tileHeight: 32, margin: 0, spacing: 0 };
    const data = sheet.toBuffer('image/png').toString('base64');
    draft.pictures = [
      { ...picture, data, sheet: geometry, transparentColor: null, properties: [] },
    ];
    for (let layer = 0; layer < 3; layer++) {
      const cells = tiles.map((): { row: number; col: number }[] => []);
      for (let at = 0; at < side * side; at++)
        random.pick(cells).push({ row: Math.floor(at / side), col: at % side });
      const paints = tiles.map((tile, index) => ({
        picture: 'sheet.png',
        tile,
        region: regionFromCells(cells[index]),
      }));
      addTilexes(draft, addRoom(draft, 0, { kind: 'area' }).id, paints);
    }
  });
}

export async function openInPage(bench: Bench, game: Game): Promise<Editor> {
  const page = await bench.openEditor();
  page.setDefaultTimeout(120_000);
  const editor = new Editor(page);
  await editor.startEmpty();
  const chooser = page.waitForEvent('filechooser');
  await editor.menu('File', 'Open…');
  const buffer = Buffer.from(nativeText({ ...game, name: 'Bench' }));
  await (
    await chooser
  ).setFiles({ name: 'bench.gridwright', mimeType: 'application/json', buffer });
  await page.waitForFunction(() => document.title.startsWith('Bench'));
  await editor.workspace('Paint');
  await editor.tool('Brush');
  await loadInPage(page, 'e2e/support/frames.ts', 'benchFrames');
  return editor;
}

export const ms = (time: number) => `${time.toFixed(1)} ms`;
export const timesOf = (traced: readonly TracedFrame[], phase: string) =>
  traced.filter((frame) => frame.phase === phase).map((frame) => frame.time);

/** The keys that set each distance, and what is done there. A fling would leave a fitted map. */
const DISTANCES = {
  'close up': { keys: ['0', '1'], actions: ['paint', 'pan', 'fling', 'zoom'] },
  fitted: { keys: ['0'], actions: ['paint', 'pan', 'zoom'] },
};

/** Every frame of a gesture and of what follows it, less what a frame costs that does nothing. */
export async function timeGesture(page: Page, action: string, watched = page) {
  await page.evaluate('benchFrames.settle()');
  const yardstick = await traceFrames(page, 'yardstick');
  const empty = median(timesOf(yardstick, 'empty'));
  await page.evaluate('benchFrames.settle()');
  const traced = await traceFrames(page, action, watched);
  for (const frame of traced) frame.time -= empty;
  return { traced, drawImage: median(timesOf(yardstick, 'copy')) - empty };
}

export function report(
  bench: Bench,
  name: string,
  traced: readonly TracedFrame[],
  drawImage: number,
) {
  const phases = [...new Set(traced.map((frame) => frame.phase))];
  const slowest = phases.map((phase) => `${phase} ${ms(Math.max(...timesOf(traced, phase)))}`);
  const worst = Math.max(...traced.map((frame) => frame.time));
  const detail = `${slowest.join(', ')}; ${traced.length} frames`;
  bench.ratio(`${name}, slowest frame`, worst / drawImage, { atMost: 16 }, detail);
  // A fling paints for as long as a frame may, so it has no median to keep.
  if (name.endsWith('fling')) return;
  const middle = median(timesOf(traced, 'move'));
  const both = `${ms(middle)} to a drawImage of ${ms(drawImage)}`;
  bench.ratio(`${name}, median`, middle / drawImage, { atMost: 3 }, both);
}

/** Returns each median frame in milliseconds, by distance and action. */
export async function frames(
  bench: Bench,
  title: string,
  game: Game,
  paint: string,
  compared = true,
) {
  const editor = await openInPage(bench, game);
  const { page } = editor;
  if (paint !== 'Floor') await editor.button(paint).click();
  const medians: Record<string, number> = {};
  let slowest = 0;
  for (const [distance, { keys, actions }] of Object.entries(DISTANCES)) {
    // Painting comes first, so that the others have the active Room's outline to draw as well.
    for (const action of compared ? actions : ['paint', 'pan']) {
      await editor.map.focus();
      for (const key of keys) await page.keyboard.press(key);
      const { traced, drawImage } = await timeGesture(page, action);
      medians[`${distance} ${action}`] = median(timesOf(traced, 'move'));
      slowest = Math.max(slowest, ...traced.map((frame) => frame.time));
      if (compared) report(bench, `${title}, ${distance}: ${action}`, traced, drawImage);
    }
  }
  if (compared) {
    const bare = median(await page.evaluate<number[]>('benchFrames.bareDrawImage()'));
    bench.note(
      `${title}: slowest frame / a drawImage off screen`,
      `${Math.round(slowest / bare)} ×, ${ms(slowest)} to ${ms(bare)}`,
    );
  }
  return { page, medians };
}

/** Choosing the next row with the keyboard, in a long tree and in a short one. */
async function tree(bench: Bench) {
  const times: number[] = [];
  for (const count of [10_000, 100]) {
    const rooms = Array.from({ length: count }, () => ({ kind: 'area' }) as const);
    const { page } = await openInPage(
      bench,
      edit(createGame(), (draft) => addRooms(draft, 0, rooms)),
    );
    times.push(median(timesOf((await timeGesture(page, 'walkTree')).traced, 'move')));
    await page.close();
  }
  const [long, short] = times;
  bench.note(
    'A step down the tree: 10,000 Rooms / 100 Rooms',
    `${(long / short).toFixed(2)} ×, ${ms(long)} to ${ms(short)}`,
  );
}

/** A tenth of a second, in which an answer still feels immediate, is about 50 drawImages. */
async function flipEverything(bench: Bench) {
  const { page } = await openInPage(bench, dungeon(256));
  const { traced, drawImage } = await timeGesture(page, 'flipAll');
  await page.getByRole('button', { name: 'Undo', disabled: false }).waitFor();
  const wait = Math.max(...traced.map(({ longest }) => longest));
  bench.ratio(
    'Flipping all of a 256² dungeon, longest wait for input',
    wait / drawImage,
    { atMost: 50 },
    ms(wait),
  );
  await page.close();
}

export default async function drawing(bench: Bench) {
  const run = async (...args: [string, Game, string, boolean?]) => {
    const { page, medians } = await frames(bench, ...args);
    await page.close();
    return medians;
  };
  const large = await run('1024² dungeon', dungeon(1024), 'Floor');
  const small = await run('64² dungeon', dungeon(64), 'Floor', false);
  const [onLarge, onSmall] = [large['close up paint'], small['close up paint']];
  bench.ratio(
    'A brush step: 1024² / 64²',
    onLarge / onSmall,
    { atMost: 2 },
    `${ms(onLarge)} to ${ms(onSmall)}`,
  );

  const { page, medians } = await frames(bench, '256² dungeon', dungeon(256), 'Floor', false);
  for (const [distance, cell] of [
    ['close up', 32],
    ['fitted', 3],
  ] as const) {
    const [rects, ours] = [
      median(await page.evaluate<number[]>(`benchFrames.rectPerCell(256, ${cell})`)),
      medians[`${distance} pan`],
    ];
    bench.ratio(
      `256² dungeon, ${distance}: a Konva Rect per cell / pan`,
      rects / ours,
      { atLeast: 15 },
      `${ms(rects)} to ${ms(ours)}`,
    );
  }
  await page.close();

  await tree(bench);
  await flipEverything(bench);
  await run('256² cave in Ink', cave(256), 'Floor');
  await run('128² map in Painted with 20 lights', litMap(128, 20), 'Floor');
  await run('256² hex dungeon', dungeon(256, 'hex'), 'Floor');
  await run('256², 3 layers of 200 pictures', tiledGame(256), 'Water');
}
