import { previewInstead, previewMore } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentPlan, paintable } from '../../editor/in-view.ts';
import { explain } from '../../editor/notices.ts';
import type { Gesture, Pointer, Tool } from '../../editor/tools/tool.ts';
import { cellOverlay, DANGER } from '../../editor/viewport/overlays.ts';
import { addPieces, paintGround, removePieces, spreadPiece } from '../../farm/edits.ts';
import { objectionTo } from '../../farm/forbidden.ts';
import { boxBetween, sameCell, type Cell } from '../../grid/cell.ts';
import { boxRegion, cellRegion, regionFromCells, type Region } from '../../grid/region.ts';
import { lineCells } from '../../grid/shapes.ts';
import type { Draft } from '../../model/draft.ts';
import { farmItemLabel, isSpread, type FarmItem } from '../../model/farm-items.ts';
import { centredOn, checkOnLevel, placementFeedback, sprinklerItem } from './feedback.ts';
import { currentSurvey, farmSettings } from './settings.ts';

/** Sets one thing down, which follows the pointer until it is let go. */
function placing(editor: Editor, item: FarmItem): Gesture {
  const before = currentSurvey(editor);
  return {
    label: `Place ${farmItemLabel(item)}`,
    move: ({ cell }) =>
      previewInstead(editor, (draft) => addPieces(draft, before.level.id, [centredOn(item, cell)])),
    finish({ cell }) {
      checkOnLevel(before, cell);
      const survey = currentSurvey(editor);
      const placed = survey.pieces.findLast((piece) => piece.item === item);
      explain(editor, (placed && objectionTo(survey, placed)) ?? null);
    },
  };
}

/** Lays something along the pointer's way, or over a rectangle. */
export function painting(
  editor: Editor,
  start: Cell,
  shape: 'trail' | 'rectangle',
  lay: (draft: Draft, cells: Region) => void,
): Gesture {
  checkOnLevel(currentSurvey(editor), start);
  let last = start;
  return {
    move({ cell }: Pointer) {
      const box = boxBetween(start, cell);
      if (shape === 'rectangle') {
        previewInstead(editor, (draft) => lay(draft, paintable(editor, boxRegion(box))));
        return { measure: `${box.width} × ${box.height}` };
      }
      const passed = regionFromCells(lineCells(currentPlan(editor).grid, last, cell, true));
      last = cell;
      previewMore(editor, (draft) => lay(draft, paintable(editor, passed)));
    },
  };
}

function hasSprinkler(editor: Editor, cell: Cell): boolean {
  return currentSurvey(editor).pieces.some(
    (piece) => piece.item.type === 'sprinkler' && sameCell(piece, cell),
  );
}

export const sprinklerTool: Tool = {
  id: 'sprinkler',
  title: 'Sprinkler',
  key: 'T',
  hint: 'Click to place a sprinkler. Click one to remove it.',
  hover: (editor, { cell }) =>
    hasSprinkler(editor, cell)
      ? { overlay: cellOverlay(cell, DANGER), measure: 'click to remove' }
      : placementFeedback(editor, sprinklerItem(editor), cell),
  begin(editor, { cell }) {
    if (!hasSprinkler(editor, cell)) return placing(editor, sprinklerItem(editor));
    const { level } = currentSurvey(editor);
    previewMore(editor, (draft) =>
      removePieces(draft, level.id, cellRegion(cell), ({ item }) => item.type === 'sprinkler'),
    );
    return { label: 'Remove sprinkler' };
  },
};

export const buildTool: Tool = {
  id: 'build',
  title: 'Build',
  key: 'B',
  hint: 'Click to place what is chosen in the panel. Drag for plots, fences and paths.',
  hover: (editor, { cell }) =>
    placementFeedback(editor, farmSettings(editor).getState().thing, cell),
  begin(editor, { cell, shift }) {
    const item = { ...farmSettings(editor).getState().thing };
    if (!isSpread(item)) return placing(editor, item);
    const { level } = currentSurvey(editor);
    const shape = item.type === 'plot' || shift ? 'rectangle' : 'trail';
    const gesture = painting(editor, cell, shape, (draft, cells) =>
      spreadPiece(draft, level.id, item, cells),
    );
    return { ...gesture, label: `Place ${farmItemLabel(item)}` };
  },
};

export const groundTool: Tool = {
  id: 'ground',
  title: 'Paint ground',
  key: 'G',
  hint: 'Drag to paint the ground chosen in the panel. Hold Shift for a rectangle.',
  hover: (editor, { cell }) => ({ overlay: cellOverlay(cell) }),
  begin(editor, { cell, shift }) {
    const { level } = currentSurvey(editor);
    const { ground } = farmSettings(editor).getState();
    return painting(editor, cell, shift ? 'rectangle' : 'trail', (draft, cells) =>
      paintGround(draft, level.id, ground, cells),
    );
  },
};
