import { createCanvas } from '@napi-rs/canvas';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { paintLevel } from '../../draw/painter.ts';
import { createDungeon } from '../../dungeon/generate.ts';
import { cellRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame, updateLevel } from '../../model/edits/levels.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { MapPicture } from './map-picture.ts';

vi.mock('../../draw/painter.ts', { spy: true });

const { paintLevel: realPainter } = await vi.importActual('../../draw/painter.ts');
const GAME = createDungeon({ seed: 'tiles', rows: 60, cols: 60, look: 'plain' });
const VIEW = { x: -200, y: -200, width: 500, height: 400, scale: 16, zoom: 16 };

/** A canvas with its picture, on a clock that runs only while the painter does. */
function screenWhereTileTakes(milliseconds: number, paints = true) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.mocked(paintLevel).mockClear();
  vi.mocked(paintLevel).mockImplementation((surface, plan, options) => {
    const { seen, scale } = options;
    now += 0.1 + (milliseconds * seen.width * seen.height * scale ** 2) / 256 ** 2;
    if (paints) realPainter(surface, plan, options);
  });
  const context = createCanvas(VIEW.width, VIEW.height).getContext('2d');
  const picture = new MapPicture();
  const plan = new FloorPlan(GAME, 0);
  const times: number[] = [];
  function frame(view = VIEW, shown = plan) {
    const start = now;
    const left = picture.draw(context, view, { plan: shown, ghost: null, grid: true });
    times.push(now - start);
    now += 10;
    return left;
  }
  function finish(view = VIEW, until = ['ahead', 'nothing']) {
    while (!until.includes(frame(view)));
  }
  const pixels = () => context.getImageData(0, 0, VIEW.width, VIEW.height).data;
  const colorAt = (x: number, y: number) => [...context.getImageData(x, y, 1, 1).data];
  return { picture, plan, times, frame, finish, pixels, colorAt };
}

const clearPixels = (data: Uint8ClampedArray) =>
  data.filter((value, at) => at % 4 === 3 && value < 255).length;
const meanDifference = (a: Uint8ClampedArray, b: Uint8ClampedArray) =>
  a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

beforeEach(() => void vi.stubGlobal('document', { createElement: () => createCanvas(1, 1) }));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([2, 40])('frames stay short when a tile takes %i ms', (milliseconds) => {
  const screen = screenWhereTileTakes(milliseconds, false);
  for (let x = 0; x > -900; x -= 30) screen.frame({ ...VIEW, x, scale: 24, zoom: 24 });
  expect(Math.max(...screen.times)).toBeLessThan(12);
  screen.finish();
  screen.finish({ ...VIEW, x: -400 });
  screen.finish({ ...VIEW, scale: 32, zoom: 32 });
  expect(Math.max(...screen.times)).toBeLessThan(33);
});

test('a new map appears whole, and its overview is shrunk from it', () => {
  const screen = screenWhereTileTakes(10);
  const view = { x: 0, y: 0, width: 500, height: 400, scale: 9, zoom: 9 };
  screen.finish(view, ['nothing']);
  const old = screen.pixels();
  screen.plan.update(createDungeon({ seed: 'other', rows: 60, cols: 60, look: 'blue' }));
  let frames = 0;
  for (; screen.frame(view) === 'view'; frames++) {
    expect(meanDifference(old, screen.pixels())).toBe(0);
  }
  expect(frames).toBeGreaterThan(1);
  expect(meanDifference(old, screen.pixels())).toBeGreaterThan(20);

  screen.finish(view, ['nothing']);
  expect(vi.mocked(paintLevel).mock.calls.every(([, , { scale }]) => scale === 9)).toBe(true);
  const small = createCanvas(500, 400).getContext('2d');
  screen.picture.showOverview(small, view, screen.plan);
  expect(meanDifference(small.getImageData(0, 0, 500, 400).data, screen.pixels())).toBeLessThan(10);
});

test('a drag that changes the whole map is shown as it goes, in short frames', () => {
  const screen = screenWhereTileTakes(40);
  screen.finish();
  for (let step = 0; step < 5; step++) {
    const before = screen.pixels();
    const color = step % 2 ? '#ff0000' : '#0000ff';
    screen.plan.update(edit(GAME, (draft) => updateLevel(draft, 0, { color })));
    screen.frame();
    if (step === 0) continue;
    expect(meanDifference(before, screen.pixels())).toBeGreaterThan(0);
    expect(screen.times.at(-1)).toBeLessThan(12);
  }
});

test('a coarser picture stands in until the map is painted, after a pan and after a zoom', () => {
  const screen = screenWhereTileTakes(10);
  screen.finish(VIEW, ['nothing']);
  const views = [
    { ...VIEW, x: -900, y: -900, scale: 24, zoom: 24 },
    { ...VIEW, x: 0, y: 0, scale: 24, zoom: 24 },
  ];
  for (const view of views) {
    expect(screen.frame(view)).toBe('view');
    const standIn = screen.pixels();
    expect(clearPixels(standIn)).toBe(0);
    screen.finish(view);
    expect(meanDifference(standIn, screen.pixels())).toBeGreaterThan(0.5);
    expect(meanDifference(standIn, screen.pixels())).toBeLessThan(20);
  }
});

test('a short pan finds its tiles painted ahead', () => {
  const screen = screenWhereTileTakes(10, false);
  screen.finish(VIEW, ['nothing']);
  expect(screen.frame({ ...VIEW, x: -400, y: -400 })).not.toBe('view');
});

test('the way back from a smaller Level finds the map still painted', () => {
  const screen = screenWhereTileTakes(10);
  screen.finish();
  const before = screen.pixels();
  screen.frame(VIEW, new FloorPlan(createGame('Room', { height: 9, width: 9 }), 0));
  expect(screen.frame(VIEW, new FloorPlan(GAME, 0))).not.toBe('view');
  expect(meanDifference(before, screen.pixels())).toBe(0);
});

test('an edit shows in its own frame, even while the rest is still being painted', () => {
  const screen = screenWhereTileTakes(40);
  expect(screen.frame()).toBe('view');
  const paint = { color: '#ff0000', region: cellRegion({ row: 13, col: 13 }) };
  screen.plan.update(
    edit(GAME, (draft) => addTilexes(draft, addRoom(draft, 0, { kind: 'area' }).id, [paint])),
  );
  expect(screen.frame()).toBe('view');
  expect(screen.colorAt(16, 16)).toEqual([255, 0, 0, 255]);
});
