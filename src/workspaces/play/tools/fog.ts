import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import type { Feedback, Pointer, Tool } from '../../../editor/tools/tool.ts';
import { ACCENT, DANGER, regionOverlay } from '../../../editor/viewport/overlays.ts';
import { perEditor } from '../../../editor/per-editor.ts';
import { boxBetween, growBox, type Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import {
  boxRegion,
  clipRegion,
  NOWHERE,
  regionsOverlap,
  regionWhere,
  subtract,
  trimRegion,
  uniteAll,
  type Region,
} from '../../../grid/region.ts';
import { lineCells } from '../../../grid/shapes.ts';
import { distance } from '../../../grid/vector.ts';
import { levelBox } from '../../../model/lookup.ts';
import type { Play } from '../../../model/play.ts';
import { Refusal } from '../../../model/refusal.ts';
import { cellShownAt } from '../../../plan/outline/hit.ts';
import { placeAt, revealedAt } from '../../../plan/play/revealing.ts';
import { withExplored } from '../../../plan/play/seeing.ts';
import { withLevelPlay } from '../../../plan/play/state.ts';
import { commitPlay, currentPlay, partyPlan, playHere, previewPlay } from '../session.ts';
import { playSettings } from '../settings.ts';

const hides = (editor: Editor, { alt }: Pointer) => playSettings(editor).getState().hiding !== alt;

function hints(action: 'Click' | 'Drag', what: string): Pick<Tool, 'hint' | 'touchHint'> {
  const verbs = (editor: Editor) =>
    playSettings(editor).getState().hiding ? ['hide', 'reveals'] : ['reveal', 'hides'];
  return {
    hint: (editor) => `${action} to ${verbs(editor)[0]} ${what}. With Alt, it ${verbs(editor)[1]}.`,
    touchHint: (editor) => `${action === 'Click' ? 'Tap' : action} to ${verbs(editor)[0]} ${what}.`,
  };
}

export function withFog(editor: Editor, region: Region, hiding: boolean): Play {
  const [play, here] = [currentPlay(editor), playHere(editor)];
  const cells = clipRegion(region, levelBox(currentLevel(editor)));
  if (hiding && !regionsOverlap(here.explored, cells)) return play;
  const next = hiding
    ? { ...here, explored: trimRegion(subtract(here.explored, cells)) }
    : withExplored(here, cells);
  return next === here ? play : withLevelPlay(play, next);
}

function showing(editor: Editor, pointer: Pointer, region: Region): Feedback {
  return { overlay: regionOverlay(region, hides(editor, pointer) ? DANGER : ACCENT) };
}

const lastPlace = perEditor(() => ({ causes: [] as unknown[], region: NOWHERE }));

/** It is looked for again only when the pointer enters another cell. */
function placeUnder(editor: Editor, pointer: Pointer): Region {
  const plan = partyPlan(editor);
  const cell = cellShownAt(plan, pointer.point);
  const find = hides(editor, pointer) ? placeAt : revealedAt;
  const causes = [plan.game, plan.level, cell.row, cell.col, find];
  const last = lastPlace(editor);
  if (causes.some((cause, at) => cause !== last.causes[at])) {
    Object.assign(last, { causes, region: find(plan, cell) });
  }
  return last.region;
}

export const fogRoomTool: Tool = {
  id: 'fog-room',
  title: 'Reveal a room',
  key: 'R',
  ...hints('Click', 'a room or a hallway'),
  hover: (editor, pointer) => showing(editor, pointer, placeUnder(editor, pointer)),
  begin: (editor) => ({
    move: (pointer) => showing(editor, pointer, placeUnder(editor, pointer)),
    finish(pointer) {
      const place = placeUnder(editor, pointer);
      if (place.height === 0)
        throw new Refusal('There is no room here. The brush reveals any cells.');
      commitPlay(editor, withFog(editor, place, hides(editor, pointer)));
    },
  }),
};

function brushAt(editor: Editor, cell: Cell): Region {
  const grid = gridOf(currentLevel(editor).grid);
  const { brushSize } = playSettings(editor).getState();
  const isUnder = (row: number, col: number) =>
    distance(grid.centre(cell), grid.centre({ row, col })) <= brushSize / 2;
  return regionWhere(growBox({ ...cell, height: 1, width: 1 }, brushSize), isUnder);
}

export const fogBrushTool: Tool = {
  id: 'fog-brush',
  title: 'Reveal with a brush',
  key: 'B',
  ...hints('Drag', 'cells'),
  hover: (editor, pointer) => showing(editor, pointer, brushAt(editor, pointer.cell)),
  begin(editor, press) {
    const grid = gridOf(currentLevel(editor).grid);
    let last = press.cell;
    return {
      move({ cell }) {
        const stroke = uniteAll(lineCells(grid, last, cell).map((each) => brushAt(editor, each)));
        last = cell;
        previewPlay(editor, withFog(editor, stroke, hides(editor, press)));
        return showing(editor, press, brushAt(editor, cell));
      },
      finish: () => commitPlay(editor, currentPlay(editor)),
    };
  },
};

const rectangle = (from: Pointer, to: Pointer) => boxRegion(boxBetween(from.cell, to.cell));

/** The players see nothing of it until the release, so a rectangle that is too large does no harm. */
export const fogRectangleTool: Tool = {
  id: 'fog-rectangle',
  title: 'Reveal a rectangle',
  key: 'U',
  ...hints('Drag', 'a rectangle'),
  hover: (editor, pointer) => showing(editor, pointer, rectangle(pointer, pointer)),
  begin: (editor, press) => ({
    move: (pointer) => showing(editor, pointer, rectangle(press, pointer)),
    finish: (pointer) =>
      commitPlay(editor, withFog(editor, rectangle(press, pointer), hides(editor, pointer))),
  }),
};
