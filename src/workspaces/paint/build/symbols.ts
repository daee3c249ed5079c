import { previewInstead, previewMore } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, paintable, setFocus } from '../../../editor/in-view.ts';
import type { Gesture, Tool } from '../../../editor/tools/tool.ts';
import { boxesOverlap, encloseBoxes, middleCell, type Box, type Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { boxRegion, cellRegion, isEmptyRegion, subtract } from '../../../grid/region.ts';
import { lineCells } from '../../../grid/shapes.ts';
import type { Draft } from '../../../model/draft.ts';
import { isShift, movePose } from '../../../model/edits/fragments/pose.ts';
import { roomForItem } from '../../../model/edits/items.ts';
import { Refusal } from '../../../model/refusal.ts';
import { counted } from '../../../model/words.ts';
import { symmetry } from '../tools/symmetry.ts';
import { footprint, ghostOverlay, place, type Placed } from './items.ts';
import { buildSettings } from './settings.ts';

const fits = (editor: Editor, box: Box) =>
  isEmptyRegion(subtract(boxRegion(box), paintable(editor, boxRegion(box))));

/** The symbol in hand on some cells, then those of its mirror images that fit and do not meet. */
function symbolsOn(editor: Editor, box: Box): Placed[] {
  const { symbol, color, turn } = buildSettings(editor).getState();
  const item = { type: 'symbol', symbol, secret: symbol === 'trap' } as const;
  const last = { row: box.row + box.height - 1, col: box.col + box.width - 1 };
  const symbols: Placed[] = [{ ...box, color, turn, item }];
  for (const motion of symmetry(editor).filter((each) => !isShift(each))) {
    const { row, col } = encloseBoxes(cellRegion(motion.cell(box)), cellRegion(motion.cell(last)));
    const image = { row, col, height: box.height, width: box.width };
    if (!fits(editor, image) || symbols.some((other) => boxesOverlap(other, image))) continue;
    symbols.push({
      ...image,
      ...movePose({ flipX: false, flipY: false, turn }, motion),
      color,
      item,
    });
  }
  return symbols;
}

function isOnLockedFloor(editor: Editor, draft: Draft, box: Box): boolean {
  const { levelId, roomId } = editor.viewport.getState();
  return roomForItem(draft, levelId, middleCell(box), roomId).locked;
}

function stretch(editor: Editor, start: Cell): Gesture {
  let id: number;
  return {
    move({ cell }) {
      const box = footprint(editor, start, cell);
      const [own, ...images] = symbolsOn(editor, box);
      previewInstead(editor, (draft) => {
        id = place(editor, draft, own!).id;
        for (const image of images)
          if (!isOnLockedFloor(editor, draft, image)) place(editor, draft, image);
      });
      return { measure: `${box.width} × ${box.height}` };
    },
    finish: () => setFocus(editor, { type: 'tilex', id }),
  };
}

/** Puts a symbol on each cell passed, but for those that have an item already. */
function repeat(editor: Editor, start: Cell): Gesture {
  const grid = gridOf(currentLevel(editor).grid);
  const placed = new Set<string>();
  let last: Cell = footprint(editor, start, start);

  function put(draft: Draft, symbol: Placed): void {
    const key = `${symbol.row} ${symbol.col}`;
    const isTaken =
      placed.has(key) ||
      currentPlan(editor)
        .tilexesAt(symbol)
        .some(({ item }) => item && item.type !== 'marker');
    if (isTaken || !fits(editor, symbol) || isOnLockedFloor(editor, draft, symbol)) return;
    place(editor, draft, symbol);
    placed.add(key);
  }

  return {
    move({ cell }) {
      const passed = lineCells(grid, last, cell);
      const symbols = passed.flatMap(({ row, col }) =>
        symbolsOn(editor, { row, col, height: 1, width: 1 }),
      );
      previewMore(editor, (draft) => symbols.forEach((symbol) => put(draft, symbol)));
      last = cell;
      return { measure: counted(placed.size, 'symbol') };
    },
    finish() {
      if (placed.size === 0) throw new Refusal('Those cells have items already, or are locked.');
    },
  };
}

export const symbolTool: Tool = {
  id: 'symbol',
  title: 'Symbol',
  key: 'Q',
  hint: 'Click to place the symbol, or drag to stretch or repeat it. Z turns it.',
  hover: (editor, { cell }) => ({
    overlay: ghostOverlay(symbolsOn(editor, footprint(editor, cell, cell))),
  }),
  begin: (editor, { cell }) =>
    buildSettings(editor).getState().repeat ? repeat(editor, cell) : stretch(editor, cell),
};
