import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import type { Rect } from '../../grid/cell.ts';
import { gridOf, HEX, SQUARE, type GridSpec } from '../../grid/grid.ts';
import { boxRegion, cellRegion, regionWhere } from '../../grid/region.ts';
import { ovalRegion } from '../../grid/true-shapes.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { paintCells, paintOf } from '../../model/edits/paint.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { getLevel } from '../../model/lookup.ts';
import { MATERIAL_NAMES, type MaterialName } from '../../model/materials.ts';
import { createRandom } from '../../model/random.ts';
import type { Game, LookName } from '../../model/records.ts';
import { runThrough } from '../../model/run-line.ts';
import { RUN_KINDS } from '../../model/runs.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { firstDifference } from '../fixtures/likeness.ts';
import { paintLevel } from '../painter.ts';
import { redrawnRects } from '../redraw.ts';
import { canvasSurface } from '../surfaces/canvas.ts';

const SIDE = 18;
const SCALE = 24;
const WHOLE = { x: 0, y: 0, width: SIDE, height: SIDE };
const ALL = { row: 0, col: 0, height: SIDE, width: SIDE };

/** Paints parts of each game in turn, on whole pixels, as the screen does. */
function picture(steps: readonly (readonly [Game, readonly Rect[]])[], options = {}) {
  const canvas = createCanvas(SIDE * SCALE, SIDE * SCALE);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  context.scale(SCALE, SCALE);
  for (const [game, rects] of steps) {
    for (const rect of rects) {
      const [x, y] = [rect.x, rect.y].map((at) => Math.floor(at * SCALE) / SCALE);
      const [width, height] = [rect.width, rect.height].map(
        (at) => Math.ceil(at * SCALE + 1) / SCALE,
      );
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      context.clearRect(x, y, width, height);
      paintLevel(canvasSurface(context), new FloorPlan(game, 0), {
        scale: SCALE,
        seen: { x, y, width, height },
        ...options,
      });
      context.restore();
    }
  }
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const at = (x: number, y: number) => [...context.getImageData(x * SCALE, y * SCALE, 1, 1).data];
  return { width: pixels.width, height: pixels.height, data: pixels.data, at };
}

const wholePicture = (game: Game, options = {}) => picture([[game, [WHOLE]]], options);
const blank = (grid: GridSpec, look: LookName) =>
  createGame('', { height: SIDE, width: SIDE, grid, look });

/** Covers the Level with patches of these materials, and lays a run of each kind across it. */
function patchwork(grid: GridSpec, look: LookName, materials: readonly MaterialName[]): Game {
  const random = createRandom(materials.join());
  const seeds = materials.map((material) => ({
    material,
    row: random.integer(0, SIDE),
    col: random.integer(0, SIDE),
  }));
  const nearest = (row: number, col: number) =>
    seeds.toSorted(
      (a, b) => Math.hypot(a.row - row, a.col - col) - Math.hypot(b.row - row, b.col - col),
    )[0];
  return edit(blank(grid, look), (draft) => {
    for (const seed of seeds) {
      const cells = regionWhere(ALL, (row, col) => nearest(row, col) === seed);
      paintCells(draft, 0, cells, paintOf({ material: seed.material }));
    }
    const point = () => ({ x: random.integer(1, 14), y: random.integer(1, 14) });
    for (const kind of RUN_KINDS)
      addTilex(draft, 0, runThrough(getLevel(draft, 0), kind, [point(), point(), point()]));
  });
}

describe.each([
  ['squares', SQUARE, 'painted'],
  ['hexes', HEX, 'ink'],
] as const)('on %s', (_, grid, look) => {
  const game = patchwork(grid, look, MATERIAL_NAMES);

  test('a picture that is painted in pieces has no seams', () => {
    const pieces = [0, 6, 12].flatMap((x) => [0, 9].map((y) => ({ x, y, width: 6, height: 9 })));
    expect(firstDifference(picture([[game, pieces]]), wholePicture(game))).toBeNull();
  });

  test('an edit changes nothing outside the parts that are drawn again', () => {
    const edited = edit(game, (draft) => {
      paintCells(draft, 0, cellRegion({ row: 2, col: 3 }), paintOf({ material: 'chasm' }));
    });
    const rects = redrawnRects(game, new FloorPlan(edited, 0))!;
    expect(firstDifference(wholePicture(game), wholePicture(edited))).not.toBeNull();
    const patched = picture([
      [game, [WHOLE]],
      [edited, rects],
    ]);
    expect(firstDifference(patched, wholePicture(edited))).toBeNull();
  });

  test('no gap opens between neighbours', () => {
    const { data, width } = wholePicture(game, { background: false, grid: false });
    const rows = Math.floor((SIDE - 1) * gridOf(grid).pitch.y * SCALE);
    const gaps = data.slice(0, rows * width * 4).filter((alpha, at) => at % 4 === 3 && alpha < 128);
    expect(gaps.length).toBe(0);
  });
});

test('water reaches the wall of a round room, stops there, and hides the grid', () => {
  const floor = ovalRegion(gridOf(SQUARE), { row: 3, col: 3, height: 12, width: 12 });
  const dry = edit(
    blank(SQUARE, 'ink'),
    (draft) => void addRoom(draft, 0, { floor, wallStyle: 'round' }),
  );
  const wet = edit(dry, (draft) =>
    paintCells(draft, 1, floor, paintOf({ material: 'deep-water' })),
  );
  const [before, after] = [wholePicture(dry), wholePicture(wet)];
  for (let degrees = 0; degrees < 360; degrees += 7) {
    const at = (radius: number) =>
      [
        9 + radius * Math.cos((degrees * Math.PI) / 180),
        9 + radius * Math.sin((degrees * Math.PI) / 180),
      ] as const;
    expect(after.at(...at(6.2)), `outside at ${degrees}°`).toEqual(before.at(...at(6.2)));
    expect(after.at(...at(5.8)), `inside at ${degrees}°`).not.toEqual(before.at(...at(5.8)));
  }
  expect(firstDifference(after, wholePicture(wet, { grid: false }))).toBeNull();
  expect(firstDifference(before, wholePicture(dry, { grid: false }))).not.toBeNull();
});

test('the ground outside a house comes up to its walls and does not come in', () => {
  const floor = boxRegion({ row: 6, col: 6, height: 5, width: 5 });
  const house = edit(blank(SQUARE, 'painted'), (draft) => void addRoom(draft, 0, { floor }));
  const garden = edit(house, (draft) => {
    const { id } = addRoom(draft, 0, { kind: 'area' });
    const outside = regionWhere(
      ALL,
      (row, col) => Math.min(row, col) < 6 || Math.max(row, col) > 10,
    );
    paintCells(draft, id, outside, paintOf({ material: 'grass' }));
  });
  const [before, after] = [wholePicture(house), wholePicture(garden)];
  for (const [x, y] of [
    [6.25, 6.25],
    [10.75, 6.25],
    [8.3, 10.75],
  ])
    expect(after.at(x, y)).toEqual(before.at(x, y));
  for (const [x, y] of [
    [5.7, 6.5],
    [8.5, 5.7],
  ]) {
    const [red, green] = after.at(x, y);
    expect(green).toBeGreaterThan(red + 10);
  }
});

test('new floor beside a pond leaves no stale shore', () => {
  const pond = edit(blank(SQUARE, 'blue'), (draft) => {
    addRoom(draft, 0, { floor: cellRegion({ row: 16, col: 16 }) });
    paintCells(
      draft,
      0,
      boxRegion({ row: 6, col: 6, height: 3, width: 3 }),
      paintOf({ material: 'deep-water' }),
    );
  });
  const built = edit(
    pond,
    (draft) => void addRoom(draft, 0, { floor: cellRegion({ row: 6, col: 9 }) }),
  );
  const rects = redrawnRects(pond, new FloorPlan(built, 0))!;
  expect(
    firstDifference(
      picture([
        [pond, [WHOLE]],
        [built, rects],
      ]),
      wholePicture(built),
    ),
  ).toBeNull();
});
