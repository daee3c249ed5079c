import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NODE_HOST } from '../../cli/node-host.ts';
import { roomKeyOf } from '../../dungeon/room-key.ts';
import { boxRect } from '../../grid/grid.ts';
import { intersectRects, scaleRect } from '../../grid/rect.ts';
import { regionCells } from '../../grid/region.ts';
import { floorRegion, getLevel, roomsOf } from '../../model/lookup.ts';
import { THEME_NAMES } from '../../dungeon/settings.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { exportFormat } from '../export-formats.ts';
import { exportOf, isInstalled, pixelsOf, write } from '../fixtures/files.ts';
import { dungeon, twoRooms } from '../fixtures/games.ts';
import { oneShot } from '../fixtures/one-shots.ts';
import { settleOptions } from '../write.ts';
import { paintPage } from './paint.ts';
import { pageOf } from './write.ts';

const PAGE = { layout: 'page' } as const;
const svgOf = async (game, options = {}) =>
  new TextDecoder().decode((await write(game, 'svg', { ...PAGE, ...options }))['map.svg']);
const lettersOf = (text: string) => text.replaceAll(/\s/g, '');

/** Every piece of text that is drawn, with its size on the paper. */
function textsOf(page) {
  const texts: { text: string; size: number }[] = [];
  let zoom = 1;
  const note = (text, size) => texts.push({ text, size: size * zoom });
  const recorder = {
    text: (text, _, { size }) => note(text, size),
    clip: (_, draw) => draw(),
    group({ matrix }, draw) {
      const outer = zoom;
      zoom *= matrix ? Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) : 1;
      draw();
      zoom = outer;
    },
  };
  const surface = new Proxy(recorder, { get: (known, name) => known[name] ?? (() => {}) });
  paintPage(surface as never, ({ text, size }) => note(text, size), page);
  return texts;
}

function floorsOf({ plan: { game, level, grid }, scale, origin }) {
  return roomsOf(game, level)
    .flatMap((room) => regionCells(floorRegion(game, room)))
    .map((cell) => scaleRect(boxRect(grid, { ...cell, width: 1, height: 1 }), scale))
    .map((rect) => ({ ...rect, x: rect.x + origin.x, y: rect.y + origin.y }));
}

const overlaps = (rects) =>
  rects.flatMap((a, at) => rects.slice(0, at).filter((b) => intersectRects(a, b)));

test(
  'nothing overlaps, no text is under 7 points, and no word is lost',
  { timeout: 60_000 },
  async () => {
    const anyOneShot = fc.record({
      seed: fc.nat(9999).map(String),
      theme: fc.constantFrom(...THEME_NAMES),
      grid: fc.constantFrom('square', 'hex'),
      paper: fc.constantFrom('a4', 'letter'),
      maxRooms: fc.integer({ min: 5, max: 9 }),
    });
    const holds = fc.asyncProperty(anyOneShot, async ({ seed, theme, paper, ...more }) => {
      const game = oneShot(seed, theme, more);
      const options = settleOptions(game, exportFormat('pdf'), { ...PAGE, paper });
      const page = await pageOf(new FloorPlan(game, 0), options, NODE_HOST);
      const blocks = [page.head, page.plot, ...page.notes];
      const boxes = [...blocks, page.legend];
      const floors = floorsOf(page);
      expect(overlaps([...boxes, ...page.badges])).toEqual([]);
      expect(floors.filter((floor) => boxes.some((box) => intersectRects(box, floor)))).toEqual([]);
      const isOff = ({ x, y, width, height }) =>
        Math.min(x, y, page.paper.width - x - width, page.paper.height - y - height) < 18;
      expect([...boxes, ...floors].filter(isOff)).toEqual([]);
      for (const { block, width, height } of blocks) {
        const lines = block.runs.map((run) => ({
          ...run,
          y: run.y - run.size / 2,
          height: run.size,
        }));
        expect(overlaps(lines)).toEqual([]);
        const spills = (it) =>
          it.x < 0 || it.x + it.width > width + 0.01 || it.y + it.height > height;
        expect(lines.filter(spills)).toEqual([]);
      }

      const texts = textsOf(page);
      expect(texts.filter(({ size }) => size < 7)).toEqual([]);
      const written = lettersOf(texts.map(({ text }) => text).join(''));
      const { entries, notes } = roomKeyOf(game, 0);
      const told = entries.flatMap(({ description, details }) => [
        description,
        ...details.filter(({ label }) => label !== 'Exits').map(({ text }) => text),
      ]);
      const plot = notes.split('\n').map((line) => line.replace(/^[\w ]+:/, ''));
      expect([...told, ...plot].filter((text) => !written.includes(lettersOf(text)))).toEqual([]);
    });
    await fc.assert(holds, { seed: 14, numRuns: 6, endOnFailure: true });
  },
);

test('the players get the title and the map, and no notes', async () => {
  const game = oneShot('a');
  const wanderer = getLevel(game, 0).plot!.wanderers.split(' ').slice(1, 3).join(' ');
  const secrets = new RegExp(`Villain|Clue|Deadly|${wanderer}`, 'g');
  expect(new Set((await svgOf(game)).match(secrets)).size).toBe(4);
  for (const view of ['battle', 'handout']) {
    const svg = await svgOf(game, { view });
    expect(svg).toContain(game.name);
    expect(svg).not.toMatch(secrets);
  }
});

test('the paper turns to suit the map, and a PNG is the whole sheet at 300 dpi', async () => {
  const wide = await write(dungeon({ rows: 12, cols: 24 }), 'png', {
    ...PAGE,
    paper: 'letter',
    view: 'battle',
  });
  const { width, height } = await pixelsOf(wide['map.png']);
  expect([width, height]).toEqual([3300, 2550]);
  const tall = dungeon({ rows: 24, cols: 12 });
  expect(await svgOf(tall, { view: 'battle' })).toContain('viewBox="0 0 595.28 841.89"');
});

test('markup in a note stays text', async () => {
  const svg = await svgOf(twoRooms(undefined, undefined, '<b>&amp;</b>'));
  expect(svg).toContain('&lt;b&gt;&amp;amp;&lt;/b&gt;');
  expect(svg).not.toContain('<b>');
});

test('what cannot fit is refused with the reason, and so is a format that has no page', async () => {
  const wordy = twoRooms(undefined, undefined, 'word '.repeat(3000));
  await expect(exportOf(wordy, 'pdf', PAGE)).rejects.toThrow(/under 7 points\. The key layout/);
  const wide = dungeon({ rows: 20, cols: 160 });
  await expect(exportOf(wide, 'svg', PAGE)).rejects.toThrow('its map would be too small to read');
  await expect(exportOf(twoRooms(), 'jpeg', PAGE)).rejects.toThrow('JPEG has no page layout');
});

test.skipIf(!isInstalled('pdftotext'))(
  'a PDF is one page whose words can be searched',
  async () => {
    const game = twoRooms(undefined, undefined, 'Mind the (loose) step, Привет.');
    const input = (await write(game, 'pdf', PAGE))['map.pdf'];
    const [text, ...rest] = String(execFileSync('pdftotext', ['-raw', '-', '-'], { input })).split(
      '\f',
    );
    expect(rest).toEqual(['']);
    expect(text).toMatch(/Mind\sthe\s\(loose\)\sstep,\sПривет\./);
  },
);
