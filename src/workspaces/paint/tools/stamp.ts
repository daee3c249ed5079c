import { previewMore } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { firstStamp } from '../../../editor/patterns/built-in.ts';
import type { Gesture, Tool } from '../../../editor/tools/tool.ts';
import { stacked } from '../../../editor/viewport/overlays.ts';
import { middleCell, type Box, type Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { moveRegion } from '../../../grid/motion.ts';
import { placementMotion } from '../../../grid/placement.ts';
import {
  boxRegion,
  cellRegion,
  placePattern,
  regionsOverlap,
  trimRegion,
  type Region,
} from '../../../grid/region.ts';
import { lineCells } from '../../../grid/shapes.ts';
import type { Draft } from '../../../model/draft.ts';
import { isEmptyFragment, type Fragment } from '../../../model/edits/fragments/fragment.ts';
import { pasteFragment } from '../../../model/edits/fragments/paste.ts';
import { clipFragment, transformFragment } from '../../../model/edits/fragments/transform.ts';
import { levelBox } from '../../../model/lookup.ts';
import { paintSettings } from '../settings.ts';
import { plainPaintOn, stampAt } from './painted-regions.ts';
import { fragmentOverlay, paintOverlay } from './preview.ts';
import { groundRoom, roomToPaint, splitByRoom } from './split-by-room.ts';
import { beginStroke, nothingLaid } from './stroke.ts';
import { symmetry } from './symmetry.ts';

function patternAt(editor: Editor, middle: Cell): Region {
  const { stampPattern, orientation } = paintSettings(editor).getState();
  const grid = gridOf(currentLevel(editor).grid);
  const shape = trimRegion(placePattern(stampPattern ?? firstStamp(grid), { row: 0, col: 0 }));
  return moveRegion(shape, placementMotion(grid, shape, { ...orientation, middle }));
}

/** A stamp and its mirror images, as far as they may be painted. Images never overlap. */
function imagesOf(editor: Editor, stamp: Fragment): Fragment[] {
  const within = editor.viewport.getState().selection ?? boxRegion(levelBox(currentLevel(editor)));
  const images: Fragment[] = [];
  for (const motion of symmetry(editor)) {
    const image = transformFragment(stamp, motion);
    if (!images.some(({ cells }) => regionsOverlap(cells, image.cells))) images.push(image);
  }
  return images.map((image) => clipFragment(image, within)).filter((it) => !isEmptyFragment(it));
}

/** The `move` of a drag that stamps once at the press, and again side by side along the way. */
function sideBySide(
  editor: Editor,
  start: Cell,
  { height, width }: Box,
  lay: (draft: Draft, at: Cell) => void,
) {
  const stamped = new Set<string>();
  let last = start;
  const move: Gesture['move'] = ({ cell }) =>
    previewMore(editor, (draft) => {
      for (const { row, col } of lineCells(gridOf(currentLevel(editor).grid), last, cell)) {
        const down = Math.round((row - start.row) / height) * height;
        const across = Math.round((col - start.col) / width) * width;
        if (stamped.has(`${down} ${across}`)) continue;
        stamped.add(`${down} ${across}`);
        lay(draft, { row: start.row + down, col: start.col + across });
      }
      last = cell;
    });
  return move;
}

function stampGesture(editor: Editor, start: Cell, stamp: Fragment): Gesture {
  const { levelId } = editor.viewport.getState();
  let laid = false;
  return {
    move: sideBySide(editor, start, stamp.cells, (draft, at) => {
      for (const image of imagesOf(editor, stampAt(editor, at)!)) {
        const [part] = splitByRoom(editor, cellRegion(middleCell(image.cells)));
        if (laid && part?.room?.locked) continue;
        // A tile that is placed as a thing may go into a layer of objects.
        const room = roomToPaint(editor, draft, part?.room ?? groundRoom(editor, draft));
        pasteFragment(draft, levelId, image, room.id);
        laid = true;
      }
    }),
    finish() {
      if (!laid) throw nothingLaid(editor, start);
    },
  };
}

function patternGesture(editor: Editor, start: Cell): Gesture {
  const stroke = beginStroke(editor, start);
  return {
    move: sideBySide(editor, start, patternAt(editor, start), (draft, at) =>
      stroke.lay(draft, [plainPaintOn(editor, patternAt(editor, at))]),
    ),
    finish: () => stroke.finish(),
  };
}

export const stampTool: Tool = {
  id: 'stamp',
  title: 'Stamp',
  key: 'T',
  hint: 'Click to lay the stamp, or drag for a row of them. X and Y flip it, and Z turns it.',
  hover(editor, { cell }) {
    const stamp = stampAt(editor, cell);
    if (stamp)
      return {
        overlay: stacked(
          imagesOf(editor, stamp).map((fragment) => fragmentOverlay(editor, fragment)),
        ),
      };
    return { overlay: paintOverlay(editor, [plainPaintOn(editor, patternAt(editor, cell))]) };
  },
  begin(editor, { cell }) {
    const stamp = stampAt(editor, cell);
    return stamp ? stampGesture(editor, cell, stamp) : patternGesture(editor, cell);
  },
};
