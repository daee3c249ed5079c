import { boxRegion, regionFromCells } from '../../src/grid/region.ts';
import { edit } from '../../src/model/draft.ts';
import { createGame } from '../../src/model/edits/levels.ts';
import { addRoom } from '../../src/model/edits/rooms.ts';
import { addTilexes } from '../../src/model/edits/tilexes.ts';
import type { Game, Picture } from '../../src/model/records.ts';
import { layoutSheet } from '../../src/model/terrain/fixtures/sheets.ts';
import { LAYOUTS, type Layout } from '../../src/model/terrain/layouts.ts';
import { withDetails } from '../../src/model/tileset.ts';
import { median, type Bench } from '../support/bench.ts';
import { ms, openInPage, timeGesture, timesOf } from './drawing.ts';

const SIDE = 256;
const ROUNDS = 2;
const FRAME_MILLISECONDS = 400;
const FRAMES_WATCHED = 20;

/** One layer that is all of a sheet's plain tile, which begins its last row. */
function meadow(sheet: Picture, { masks }: Layout): Game {
  return edit(createGame('Meadow', { height: SIDE, width: SIDE }), (draft) => {
    draft.pictures = [sheet];
    const region = boxRegion({ row: 0, col: 0, height: SIDE, width: SIDE });
    addTilexes(draft, addRoom(draft, 0, { kind: 'area' }).id, [
      { picture: sheet.fileName, tile: { row: masks.length, col: 0 }, region },
    ]);
  });
}

/** The same drag with a terrain in hand and with one tile, from the pointer to the screen. */
async function stroke(bench: Bench, layout: Layout) {
  const editor = await openInPage(bench, meadow(layoutSheet(layout, true), layout));
  const { page } = editor;
  await editor.map.focus();
  for (const key of ['0', '1']) await page.keyboard.press(key);
  const picks = {
    terrain: editor.button('Water'),
    plain: page.getByRole('application', { name: 'Tiles' }),
  };
  const steps = { terrain: [] as number[], plain: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const kind of ['terrain', 'plain'] as const) {
      await picks[kind].click({ position: { x: 10, y: 10 } });
      steps[kind].push(...timesOf((await timeGesture(page, 'paint')).traced, 'move'));
      await editor.button('Undo').click();
    }
  }
  const [terrain, plain] = [median(steps.terrain), median(steps.plain)];
  const name = `${SIDE}², ${layout.title}, a brush step: terrain / plain`;
  bench.ratio(name, terrain / plain, { atMost: 2 }, `${ms(terrain)} to ${ms(plain)}`);
  await page.close();
}

/** Runs in the page. The screen's painter sizes its canvas to each piece before it paints that. */
async function pixelsPaintedIn(milliseconds: number): Promise<number> {
  const height = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'height')!;
  let pixels = 0;
  Object.defineProperty(HTMLCanvasElement.prototype, 'height', {
    ...height,
    set(this: HTMLCanvasElement, value: number) {
      pixels += this.width * value;
      height.set!.call(this, value);
    },
  });
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  return pixels;
}

/** Twelve tiles play in the middle of the view. Their pixels are rounded outwards. */
async function animation(bench: Bench) {
  const sheet = layoutSheet(LAYOUTS.corners, true);
  const frames = [0, 1].map((id) => ({ id, milliseconds: FRAME_MILLISECONDS }));
  const tileset = withDetails(sheet.tileset!, [0], () => ({ frames }));
  const cells = Array.from({ length: 12 }, (_, at) => ({
    row: SIDE / 2 - 5 + 5 * (at % 3),
    col: SIDE / 2 - 8 + 5 * (at % 4),
  }));
  const game = edit(meadow({ ...sheet, tileset }, LAYOUTS.corners), (draft) =>
    addTilexes(draft, addRoom(draft, 0, { kind: 'area' }).id, [
      { picture: sheet.fileName, tile: { row: 0, col: 0 }, region: regionFromCells(cells) },
    ]),
  );
  const editor = await openInPage(bench, game);
  const { page } = editor;
  await editor.map.focus();
  for (const key of ['0', '1']) await page.keyboard.press(key);
  await page.locator('.map[data-work="nothing"]').waitFor();
  await page.waitForTimeout(5 * FRAME_MILLISECONDS);
  const zoom = Number((await editor.map.getAttribute('data-camera'))!.split(' ')[2]);
  const painted = await page.evaluate(pixelsPaintedIn, FRAMES_WATCHED * FRAME_MILLISECONDS);
  if (painted === 0) throw new Error('No animation played.');
  const [each, own] = [painted / FRAMES_WATCHED, cells.length * zoom ** 2];
  const name = `${SIDE}², a frame of animation: pixels painted / those of its cells`;
  bench.ratio(name, each / own, { atMost: 1.1 }, `${Math.round(each)} to ${Math.round(own)}`);
  await page.close();
}

export default async function terrains(bench: Bench) {
  await animation(bench);
  await stroke(bench, LAYOUTS.corners);
  await stroke(bench, LAYOUTS.blobGodot);
}
