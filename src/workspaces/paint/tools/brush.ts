import { discardPreview, previewMore } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { perEditor, watch } from '../../../editor/per-editor.ts';
import type { Pointer } from '../../../editor/tools/tool.ts';
import { growBox, sameCell, type Cell } from '../../../grid/cell.ts';
import { corner, gridOf } from '../../../grid/grid.ts';
import {
  boxRegion,
  cellRegion,
  regionFromCells,
  regionWhere,
  uniteAll,
  type Region,
} from '../../../grid/region.ts';
import { ellipseRegion, lineCells } from '../../../grid/shapes.ts';
import { straightened } from '../../../grid/straighten.ts';
import type { Draft } from '../../../model/draft.ts';
import { paintSettings } from '../settings.ts';
import { terrainInHand, yieldingToTerrain } from '../terrain/in-hand.ts';
import { applyTextureAndDensity, paintOn } from './painted-regions.ts';
import { paintOverlay } from './preview.ts';
import { beginStroke } from './stroke.ts';

/** The cells under the brush, which is `size` cells across. On hexes it is always round. */
function tipAt(editor: Editor, cell: Cell): Region {
  const { size, round } = paintSettings(editor).getState();
  const grid = gridOf(currentLevel(editor).grid);
  if (size === 1) return cellRegion(cell);
  if (grid.kind === 'square') {
    const reach = (size - 1) >> 1;
    const box = { row: cell.row - reach, col: cell.col - reach, height: size, width: size };
    return round ? ellipseRegion(grid, box) : boxRegion(box);
  }
  const middle = size % 2 === 1 ? grid.centre(cell) : corner(grid, cell, 1);
  return regionWhere(growBox(cellRegion(cell), size), (row, col) => {
    const { x, y } = grid.centre({ row, col });
    return Math.hypot(x - middle.x, y - middle.y) <= size / 2;
  });
}

/** A line as wide as the brush. Floor and terrain have to hang together, so they never step diagonally. */
export function lineRegion(editor: Editor, from: Cell, to: Cell): Region {
  const { paintMode, size } = paintSettings(editor).getState();
  const isJoined = paintMode !== 'paint' || terrainInHand(editor) !== null;
  const cells = lineCells(gridOf(currentLevel(editor).grid), from, to, isJoined);
  return size === 1 ? regionFromCells(cells) : uniteAll(cells.map((cell) => tipAt(editor, cell)));
}

/** Gives the cells passed since the last call, however far the pointer jumped. */
function trailFrom(editor: Editor, start: Cell): (cell: Cell) => Region {
  let last = start;
  return (cell) => {
    const passed = lineRegion(editor, last, cell);
    last = cell;
    return passed;
  };
}

/** Where the brush or the eraser last stopped on the Level in view. */
const lastEndOf = perEditor((editor) => {
  const lastEnd: { cell: Cell | null } = { cell: null };
  const level = () => [editor.document.getState().gameId, editor.viewport.getState().levelId];
  watch(editor, level, () => (lastEnd.cell = null));
  return lastEnd;
});

/** What a click would cover: the tip, or with Shift the line from the last stroke's end. */
export function clickRegion(editor: Editor, { cell, shift }: Pointer): Region {
  const lastEnd = lastEndOf(editor).cell;
  return shift && lastEnd ? lineRegion(editor, lastEnd, cell) : tipAt(editor, cell);
}

/** The `move` of a drag that follows the pointer, or goes straight if it began with Shift. */
export function followPointer(
  editor: Editor,
  press: Pointer,
  apply: (draft: Draft, cells: Region) => void,
) {
  const trail = trailFrom(editor, press.cell);
  const click = clickRegion(editor, press);
  let dragged = false;
  return ({ cell }: Pointer): void => {
    dragged ||= !sameCell(cell, press.cell);
    const lastEnd = press.shift
      ? straightened(gridOf(currentLevel(editor).grid), press.cell, cell)
      : cell;
    lastEndOf(editor).cell = lastEnd;
    if (!press.shift) return previewMore(editor, (draft) => apply(draft, trail(cell)));
    const line = dragged ? lineRegion(editor, press.cell, lastEnd) : click;
    // The eraser looks at the floor plan, which must not show the line that this one replaces.
    discardPreview(editor);
    previewMore(editor, (draft) => apply(draft, line));
  };
}

export const brushTool = yieldingToTerrain({
  id: 'brush',
  title: 'Brush',
  key: 'B',
  hint: (editor) =>
    paintSettings(editor).getState().paintMode === 'paint'
      ? 'Drag to paint. Shift keeps the stroke straight.'
      : 'Drag to paint; with Shift, straight. Floor begun on rock makes a room; in a room, extends it.',
  hover: (editor, pointer) => ({
    overlay: paintOverlay(
      editor,
      paintOn(editor, applyTextureAndDensity(editor, clickRegion(editor, pointer))),
    ),
  }),
  begin(editor, press) {
    const stroke = beginStroke(editor, press.cell);
    return {
      move: followPointer(editor, press, (draft, cells) =>
        stroke.lay(draft, paintOn(editor, applyTextureAndDensity(editor, cells))),
      ),
      finish: () => stroke.finish(),
    };
  },
});
