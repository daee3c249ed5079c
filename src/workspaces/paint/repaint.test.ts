import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { firstDifference } from '../../draw/fixtures/likeness.ts';
import { redrawnRects } from '../../draw/redraw.ts';
import { createDungeon } from '../../dungeon/generate.ts';
import { change } from '../../editor/changes.ts';
import { currentLevel, currentPlan } from '../../editor/in-view.ts';
import { openGame } from '../../editor/open-game.ts';
import { intersectRects } from '../../grid/rect.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { WALL_MATERIALS } from '../../model/look-settings.ts';
import { levelTilexes } from '../../model/lookup.ts';
import { MATERIAL_NAMES } from '../../model/materials.ts';
import { createRandom } from '../../model/random.ts';
import { WALL_STYLES } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { changedPixels, levelPixels, paintPixels } from '../../ui/stage/paint-pixels.ts';
import { stubClipboard } from './fixtures/clipboard.ts';
import { editor } from './fixtures/drawing.ts';
import { ACTIONS, drag } from './fixtures/random-edits.ts';
import { choosePaint } from './settings.ts';
import { brushTool } from './tools/brush.ts';

stubClipboard();

/** Four pixels of the faintest grid line fail. Fewer pass, as a far part of a path sways its smoothing. */
const UNCHANGED = [{ side: 4, most: 3, cap: 16 }];

function restyleRoom(random) {
  const fields = { wallStyle: random.pick(WALL_STYLES), wallMaterial: random.pick(WALL_MATERIALS) };
  const room = random.pick(currentLevel(editor).rooms);
  if (room !== undefined) change(editor, 'Walls', (draft) => updateRoom(draft, room, fields));
}

function paintMaterial(random) {
  choosePaint(editor, { material: random.pick(MATERIAL_NAMES) });
  drag(random, brushTool);
}

function lightItem(random) {
  const { game, level } = currentPlan(editor);
  const tilex = random.pick(levelTilexes(game, level).filter(({ item }) => item));
  const light = { color: '#ffaa55', radius: random.integer(2, 5) };
  if (tilex) change(editor, 'Light', (draft) => updateTilex(draft, tilex.id, { light }));
}

const PICTURE_ACTIONS = [...ACTIONS, drag, drag, restyleRoom, paintMaterial, lightItem];

function paint(plan, pixels, scale) {
  const context = createCanvas(1, 1).getContext('2d');
  paintPixels(context, pixels, plan, { scale, guides: true });
  context.resetTransform();
  return context;
}

function pixelsOf(context) {
  const { width, height, data } = context.getImageData(
    0,
    0,
    context.canvas.width,
    context.canvas.height,
  );
  return { width, height, data };
}

/** The old picture, with some rectangles of the new one copied into it. */
function patched(before, after, rects) {
  const data = before.data.slice();
  for (const { x, y, width, height } of rects) {
    for (let row = y; row < y + height; row++) {
      const start = 4 * (row * after.width + x);
      data.set(after.data.subarray(start, start + 4 * width), start);
    }
  }
  return { ...before, data };
}

/** The Level in view, painted in one go from a new plan. */
function wholePicture(scale) {
  const { game, level } = currentPlan(editor);
  const plan = new FloorPlan(game, level.id);
  const bounds = levelPixels(plan, scale);
  const context = paint(plan, bounds, scale);
  return { game, levelId: level.id, bounds, context, pixels: pixelsOf(context) };
}

/** Where the picture changed outside the rectangles, and where painting them alone shows. */
function faultsOf(before, { bounds, context, pixels }, rects, scale) {
  const pieces = rects.flatMap((rect) => intersectRects(changedPixels(rect, scale), bounds) ?? []);
  const inPicture = (piece) => ({ ...piece, x: piece.x - bounds.x, y: piece.y - bounds.y });
  // The plan that has followed the edits paints the pieces, as it does on the screen.
  for (const piece of pieces.slice(0, 4)) {
    const { x, y, width, height } = inPicture(piece);
    context.clearRect(x, y, width, height);
    context.drawImage(paint(currentPlan(editor), piece, scale).canvas, x, y);
  }
  const repainted = patched(before.pixels, pixels, pieces.map(inPicture));
  return {
    stale: firstDifference(repainted, pixels, UNCHANGED),
    seam: firstDifference(pixelsOf(context), pixels),
  };
}

/** For a longer search, set this to a number of seeds. They take squares and hexes in turn. */
const SEEDS = Number(process.env.GRIDWRIGHT_REPAINT_SEEDS ?? 1);
const CASES = [
  { look: 'ink', scale: 16 },
  { look: 'ink', scale: 10 },
  { look: 'ink', scale: 4 },
  { look: 'ink', scale: 2 },
  { look: 'blue', scale: 10, lookSettings: { hatching: 'stones', grid: 'crosses' } },
  { look: 'plain', scale: 10, lookSettings: { gridOnRock: true } },
  { look: 'parchment', scale: 10, lookSettings: { title: true, compass: true, scaleBar: true } },
  { look: 'dark', scale: 10, lookSettings: { hatching: 'stipple', grid: 'dots' } },
  { look: 'painted', scale: 14 },
  { look: 'painted', scale: 8, lookSettings: { night: true } },
].flatMap(({ look, scale, lookSettings = {} }, index) =>
  Array.from({ length: SEEDS }, (_, seed) => {
    const grid = (index + seed) % 2 === 0 ? 'square' : 'hex';
    return { look, scale, lookSettings, grid, seed };
  }),
);

describe('repainting what random edits change', () => {
  test.each(CASES)(
    'leaves no stale pixel and no seam in $look on a $grid grid at $scale pixels (seed $seed)',
    async ({ look, scale, lookSettings, grid, seed }) => {
      const random = createRandom(`${grid} ${look} ${scale} ${seed}`);
      openGame(editor, createDungeon({ seed: `${look}${seed}`, rows: 18, cols: 18, grid }));
      change(editor, 'Look', (draft) => updateLevel(draft, 0, { look, lookSettings }));
      for (let room = 0; room < 3; room++) restyleRoom(random);
      let shown = wholePicture(scale);
      for (let compared = 0; compared < 12;) {
        await Promise.resolve(random.pick(PICTURE_ACTIONS)(random));
        if (currentPlan(editor).game === shown.game && currentLevel(editor).id === shown.levelId)
          continue;
        const before = shown;
        shown = wholePicture(scale);
        const rects =
          shown.levelId === before.levelId && redrawnRects(before.game, currentPlan(editor));
        if (!rects) continue;
        const edit = editor.document.getState().history.past.at(-1)?.label;
        const faults = faultsOf(before, shown, rects, scale);
        expect.soft(faults, `after ${edit}`).toEqual({ stale: null, seam: null });
        compared++;
      }
    },
    30_000,
  );
});
