import { previewInstead, previewMore } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentPlan, paintable } from '../../editor/in-view.ts';
import { explain } from '../../editor/notices.ts';
import type { Gesture, Pointer, Tool } from '../../editor/tools/tool.ts';
import { cellOverlay, DANGER } from '../../editor/viewport/overlays.ts';
import { blockBetween, standsAlone, type Placement } from '../../farm/blocks.ts';
import { addPieces, paintGround, removePieces, spreadPiece } from '../../farm/edits.ts';
import { objectionTo } from '../../farm/forbidden.ts';
import { boxBetween, growBox, sameCell, type Box, type Cell } from '../../grid/cell.ts';
import {
  boxRegion,
  cellRegion,
  regionFromCells,
  subtract,
  type Region,
} from '../../grid/region.ts';
import { lineCells } from '../../grid/shapes.ts';
import type { Draft } from '../../model/draft.ts';
import { farmItemLabel, isSpread, type FarmItem } from '../../model/farm-items.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { checkOnLevel, placementFeedback, sprinklerItem } from './feedback.ts';
import { currentSurvey, farmSettings, type FarmSettings } from './settings.ts';

/** Sets a row or a block down, or one thing that follows the pointer until it is let go. */
function placing(editor: Editor, item: FarmItem, start: Cell): Gesture {
  const before = currentSurvey(editor);
  checkOnLevel(before, start);
  let last: Cell | null = null;
  let placed: Placement[] = [];
  return {
    label: `Place ${farmItemLabel(item)}`,
    move({ cell }) {
      if (!last || !sameCell(last, cell)) {
        placed = blockBetween(before, item, standsAlone(item) ? cell : start, cell);
        previewInstead(editor, (draft) => addPieces(draft, before.level.id, placed));
      }
      last = cell;
      return { measure: `${formatNumber(placed.length)} × ${farmItemLabel(item)}` };
    },
    finish({ cell }) {
      if (standsAlone(item)) checkOnLevel(before, cell);
      if (placed.length === 0) throw new Refusal('None of these tiles has room for one.');
      const survey = currentSurvey(editor);
      const objections = survey.pieces
        .filter((piece) => piece.item === item)
        .map((piece) => objectionTo(survey, piece));
      explain(editor, objections.find(Boolean) ?? null);
    },
  };
}

/** What a drag between two corners covers. */
const SHAPES = {
  rectangle: boxRegion,
  pen: (box: Box) =>
    Math.min(box.height, box.width) > 2
      ? subtract(boxRegion(box), boxRegion(growBox(box, -1)))
      : boxRegion(box),
};

/** Lays something along the pointer's way, over a rectangle or round one. */
export function painting(
  editor: Editor,
  start: Cell,
  shape: 'trail' | keyof typeof SHAPES,
  lay: (draft: Draft, cells: Region) => void,
): Gesture {
  checkOnLevel(currentSurvey(editor), start);
  let last = start;
  return {
    move({ cell }: Pointer) {
      const box = boxBetween(start, cell);
      if (shape !== 'trail') {
        previewInstead(editor, (draft) => lay(draft, paintable(editor, SHAPES[shape](box))));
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
  hint: 'Click to place a sprinkler, or drag for a block of them. Click one to remove it.',
  hover: (editor, { cell }) =>
    hasSprinkler(editor, cell)
      ? { overlay: cellOverlay(cell, DANGER), measure: 'click to remove' }
      : placementFeedback(editor, sprinklerItem(editor), cell),
  begin(editor, { cell }) {
    if (!hasSprinkler(editor, cell)) return placing(editor, sprinklerItem(editor), cell);
    const { level } = currentSurvey(editor);
    previewMore(editor, (draft) =>
      removePieces(draft, level.id, cellRegion(cell), ({ item }) => item.type === 'sprinkler'),
    );
    return { label: 'Remove sprinkler' };
  },
};

function shapeFor(item: FarmItem, isBoxed: boolean) {
  if (isBoxed && item.type === 'fence') return 'pen';
  return isBoxed || item.type === 'plot' ? 'rectangle' : 'trail';
}

function buildingHint({ thing, isBoxed }: FarmSettings): string {
  if (standsAlone(thing)) return 'Click to place it.';
  if (!isSpread(thing)) return 'Click to place one, or drag for a row or a block.';
  const box = thing.type === 'fence' ? 'outline a pen' : 'fill a rectangle';
  return shapeFor(thing, isBoxed) === 'trail'
    ? `Drag to lay it. Hold Shift to ${box}.`
    : `Drag to ${box}.`;
}

export const buildTool: Tool = {
  id: 'build',
  title: 'Build',
  key: 'B',
  hint: (editor) => buildingHint(farmSettings(editor).getState()),
  hover: (editor, { cell }) =>
    placementFeedback(editor, farmSettings(editor).getState().thing, cell),
  begin(editor, { cell, shift }) {
    const { thing, isBoxed } = farmSettings(editor).getState();
    const item = { ...thing };
    if (!isSpread(item)) return placing(editor, item, cell);
    const { level } = currentSurvey(editor);
    const gesture = painting(editor, cell, shapeFor(item, shift || isBoxed), (draft, cells) =>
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
