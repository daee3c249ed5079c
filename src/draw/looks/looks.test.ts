import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { exportOf } from '../../formats/fixtures/files.ts';
import { HEX, SQUARE } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { createRandom } from '../../model/random.ts';
import { LOOKS } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { firstDifference } from '../fixtures/likeness.ts';
import { Canvas, countDifferences, showcase } from '../fixtures/showcase.ts';
import { redrawnRects } from '../redraw.ts';

const SCALE = 18;
const DRESSED = { title: true, subtitle: 'Nobody has come back.', compass: true, scaleBar: true };
const CASES = [
  ...LOOKS.map((look) => [look, look, look === 'ink' ? DRESSED : {}] as const),
  ['night', 'painted', { night: true }] as const,
];

/** The smoothing of an edge varies with the other shapes in its path, but only in a few stray pixels. */
function faultsBetween(a: Canvas, b: Canvas) {
  const { width, height } = a.context.canvas;
  const strays = countDifferences(a.pixels, b.pixels, 8);
  const patch = firstDifference(
    { width, height, data: a.pixels },
    { width, height, data: b.pixels },
  );
  return { patch, strays: strays < 60 ? 0 : strays };
}
const NONE = { patch: null, strays: 0 };

// After a change that is meant, draw the references again with GRIDWRIGHT_REDRAW=1, and look at them.
test.each(CASES)('the %s look matches its reference picture', async (name, look, settings) => {
  const game = showcase(look, settings);
  const drawn = new Canvas(game, SCALE).paint(game);
  const file = fileURLToPath(new URL(`references/${name}.png`, import.meta.url));
  if (process.env.GRIDWRIGHT_REDRAW)
    writeFileSync(file, drawn.context.canvas.toBuffer('image/png'));
  const reference = new Canvas(game, SCALE);
  reference.context.drawImage(await loadImage(file), 0, 0);
  expect(countDifferences(drawn.pixels, reference.pixels, 8)).toBeLessThan(20);
});

describe.each([
  ['squares', SQUARE],
  ['hexes', HEX],
])('on %s', (_, grid) => {
  describe.each([
    ['Ink', 'ink', { ...DRESSED, roughness: 1, shadow: 1, wallWidth: 0.36 }],
    ['stones', 'parchment', { hatching: 'stones', grid: 'crosses' }],
    ['Painted at night', 'painted', { night: true, shadow: 1, wallWidth: 0.36 }],
  ] as const)('%s', (name, look, settings) => {
    const start = showcase(look, settings, grid);

    test('is the same in tiles as in one piece', () => {
      const tiled = new Canvas(start, SCALE);
      const { x, y, width, height } = tiled.sheet;
      const tiles = Array.from({ length: 25 }, (_unused, at) => ({
        x: x + ((at % 5) * width) / 5,
        y: y + (Math.floor(at / 5) * height) / 5,
        width: width / 5,
        height: height / 5,
      }));
      const whole = new Canvas(start, SCALE).paint(start);
      expect(faultsBetween(tiled.paint(start, tiles), whole)).toEqual(NONE);
    });

    test('changes only where its passes say that it may', () => {
      const random = createRandom(name);
      let game = start;
      let screen = new Canvas(game, SCALE).paint(game);
      for (let step = 0; step < 9; step++) {
        const cell = { row: random.integer(1, 10), col: random.integer(1, 13) };
        const next = edit(game, (draft) => {
          const item = {
            type: 'symbol',
            symbol: random.pick(['torch', 'crate']),
            secret: false,
          } as const;
          const floor = boxRegion({ ...cell, height: 1, width: 2 });
          if (step === 8) draft.name = 'Renamed';
          else if (step % 3 === 0) addRoom(draft, 0, { floor, name: String(step) });
          else if (step % 3 === 1) addTilex(draft, 0, { ...cell, item });
          else
            setMarks(draft, 0, [
              { kind: 'wall', row: random.integer(1, 4), col: 3, side: 0, room: null },
            ]);
        });
        const whole = new Canvas(next, SCALE).paint(next);
        screen.paint(next, redrawnRects(game, new FloorPlan(next, 0))!);
        expect(faultsBetween(screen, whole)).toEqual(NONE);
        [game, screen] = [next, whole];
      }
    });
  });
});

test('the grid covers an empty Level, and only the floor once there is one', () => {
  const empty = createGame('Test', { height: 12, width: 12 });
  const floor = boxRegion({ row: 1, col: 1, height: 2, width: 2 });
  const dug = edit(empty, (draft) => addRoom(draft, 0, { floor }));
  const hasLine = (game) => {
    const canvas = new Canvas(game, 20).paint(game);
    return canvas.colorAt(9, 9.5)[0] !== canvas.colorAt(9.5, 9.5)[0];
  };
  expect([hasLine(empty), hasLine(dug)]).toEqual([true, false]);
  expect(redrawnRects(empty, new FloorPlan(dug, 0))).toBeNull();
});

test.each([
  ['svg', '<image'],
  ['pdf', '/Subtype /Image'],
])('a 36 × 48 dungeon in Ink is a vector %s under 2 MB', async (format, bitmap) => {
  const dungeon = createDungeon({ seed: 1, rows: 36, cols: 48, generator: 2 });
  const file = (await exportOf(dungeon, format, { cell: 100 })).files[0].bytes;
  expect(file.length).toBeLessThan(2_000_000);
  expect(Buffer.from(file).includes(bitmap)).toBe(false);
});
