import { previewInstead } from '../../../editor/changes.ts';
import { levelBeside } from '../../../editor/commands/level.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, setFocus } from '../../../editor/in-view.ts';
import { notify } from '../../../editor/notices.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { sameCell, type Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { between, distance, minus } from '../../../grid/vector.ts';
import { standingIn } from '../../../model/edits/item-frames.ts';
import { levelLabel } from '../../../model/labels.ts';
import { getLevel } from '../../../model/lookup.ts';
import { footprint, ghostOverlay, inspect, place, type Placed } from './items.ts';
import { buildSettings } from './settings.ts';

/** How wide a flight is along a line of hexes, and how far it runs past its end hexes' middles. */
const HEX_FLIGHT = { width: 0.66, overrun: 0.42 };

/** The way from one cell to another, in degrees clockwise from north. */
function headingOf(editor: Editor, from: Cell, to: Cell): number {
  const grid = gridOf(currentLevel(editor).grid);
  const { x, y } = minus(grid.centre(to), grid.centre(from));
  return (Math.atan2(x, -y) * 180) / Math.PI;
}

/** The stairs that a drag makes. They lead the way that it set out, if it has. */
function stairsBetween(editor: Editor, from: Cell, to: Cell, setOut: number | null): Placed {
  const { stairs: direction, spiral, turn } = buildSettings(editor).getState();
  const level = currentLevel(editor);
  const grid = gridOf(level.grid);
  const item = {
    type: 'stairs',
    direction,
    entrance: false,
    link: null,
    ...(spiral && { spiral }),
  } as const;
  const box = footprint(editor, from, to);
  // Unturned, stairs rise to the north or sink to the south.
  const leading = (heading: number) => (heading + (direction === 'up' ? 360 : 540)) % 360;
  if (setOut === null) return { ...box, turn, item };
  if (grid.kind === 'square' || sameCell(from, to)) {
    const step = grid.kind === 'square' ? 90 : 1;
    return { ...box, turn: spiral ? turn : leading(Math.round(setOut / step) * step), item };
  }

  const end = {
    row: to.row < from.row ? box.row : box.row + box.height - 1,
    col: to.col < from.col ? box.col : box.col + box.width - 1,
  };
  const [first, last] = [grid.centre(from), grid.centre(end)];
  const height = distance(first, last) + 2 * HEX_FLIGHT.overrun;
  const frame = {
    centre: between(first, last),
    width: spiral ? height : HEX_FLIGHT.width,
    height,
    turn: leading(headingOf(editor, from, end)),
  };
  return { ...standingIn(level, item, frame), item };
}

const stairsAt = (editor: Editor, cell: Cell) =>
  currentPlan(editor)
    .tilexesAt(cell)
    .findLast(({ item }) => item?.type === 'stairs');

function tellWhereTheyLead(editor: Editor): void {
  const { stairs, linked } = buildSettings(editor).getState();
  const other = levelBeside(editor, stairs === 'down' ? 1 : -1);
  if (!linked || other === undefined) return;
  const name = levelLabel(getLevel(editor.document.getState().game, other));
  notify(editor, `The stairs lead ${stairs} to “${name}”.`);
}

export const stairsTool: Tool = {
  id: 'stairs',
  title: 'Stairs',
  key: 'U',
  hint: 'Click for one cell of stairs, or drag the way that they lead, then sideways to widen them.',
  hover(editor, { cell }) {
    if (stairsAt(editor, cell)) return { cursor: 'pointer' };
    return { overlay: ghostOverlay([stairsBetween(editor, cell, cell, null)]) };
  },
  begin(editor, { cell: start }) {
    const present = stairsAt(editor, start);
    if (present) return { finish: () => inspect(editor, present) };
    let setOut: number | null = null;
    let id: number;
    return {
      move({ cell }) {
        // Going back to the first cell lets the drag set out another way.
        setOut = sameCell(cell, start) ? null : (setOut ?? headingOf(editor, start, cell));
        const stairs = stairsBetween(editor, start, cell, setOut);
        previewInstead(editor, (draft) => (id = place(editor, draft, stairs).id));
        return { measure: `${stairs.width} × ${stairs.height}` };
      },
      finish() {
        setFocus(editor, { type: 'tilex', id });
        tellWhereTheyLead(editor);
      },
    };
  },
};
