import { paintItem } from '../../draw/items.ts';
import {
  boxBetween,
  intersectBoxes,
  isEmptyBox,
  middleCell,
  type Box,
  type Cell,
} from '../../grid/cell.ts';
import { regionHas } from '../../grid/region.ts';
import { BLANK_ROOM, BLANK_TILEX } from '../../model/blanks.ts';
import type { Draft } from '../../model/draft.ts';
import { addLinkedStairs, roomForItem } from '../../model/edits/items.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import type { Item } from '../../model/items.ts';
import { levelLabel } from '../../model/labels.ts';
import { getLevel, getRoom, levelBox, levelTilexes } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { numberedName } from '../../model/words.ts';
import { checkUnlocked } from '../active-room.ts';
import { previewInstead } from '../changes.ts';
import { levelBeside } from '../commands/level.ts';
import { INSPECTOR, showPanel } from '../display.ts';
import { notify } from '../notices.ts';
import { ACCENT, type Overlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { currentLevel, setFocus, useEditor } from '../store.ts';
import type { Tool } from '../tool.ts';
import { useBuild } from './settings.ts';

export type Placed = Box &
  Partial<Pick<Tilex, 'name' | 'color' | 'turn' | 'flipX' | 'flipY'>> & { readonly item: Item };

interface ItemTool extends Pick<Tool, 'id' | 'title' | 'key' | 'hint'> {
  /** The item that a drag over these cells makes. */
  make(box: Box): Placed;
  /** Whether a click on this item is for editing it, instead of placing another. */
  edits?(item: Item): boolean;
  edit?(tilex: Tilex): void;
  placed?(tilex: Tilex): void;
}

function inspect({ id }: Tilex): void {
  setFocus({ type: 'tilex', id });
  showPanel(INSPECTOR);
}

/** The cells of a drag that an item may cover. */
export function footprint(from: Cell, to: Cell): Box {
  const { selection } = useEditor.getState();
  const box = intersectBoxes(boxBetween(from, to), selection ?? levelBox(currentLevel()));
  if (isEmptyBox(box) || (selection && !regionHas(selection, from.row, from.col))) {
    throw new Refusal(`That is outside the ${selection ? 'selection' : 'level'}.`);
  }
  return box;
}

export function place(draft: Draft, fields: Placed): Tilex {
  const { levelId, roomId } = useEditor.getState();
  const room = checkUnlocked(roomForItem(draft, levelId, middleCell(fields), roomId));
  const { item } = fields;
  return item.type === 'stairs' && useBuild.getState().linked
    ? addLinkedStairs(draft, room, { ...fields, item })
    : addTilex(draft, room.id, fields);
}

export function ghostOverlay(items: readonly Placed[]): Overlay {
  return (scene) => {
    const tinted = { ...scene, look: { ...scene.look, ink: ACCENT } };
    for (const fields of items) paintItem(tinted, BLANK_ROOM, { ...BLANK_TILEX, ...fields });
  };
}

/** A click places an item on one cell, and a drag stretches it over several. */
function itemTool(kind: ItemTool): Tool {
  const editableAt = (cell: Cell) =>
    currentPlan()
      .tilexesAt(cell)
      .findLast(({ item }) => item && kind.edits?.(item));
  return {
    id: kind.id,
    title: kind.title,
    key: kind.key,
    hint: kind.hint,
    hover({ cell }) {
      if (editableAt(cell)) return { cursor: 'pointer' };
      return { overlay: ghostOverlay([kind.make(footprint(cell, cell))]) };
    },
    begin({ cell: start }) {
      const present = editableAt(start);
      if (present) return { finish: () => (kind.edit ?? inspect)(present) };
      let tilex: Tilex;
      return {
        move({ cell }) {
          const box = footprint(start, cell);
          previewInstead((draft) => (tilex = place(draft, kind.make(box))));
          return { measure: `${box.width} × ${box.height}` };
        },
        finish: () =>
          kind.placed ? kind.placed(tilex) : setFocus({ type: 'tilex', id: tilex.id }),
      };
    },
  };
}

export const stairsTool = itemTool({
  id: 'stairs',
  title: 'Stairs',
  key: 'U',
  hint: 'Click to place stairs. Their other end goes on the next level. Z turns them.',
  edits: (item) => item.type === 'stairs',
  make(box) {
    const { stairs: direction, turn } = useBuild.getState();
    return { ...box, turn, item: { type: 'stairs', direction, entrance: false, link: null } };
  },
  placed({ id }) {
    setFocus({ type: 'tilex', id });
    const { stairs, linked } = useBuild.getState();
    const other = levelBeside(stairs === 'down' ? 1 : -1);
    if (!linked || other === undefined) return;
    notify(
      `The stairs lead ${stairs} to “${levelLabel(getLevel(useEditor.getState().game, other))}”.`,
    );
  },
});

function askForText({ id, room }: Tilex): void {
  checkUnlocked(getRoom(useEditor.getState().game, room));
  setFocus({ type: 'tilex', id });
  useBuild.setState({ wantsText: true });
}

export const labelTool = itemTool({
  id: 'label',
  title: 'Label',
  key: 'J',
  hint: 'Click, then type. Enter ends it, and Shift+Enter starts a new line. Click a label to edit it.',
  edits: (item) => item.type === 'label',
  make(box) {
    const size = useBuild.getState().textSize;
    return { ...box, item: { type: 'label', text: 'Label', size, align: 'center', secret: false } };
  },
  edit: askForText,
  placed: askForText,
});

export const markerTool = itemTool({
  id: 'marker',
  title: 'Marker',
  key: 'K',
  hint: 'Click for a named point, or drag for a rectangle: a spawn point, a trigger, a collision.',
  make(box) {
    const shape = box.height * box.width === 1 ? 'point' : 'rectangle';
    const { committed, levelId } = useEditor.getState();
    const names = levelTilexes(committed, getLevel(committed, levelId)).map((tilex) => tilex.name);
    const name = numberedName(shape === 'point' ? 'Point' : 'Zone', names);
    return { ...box, name, item: { type: 'marker', shape, className: '', points: [] } };
  },
  placed: inspect,
});
