import { middleCell, type Box, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { moveRegion } from '../../grid/motion.ts';
import { placementMotion } from '../../grid/placement.ts';
import {
  boxRegion,
  cellRegion,
  placePattern,
  regionsOverlap,
  trimRegion,
  type Region,
} from '../../grid/region.ts';
import { lineCells } from '../../grid/shapes.ts';
import type { Draft } from '../../model/draft.ts';
import { isEmptyFragment, type Fragment } from '../../model/edits/fragments/fragment.ts';
import { pasteFragment } from '../../model/edits/fragments/paste.ts';
import { clipFragment, transformFragment } from '../../model/edits/fragments/transform.ts';
import { levelBox } from '../../model/lookup.ts';
import { previewMore } from '../changes.ts';
import { firstStamp } from '../patterns/built-in.ts';
import { currentLevel, useEditor } from '../store.ts';
import type { Gesture, Tool } from '../tool.ts';
import { motifAt, plainCoat } from './coats.ts';
import { coatsOverlay, fragmentOverlay, stacked } from './preview.ts';
import { usePaint } from './settings.ts';
import { roomToPaint, shareOut } from './shares.ts';
import { beginStroke, nothingLaid } from './stroke.ts';
import { symmetry } from './symmetry.ts';

function patternAt(middle: Cell): Region {
  const { stamp, orientation } = usePaint.getState();
  const grid = gridOf(currentLevel().grid);
  const shape = trimRegion(placePattern(stamp ?? firstStamp(grid), { row: 0, col: 0 }));
  return moveRegion(shape, placementMotion(grid, shape, { ...orientation, middle }));
}

/** A motif and its mirror images, as far as they may be painted. Images never overlap. */
function imagesOf(motif: Fragment): Fragment[] {
  const within = useEditor.getState().selection ?? boxRegion(levelBox(currentLevel()));
  const images: Fragment[] = [];
  for (const motion of symmetry()) {
    const image = transformFragment(motif, motion);
    if (!images.some(({ cells }) => regionsOverlap(cells, image.cells))) images.push(image);
  }
  return images.map((image) => clipFragment(image, within)).filter((it) => !isEmptyFragment(it));
}

/** The `move` of a drag that stamps once at the press, and again side by side along the way. */
function sideBySide(start: Cell, { height, width }: Box, stamp: (draft: Draft, at: Cell) => void) {
  const stamped = new Set<string>();
  let last = start;
  const move: Gesture['move'] = ({ cell }) =>
    previewMore((draft) => {
      for (const { row, col } of lineCells(gridOf(currentLevel().grid), last, cell)) {
        const down = Math.round((row - start.row) / height) * height;
        const across = Math.round((col - start.col) / width) * width;
        if (stamped.has(`${down} ${across}`)) continue;
        stamped.add(`${down} ${across}`);
        stamp(draft, { row: start.row + down, col: start.col + across });
      }
      last = cell;
    });
  return move;
}

function stampMotif(start: Cell, motif: Fragment): Gesture {
  const { levelId } = useEditor.getState();
  let laid = false;
  return {
    move: sideBySide(start, motif.cells, (draft, at) => {
      for (const image of imagesOf(motifAt(at)!)) {
        const [share] = shareOut(cellRegion(middleCell(image.cells)));
        if (laid && share?.room?.locked) continue;
        pasteFragment(draft, levelId, image, roomToPaint(draft, share?.room ?? null).id);
        laid = true;
      }
    }),
    finish() {
      if (!laid) throw nothingLaid(start);
    },
  };
}

function stampPattern(start: Cell): Gesture {
  const stroke = beginStroke(start);
  return {
    move: sideBySide(start, patternAt(start), (draft, at) =>
      stroke.lay(draft, [plainCoat(patternAt(at))]),
    ),
    finish: () => stroke.finish(),
  };
}

export const stampTool: Tool = {
  id: 'stamp',
  title: 'Stamp',
  key: 'T',
  hint: 'Click to lay the stamp, or drag for a row of them. X and Y flip it, and Z turns it.',
  hover({ cell }) {
    const motif = motifAt(cell);
    if (motif) return { overlay: stacked(imagesOf(motif).map(fragmentOverlay)) };
    return { overlay: coatsOverlay([plainCoat(patternAt(cell))]) };
  },
  begin({ cell }) {
    const motif = motifAt(cell);
    return motif ? stampMotif(cell, motif) : stampPattern(cell);
  },
};
