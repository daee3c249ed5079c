import { addPieces, paintGround, removePieces, spreadPiece } from '../../farm/edits.ts';
import { forbiddenReason } from '../../farm/forbidden.ts';
import { boxBetween, sameCell, type Cell } from '../../grid/cell.ts';
import { boxRegion, cellRegion, regionFromCells, type Region } from '../../grid/region.ts';
import { lineCells } from '../../grid/shapes.ts';
import type { Draft } from '../../model/draft.ts';
import { farmItemLabel, isSpread, type FarmItem } from '../../model/farm-items.ts';
import { previewInstead, previewMore } from '../changes.ts';
import { explain } from '../notices.ts';
import { cellOverlay, DANGER } from '../overlays.ts';
import { paintable } from '../paint/stroke.ts';
import { currentPlan } from '../plans.ts';
import type { Gesture, Pointer, Tool } from '../tool.ts';
import { centredOn, checkOnLevel, placementFeedback, sprinklerItem } from './feedback.ts';
import { currentSurvey, useFarm } from './settings.ts';

/** Sets one thing down, which follows the pointer until it is let go. */
function placing(item: FarmItem): Gesture {
  const before = currentSurvey();
  return {
    label: `Place ${farmItemLabel(item)}`,
    move: ({ cell }) =>
      previewInstead((draft) => addPieces(draft, before.level.id, [centredOn(item, cell)])),
    finish({ cell }) {
      checkOnLevel(before, cell);
      const survey = currentSurvey();
      const placed = survey.pieces.findLast((piece) => piece.item === item);
      const reason = placed && forbiddenReason(survey, placed);
      if (reason) explain(`The game would not allow this. ${reason}`);
    },
  };
}

/** Lays something along the pointer's way, or over a rectangle. */
export function painting(
  start: Cell,
  shape: 'trail' | 'rectangle',
  lay: (draft: Draft, cells: Region) => void,
): Gesture {
  checkOnLevel(currentSurvey(), start);
  let last = start;
  return {
    move({ cell }: Pointer) {
      const box = boxBetween(start, cell);
      if (shape === 'rectangle') {
        previewInstead((draft) => lay(draft, paintable(boxRegion(box))));
        return { measure: `${box.width} × ${box.height}` };
      }
      const passed = regionFromCells(lineCells(currentPlan().grid, last, cell, true));
      last = cell;
      previewMore((draft) => lay(draft, paintable(passed)));
    },
  };
}

function hasSprinkler(cell: Cell): boolean {
  return currentSurvey().pieces.some(
    (piece) => piece.item.type === 'sprinkler' && sameCell(piece, cell),
  );
}

export const sprinklerTool: Tool = {
  id: 'sprinkler',
  title: 'Sprinkler',
  key: 'T',
  hint: 'Click to place a sprinkler. Click one to remove it.',
  hover: ({ cell }) =>
    hasSprinkler(cell)
      ? { overlay: cellOverlay(cell, DANGER), measure: 'click to remove' }
      : placementFeedback(sprinklerItem(), cell),
  begin({ cell }) {
    if (!hasSprinkler(cell)) return placing(sprinklerItem());
    const { level } = currentSurvey();
    previewMore((draft) =>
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
  hover: ({ cell }) => placementFeedback(useFarm.getState().thing, cell),
  begin({ cell, shift }) {
    const item = { ...useFarm.getState().thing };
    if (!isSpread(item)) return placing(item);
    const { level } = currentSurvey();
    const shape = item.type === 'plot' || shift ? 'rectangle' : 'trail';
    const gesture = painting(cell, shape, (draft, cells) =>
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
  hover: ({ cell }) => ({ overlay: cellOverlay(cell) }),
  begin({ cell, shift }) {
    const { level } = currentSurvey();
    const { ground } = useFarm.getState();
    return painting(cell, shift ? 'rectangle' : 'trail', (draft, cells) =>
      paintGround(draft, level.id, ground, cells),
    );
  },
};
