import { boxesOverlap, encloseBoxes, middleCell, type Box, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { boxRegion, cellRegion, isEmptyRegion, subtract } from '../../grid/region.ts';
import { lineCells } from '../../grid/shapes.ts';
import type { Draft } from '../../model/draft.ts';
import { isShift, movePose } from '../../model/edits/fragments/pose.ts';
import { roomForItem } from '../../model/edits/items.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import { previewInstead, previewMore } from '../changes.ts';
import { paintable } from '../paint/stroke.ts';
import { symmetry } from '../paint/symmetry.ts';
import { currentPlan } from '../plans.ts';
import { currentLevel, setFocus, useEditor } from '../store.ts';
import type { Gesture, Tool } from '../tool.ts';
import { footprint, ghostOverlay, place, type Placed } from './items.ts';
import { useBuild } from './settings.ts';

const fits = (box: Box) => isEmptyRegion(subtract(boxRegion(box), paintable(boxRegion(box))));

/** The symbol in hand on some cells, then those of its mirror images that fit and do not meet. */
function symbolsOn(box: Box): Placed[] {
  const { symbol, color, turn } = useBuild.getState();
  const item = { type: 'symbol', symbol, secret: symbol === 'trap' } as const;
  const last = { row: box.row + box.height - 1, col: box.col + box.width - 1 };
  const symbols: Placed[] = [{ ...box, color, turn, item }];
  for (const motion of symmetry().filter((each) => !isShift(each))) {
    const { row, col } = encloseBoxes(cellRegion(motion.cell(box)), cellRegion(motion.cell(last)));
    const image = { row, col, height: box.height, width: box.width };
    if (!fits(image) || symbols.some((other) => boxesOverlap(other, image))) continue;
    symbols.push({
      ...image,
      ...movePose({ flipX: false, flipY: false, turn }, motion),
      color,
      item,
    });
  }
  return symbols;
}

function isOnLockedFloor(draft: Draft, box: Box): boolean {
  const { levelId, roomId } = useEditor.getState();
  return roomForItem(draft, levelId, middleCell(box), roomId).locked;
}

function stretch(start: Cell): Gesture {
  let id: number;
  return {
    move({ cell }) {
      const box = footprint(start, cell);
      const [own, ...images] = symbolsOn(box);
      previewInstead((draft) => {
        id = place(draft, own!).id;
        for (const image of images) if (!isOnLockedFloor(draft, image)) place(draft, image);
      });
      return { measure: `${box.width} × ${box.height}` };
    },
    finish: () => setFocus({ type: 'tilex', id }),
  };
}

/** Puts a symbol on each cell passed, but for those that have an item already. */
function repeat(start: Cell): Gesture {
  const grid = gridOf(currentLevel().grid);
  const placed = new Set<string>();
  let last: Cell = footprint(start, start);

  function put(draft: Draft, symbol: Placed): void {
    const key = `${symbol.row} ${symbol.col}`;
    const isTaken =
      placed.has(key) ||
      currentPlan()
        .tilexesAt(symbol)
        .some(({ item }) => item && item.type !== 'marker');
    if (isTaken || !fits(symbol) || isOnLockedFloor(draft, symbol)) return;
    place(draft, symbol);
    placed.add(key);
  }

  return {
    move({ cell }) {
      const passed = lineCells(grid, last, cell);
      const symbols = passed.flatMap(({ row, col }) =>
        symbolsOn({ row, col, height: 1, width: 1 }),
      );
      previewMore((draft) => symbols.forEach((symbol) => put(draft, symbol)));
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
  hover: ({ cell }) => ({ overlay: ghostOverlay(symbolsOn(footprint(cell, cell))) }),
  begin: ({ cell }) => (useBuild.getState().repeat ? repeat(cell) : stretch(cell)),
};
