import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test, vi } from 'vitest';
import { paintLevel } from '../../draw/painter.ts';
import { redrawnRects } from '../../draw/redraw.ts';
import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { createDungeon } from '../../dungeon/generate.ts';
import { change, redo, undo } from '../../editor/changes.ts';
import { isAvailable } from '../../editor/commands/command.ts';
import { COMMANDS } from '../../editor/commands/table.ts';
import { currentLevel, currentPlan, setFocus } from '../../editor/in-view.ts';
import { resizeTo } from '../../editor/level-shape.ts';
import { openGame } from '../../editor/open-game.ts';
import {
  deletePattern,
  editLibraryPattern,
  editNewPattern,
} from '../../editor/patterns/library.ts';
import { rename, shiftInTree } from '../../editor/structure.ts';
import {
  cancelGesture,
  movePointer,
  pressPointer,
  releasePointer,
  setTool,
} from '../../editor/tools/gestures.ts';
import { DEFAULT_GRIDS, gridOf, HEX, SQUARE } from '../../grid/grid.ts';
import { patternFromBits, patternWhere } from '../../grid/pattern.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { addPicture, deletePicture, updatePicture } from '../../model/edits/pictures.ts';
import { setLevelGrid } from '../../model/edits/resize.ts';
import { moveRoomToLevel, updateRoom } from '../../model/edits/rooms.ts';
import { moveTilexToRoom, updateTilex } from '../../model/edits/tilexes.ts';
import { findPicture, levelBox, levelTilexes } from '../../model/lookup.ts';
import { DOOR_FLAGS, DOOR_KINDS } from '../../model/marks.ts';
import { createRandom } from '../../model/random.ts';
import { Refusal } from '../../model/refusal.ts';
import { parseGame } from '../../model/validate.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { doorTool } from './build/edges.ts';
import { buildSettings } from './build/settings.ts';
import { stubClipboard } from './fixtures/clipboard.ts';
import { editor } from './fixtures/drawing.ts';
import { savePattern } from './patterns/save.ts';
import { pickTiles } from './pictures/palette.ts';
import { choosePaint, paintSettings } from './settings.ts';
import { brushTool } from './tools/brush.ts';
import { stampTool } from './tools/stamp.ts';
import { workspace } from './workspace.ts';

stubClipboard();

const TOOLS = workspace.tools.flat().map(({ tool }) => tool);
/** These open a dialog, or travel through the history themselves. */
const NOT_EDITS = new Set(['undo', 'redo', 'resize-level']);
const EDITS = [...COMMANDS, ...workspace.commands].filter(
  ({ id, group }) => ['Edit', 'Level'].includes(group) && !NOT_EDITS.has(id),
);

function drag(random, tool = random.pick(TOOLS)) {
  const { grid, height, width } = currentLevel(editor);
  const keys = { shift: random.chance(0.1), alt: random.chance(0.1), mod: random.chance(0.1) };
  const anywhere = () => {
    const point = {
      x: random.fraction() * (width + 2) - 1,
      y: random.fraction() * (height + 1) - 1,
    };
    return { ...keys, point, cell: gridOf(grid).cellAt(point) };
  };
  const before = editor.document.getState().committed;
  const steps = editor.document.getState().history.past.length;
  setTool(editor, tool);
  const path = Array.from({ length: random.integer(1, 3) }, anywhere);
  pressPointer(editor, path[0]);
  for (const pointer of path) movePointer(editor, pointer);
  const cancelled = random.chance(0.1);
  if (cancelled) cancelGesture(editor);
  else releasePointer(editor, path.at(-1));
  expect(editor.document.getState().game).toBe(
    cancelled ? before : editor.document.getState().committed,
  );
  expect(editor.document.getState().history.past.length - steps).toBe(
    editor.document.getState().committed === before ? 0 : 1,
  );
}

function chooseSettings(random) {
  choosePaint(editor, { color: random.pick(['#ff0000', '#00ff00', '#0000ff80']) });
  paintSettings(editor).setState({
    paintMode: random.pick(['room', 'room', 'hallway', 'paint']),
    size: random.integer(1, 3),
    outline: random.chance(0.3),
    followsFloors: random.chance(0.5),
    mirrorX: random.chance(0.2),
    density: random.pick([1, 1, 0.5]),
    texture: random.pick([null, null, patternFromBits(['10', '01'])]),
  });
  buildSettings(editor).setState({
    wall: random.pick(['wall', 'opening', 'window', 'remove']),
    placing: random.pick(['grid', 'free', 'repeat']),
    symbol: random.pick(['chest', 'bed', 'tree']),
    spiral: random.chance(0.3),
    stairs: random.pick(['up', 'down']),
  });
  if (random.chance(0.5)) editor.viewport.update({ selection: null });
}

async function runAnyCommand(random) {
  try {
    await random.pick(EDITS.filter((command) => isAvailable(editor, command))).run(editor);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function editInTree(random) {
  const { game } = editor.document.getState();
  const level = currentLevel(editor);
  const room = random.pick(level.rooms);
  const tilex = random.pick(levelTilexes(game, level));
  if (room === undefined || !tilex) return;
  const record = random.pick([
    { type: 'room', id: room },
    { type: 'tilex', id: tilex.id },
  ]);
  const roomFields = [
    { hidden: true },
    { hidden: false, locked: false },
    { locked: true },
    { kind: 'area' },
    { kind: 'hallway' },
    { opacity: 0.5 },
    { offset: { x: 40, y: -40 } },
  ];
  const tilexFields = [
    { hidden: true },
    { zOrder: random.integer(0, 3) },
    { height: 1 },
    { color: '#ffff00' },
  ];
  const crop = () => random.integer(-2, 1);
  random.pick([
    () => setFocus(editor, record),
    () => rename(editor, record, 'A longer name'),
    () => shiftInTree(editor, record, random.pick([1, -1])),
    () => change(editor, 'Room', (draft) => updateRoom(draft, room, random.pick(roomFields))),
    () =>
      change(editor, 'Tilex', (draft) => updateTilex(draft, tilex.id, random.pick(tilexFields))),
    () => change(editor, 'Move', (draft) => moveTilexToRoom(draft, tilex.id, room)),
    () =>
      change(editor, 'Move', (draft) => moveRoomToLevel(draft, room, random.pick(game.levelOrder))),
    () =>
      resizeTo(editor, {
        row: crop(),
        col: crop(),
        height: level.height + crop(),
        width: level.width + crop(),
      }),
  ])();
}

const PIXELS = createCanvas(16, 16).toBuffer('image/png').toString('base64');

function usePictures(random) {
  const file = { fileName: 'a.png', mediaType: 'image/png', data: PIXELS, width: 16, height: 16 };
  const sheet = { tileWidth: 8, tileHeight: 8, margin: 0, spacing: 0 };
  const add = (draft) =>
    addPicture(draft, { ...file, sheet, transparentColor: null, properties: [] });
  const name = change(editor, 'Add picture', add);
  const tiles = { row: 0, col: 0, height: random.integer(1, 2), width: random.integer(1, 2) };
  pickTiles(editor, findPicture(editor.document.getState().game, name), tiles);
  drag(random, random.pick([stampTool, brushTool]));
  const after = random.pick(['keep', 'keep', 'delete', 'slice']);
  if (after === 'delete') change(editor, 'Delete picture', (draft) => deletePicture(draft, name));
  else if (after === 'slice') {
    change(editor, 'Slice', (draft) =>
      updatePicture(draft, name, { sheet: { ...sheet, tileWidth: 4 } }),
    );
  }
}

function useLibrary(random) {
  const { library } = editor.document.getState().game;
  const index = random.integer(0, library.length);
  if (index < library.length && random.chance(0.4)) return deletePattern(editor, index);
  if (index < library.length) editLibraryPattern(editor, index);
  else editNewPattern(editor);
  savePattern(editor, {
    name: 'Mine',
    pattern: patternWhere(3, 3, (row, col) => row === col || random.chance(0.5)),
  });
  drag(random, stampTool);
}

function editDoor(random) {
  drag(random, doorTool);
  const { id, marks } = currentLevel(editor);
  const mark = random.pick(marks.filter(({ kind }) => kind === 'door'));
  if (!mark) return;
  const flag = random.pick([...DOOR_FLAGS, 'trapped', 'double']);
  const door = { ...mark.door, kind: random.pick(DOOR_KINDS), [flag]: !mark.door[flag] };
  change(editor, 'Edit door', (draft) => setMarks(draft, id, [{ ...mark, door }]));
}

function changeTheGrid(random) {
  const grid = random.pick([SQUARE, HEX, { ...HEX, parity: 'even' }]);
  change(editor, 'Change grid', (draft) => setLevelGrid(draft, currentLevel(editor).id, grid));
}

/** A rare edit, so that most of a run stays on the grid that it began on. */
const rarely = (act) => (random) => random.chance(0.2) && act(random);

const ACTIONS = [
  usePictures,
  useLibrary,
  editDoor,
  rarely(changeTheGrid),
  drag,
  drag,
  drag,
  drag,
  chooseSettings,
  runAnyCommand,
  runAnyCommand,
  editInTree,
  editInTree,
];

/** All that a plan can tell. */
function survey(plan) {
  const { height, width } = plan.level;
  const cells = Array.from({ length: height * width }, (_, at) => ({
    row: Math.floor(at / width),
    col: at % width,
  }));
  const edges = cells.map(({ row, col }) =>
    plan.grid.corners.map((_, side) => plan.edgeAt(row, col, side)),
  );
  return JSON.stringify([
    plan.owners.join(),
    edges,
    plan.tilexesIn(levelBox(plan.level)).map(({ id }) => id),
  ]);
}

const SCALE = 10;

/** Paints the Level afresh, or only some rectangles of it over an older picture, as the screen does. */
function paint(
  plan,
  context = createCanvas(300, 300).getContext('2d'),
  rects = [{ x: 0, y: 0, width: 30, height: 30 }],
) {
  for (const rect of rects) {
    const [left, top] = [Math.floor(rect.x * SCALE), Math.floor(rect.y * SCALE)];
    const pixels = [
      left,
      top,
      Math.ceil(rect.width * SCALE) + 1,
      Math.ceil(rect.height * SCALE) + 1,
    ];
    context.save();
    context.clearRect(...pixels);
    context.beginPath();
    context.rect(...pixels);
    context.clip();
    context.scale(SCALE, SCALE);
    const [x, y, width, height] = pixels.map((length) => length / SCALE);
    paintLevel(canvasSurface(context), plan, { scale: SCALE, seen: { x, y, width, height } });
    context.restore();
  }
  return context;
}

/** Clipping a line shifts its smoothing a little, so only a clear difference counts. */
function differingPixels(plan, a, b) {
  const size = [Math.floor(plan.level.width * SCALE), Math.floor(plan.level.height * SCALE * 0.86)];
  const [first, second] = [a, b].map((context) => context.getImageData(0, 0, ...size).data);
  let count = 0;
  for (let at = 0; at < first.length; at++) if (Math.abs(first[at] - second[at]) > 100) count++;
  return count;
}

describe.each(['square', 'hex'])('random edits on a %s grid', (grid) => {
  test.each([1, 2, 3, 4])(
    'keep the game valid and can be undone and redone (seed %i)',
    async (seed) => {
      const faults = vi.spyOn(console, 'error');
      const random = createRandom(`${grid} ${seed}`);
      const start =
        seed % 2
          ? createGame('Test', { height: 14, width: 16, grid: DEFAULT_GRIDS[grid] })
          : createDungeon({ seed, rows: 18, cols: 18, levels: 2, grid });
      openGame(editor, start);
      let screen = paint(currentPlan(editor));

      for (let step = 0; step < 90; step++) {
        const before = { ...editor.document.getState(), ...editor.viewport.getState() };
        await Promise.resolve(random.pick(ACTIONS)(random));
        const { game } = editor.document.getState();
        const { levelId } = editor.viewport.getState();
        if (game === before.game && levelId === before.levelId) continue;
        expect(() => parseGame(game)).not.toThrow();
        const fresh = new FloorPlan(game, levelId);
        expect(survey(currentPlan(editor))).toBe(survey(fresh));

        const rects = levelId === before.levelId ? redrawnRects(before.game, game, levelId) : null;
        const whole = paint(fresh);
        expect(rects ? differingPixels(fresh, paint(fresh, screen, rects), whole) : 0).toBe(0);
        screen = whole;
      }

      const end = editor.document.getState().game;
      expect(editor.document.getState().history.past.length).toBeGreaterThan(10);
      while (editor.document.getState().history.past.length > 0) undo(editor);
      expect(editor.document.getState().game).toEqual(start);
      while (editor.document.getState().history.future.length > 0) redo(editor);
      expect(editor.document.getState().game).toEqual(end);
      expect(survey(currentPlan(editor))).toBe(
        survey(new FloorPlan(end, editor.viewport.getState().levelId)),
      );
      expect(faults).not.toHaveBeenCalled();
    },
  );
});
