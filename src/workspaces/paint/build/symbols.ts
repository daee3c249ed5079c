import { symbolOf } from '../../../draw/symbols/symbols.ts';
import { previewInstead, previewMore } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, setFocus } from '../../../editor/in-view.ts';
import type { Feedback, Gesture, Pointer, Tool } from '../../../editor/tools/tool.ts';
import { linesOverlay } from '../../../editor/viewport/overlays.ts';
import { sameCell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { lineCells } from '../../../grid/shapes.ts';
import { distance } from '../../../grid/vector.ts';
import { SYMBOL_DEPTHS } from '../../../model/symbol-depths.ts';
import type { Tilex } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { counted } from '../../../model/words.ts';
import { footprint, ghostOverlay, isOnLockedFloor, place, type Placed } from './items.ts';
import { buildSettings, type BuildSettings } from './settings.ts';
import { fits, symbolAt, symbolNear, symbolOn, withMirrorImages } from './symbol-in-hand.ts';

/** How far the pointer has to go, in map units, before a drag turns a symbol. */
const AIM_DISTANCE = 0.35;
const AIM_STEP = 15;

/** A gesture that places one symbol, which `shape` makes anew as the pointer moves. */
function placeOne(
  editor: Editor,
  shape: (pointer: Pointer) => Feedback & { symbol: Placed },
): Gesture {
  let id: number;
  return {
    move(pointer) {
      const { symbol, ...feedback } = shape(pointer);
      previewInstead(editor, (draft) => {
        id = place(editor, draft, symbol).id;
        for (const image of withMirrorImages(editor, symbol).slice(1))
          if (!isOnLockedFloor(editor, draft, image)) place(editor, draft, image);
      });
      return feedback;
    },
    finish() {
      setFocus(editor, { type: 'tilex', id });
      buildSettings(editor).setState(({ variant }) => ({ variant: variant + 1 }));
    },
  };
}

/** A click gives the true size, and a drag the cells that it spans. */
function stretch(editor: Editor, start: Pointer): Gesture {
  let hasLeft = false;
  return placeOne(editor, ({ cell }) => {
    hasLeft ||= !sameCell(cell, start.cell);
    const box = footprint(editor, start.cell, cell);
    const symbol = hasLeft ? symbolOn(editor, box) : symbolNear(editor, start.point);
    return { symbol, measure: `${symbol.width} × ${symbol.height}` };
  });
}

/** The symbol stands where the press was, and turns its front to the pointer. */
function aim(editor: Editor, { point: centre }: Pointer): Gesture {
  let { turn } = buildSettings(editor).getState();
  return placeOne(editor, ({ point, shift }) => {
    if (distance(centre, point) > AIM_DISTANCE) {
      const step = shift ? AIM_STEP : 1;
      const degrees = (Math.atan2(centre.x - point.x, point.y - centre.y) * 180) / Math.PI;
      turn = (Math.round(degrees / step) * step + 360) % 360;
    }
    const overlay = linesOverlay([[centre, point]], 'dashed');
    return { symbol: symbolAt(editor, centre, { turn }), overlay, measure: `${turn}°` };
  });
}

/** Whether an item leaves no room for a symbol. A rug leaves room for anything but a rug. */
export function isInTheWay({ item }: Tilex, symbol: string): boolean {
  if (!item || item.type === 'marker') return false;
  if (item.type !== 'symbol' || item.symbol === symbol) return true;
  return (SYMBOL_DEPTHS.get(item.symbol) ?? 0) > -1;
}

/** Sets symbols side by side along a drag, wherever there is room. */
function repeat(editor: Editor, start: Pointer): Gesture {
  const grid = gridOf(currentLevel(editor).grid);
  const { symbol: name, variant } = buildSettings(editor).getState();
  const { variants = 1 } = symbolOf(name);
  let last = start.cell;
  let count = 0;

  return {
    move({ cell }) {
      for (const passed of lineCells(grid, last, cell)) {
        if (!fits(editor, { ...passed, height: 1, width: 1 })) continue;
        const near = symbolNear(editor, grid.centre(passed));
        const { item } = symbolOn(editor, near, variant + (count % variants));
        for (const symbol of withMirrorImages(editor, { ...near, item })) {
          const others = currentPlan(editor).tilexesIn(symbol);
          if (!fits(editor, symbol) || others.some((other) => isInTheWay(other, name))) continue;
          previewMore(editor, (draft) => {
            if (isOnLockedFloor(editor, draft, symbol)) return;
            place(editor, draft, symbol);
            count++;
          });
        }
      }
      last = cell;
      return { measure: counted(count, 'symbol') };
    },
    finish() {
      if (count === 0) throw new Refusal('Those cells have items already, or are locked.');
    },
  };
}

const GESTURES = { grid: stretch, free: aim, repeat } satisfies Record<
  BuildSettings['placing'],
  unknown
>;

const HINTS = {
  grid: 'Click to place the symbol, or drag to size it. Z turns it, and Alt frees it from the grid.',
  free: 'Click to place the symbol anywhere, or drag to turn it. Shift turns it in steps.',
  repeat: 'Drag to set symbols side by side. Z turns them.',
};

/** Alt frees a symbol from the grid, or puts a free one on it. Refuses a place out of bounds. */
function placingAt(editor: Editor, { cell, alt }: Pointer): BuildSettings['placing'] {
  footprint(editor, cell, cell);
  const { placing } = buildSettings(editor).getState();
  if (!alt) return placing;
  return placing === 'free' ? 'grid' : 'free';
}

export const symbolTool: Tool = {
  id: 'symbol',
  title: 'Symbol',
  key: 'Q',
  hint: (editor) => HINTS[buildSettings(editor).getState().placing],
  hover(editor, pointer) {
    const make = placingAt(editor, pointer) === 'free' ? symbolAt : symbolNear;
    return { overlay: ghostOverlay(withMirrorImages(editor, make(editor, pointer.point))) };
  },
  begin: (editor, pointer) => GESTURES[placingAt(editor, pointer)](editor, pointer),
};
