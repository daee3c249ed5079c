import { paintItem } from '../../../draw/items.ts';
import { checkUnlocked } from '../../../editor/active-room.ts';
import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, setFocus } from '../../../editor/in-view.ts';
import { INSPECTOR, showPanel } from '../../../editor/shell.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { ACCENT, artOverlay, type Overlay } from '../../../editor/viewport/overlays.ts';
import {
  boxBetween,
  intersectBoxes,
  isEmptyBox,
  middleCell,
  type Box,
  type Cell,
} from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { regionHas } from '../../../grid/region.ts';
import { BLANK_ROOM, BLANK_TILEX } from '../../../model/blanks.ts';
import type { Draft } from '../../../model/draft.ts';
import { addLinkedStairs, roomForItem } from '../../../model/edits/items.ts';
import { addTilex } from '../../../model/edits/tilexes.ts';
import { boxFrame } from '../../../model/item-frame.ts';
import type { Item } from '../../../model/items.ts';
import { getLevel, getRoom, levelBox } from '../../../model/lookup.ts';
import type { Room, Tilex } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { buildSettings } from './settings.ts';

export type Placed = Box &
  Partial<Pick<Tilex, 'name' | 'color' | 'turn' | 'flipX' | 'flipY' | 'size' | 'offset'>> & {
    readonly item: Item;
  };

interface ItemTool extends Pick<Tool, 'id' | 'title' | 'key' | 'hint'> {
  /** The item that a drag over these cells makes. */
  make(editor: Editor, box: Box): Placed;
  /** Whether a click on this item is for editing it, instead of placing another. */
  edits?(item: Item): boolean;
  edit?(editor: Editor, tilex: Tilex): void;
  placed?(editor: Editor, tilex: Tilex): void;
}

export function inspect(editor: Editor, { id }: Tilex): void {
  setFocus(editor, { type: 'tilex', id });
  showPanel(editor, INSPECTOR);
}

/** The cells of a drag that an item may cover. */
export function footprint(editor: Editor, from: Cell, to: Cell): Box {
  const { selection } = editor.viewport.getState();
  const box = intersectBoxes(boxBetween(from, to), selection ?? levelBox(currentLevel(editor)));
  if (isEmptyBox(box) || (selection && !regionHas(selection, from.row, from.col))) {
    throw new Refusal(`That is outside the ${selection ? 'selection' : 'level'}.`);
  }
  return box;
}

/** The Room that an item joins. Off the grid, the middle of its footprint may be through a wall. */
function roomUnder(editor: Editor, draft: Draft, fields: Placed): Room {
  const { levelId, roomId } = editor.viewport.getState();
  const grid = gridOf(getLevel(draft, levelId).grid);
  const cell = fields.offset
    ? grid.cellAt(boxFrame(grid, { ...BLANK_TILEX, ...fields }).centre)
    : middleCell(fields);
  return roomForItem(draft, levelId, cell, roomId);
}

export function isOnLockedFloor(editor: Editor, draft: Draft, fields: Placed): boolean {
  return roomUnder(editor, draft, fields).locked;
}

export function place(editor: Editor, draft: Draft, fields: Placed): Tilex {
  const room = checkUnlocked(roomUnder(editor, draft, fields));
  const { item } = fields;
  return item.type === 'stairs' && buildSettings(editor).getState().linked
    ? addLinkedStairs(draft, room, { ...fields, item })
    : addTilex(draft, room.id, fields);
}

export function ghostOverlay(items: readonly Placed[]): Overlay {
  return artOverlay((scene) => {
    const tinted = { ...scene, look: { ...scene.look, ink: ACCENT } };
    scene.surface.group({ opacity: scene.look.form === 'color' ? 0.7 : 1 }, () => {
      for (const fields of items) paintItem(tinted, BLANK_ROOM, { ...BLANK_TILEX, ...fields });
    });
  });
}

/** A click places an item on one cell, and a drag stretches it over several. */
export function itemTool(kind: ItemTool): Tool {
  const editableAt = (editor: Editor, cell: Cell) =>
    currentPlan(editor)
      .tilexesAt(cell)
      .findLast(({ item }) => item && kind.edits?.(item));
  return {
    id: kind.id,
    title: kind.title,
    key: kind.key,
    hint: kind.hint,
    hover(editor, { cell }) {
      if (editableAt(editor, cell)) return { cursor: 'pointer' };
      return { overlay: ghostOverlay([kind.make(editor, footprint(editor, cell, cell))]) };
    },
    begin(editor, { cell: start }) {
      const present = editableAt(editor, start);
      if (present) return { finish: () => (kind.edit ?? inspect)(editor, present) };
      let tilex: Tilex;
      return {
        move({ cell }) {
          const box = footprint(editor, start, cell);
          previewInstead(editor, (draft) => (tilex = place(editor, draft, kind.make(editor, box))));
          return { measure: `${box.width} × ${box.height}` };
        },
        finish: () =>
          kind.placed
            ? kind.placed(editor, tilex)
            : setFocus(editor, { type: 'tilex', id: tilex.id }),
      };
    },
  };
}

function askForText(editor: Editor, { id, room }: Tilex): void {
  checkUnlocked(getRoom(editor.document.getState().game, room));
  setFocus(editor, { type: 'tilex', id });
  buildSettings(editor).setState({ wantsText: true });
}

export const labelTool = itemTool({
  id: 'label',
  title: 'Label',
  key: 'J',
  hint: 'Click, then type. Enter ends it, and Shift+Enter starts a new line. Click a label to edit it.',
  edits: (item) => item.type === 'label',
  make(editor, box) {
    const size = buildSettings(editor).getState().textSize;
    return { ...box, item: { type: 'label', text: 'Label', size, align: 'center', secret: false } };
  },
  edit: askForText,
  placed: askForText,
});
