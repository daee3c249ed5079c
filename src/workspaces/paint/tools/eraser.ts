import { checkEditable } from '../../../editor/active-room.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan } from '../../../editor/in-view.ts';
import { DANGER, regionOverlay } from '../../../editor/viewport/overlays.ts';
import type { Cell } from '../../../grid/cell.ts';
import { cellRegion, type Region } from '../../../grid/region.ts';
import type { Draft } from '../../../model/draft.ts';
import { eraseFloor, eraseItems } from '../../../model/edits/floors.ts';
import { erasePaint } from '../../../model/edits/paint.ts';
import type { Item } from '../../../model/items.ts';
import { roomLabel } from '../../../model/labels.ts';
import { getRoom, isEditable, mainTilex } from '../../../model/lookup.ts';
import type { Room, Tilex } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { itemTouches } from '../../../model/run-line.ts';
import { paintSettings } from '../settings.ts';
import { yieldingToTerrain } from '../terrain/in-hand.ts';
import { clickRegion, followPointer } from './brush.ts';
import { groundRoom, splitByRoom } from './split-by-room.ts';
import { paintableImages } from './stroke.ts';

type Erase = (editor: Editor, draft: Draft, region: Region) => void;

const eraseFloors: Erase = (editor, draft, region) => {
  const plan = currentPlan(editor);
  const isFloor = (tilex: Tilex) => mainTilex(plan.game, getRoom(plan.game, tilex.room)) === tilex;
  for (const { room } of plan.tilexesIn(region, isFloor)) {
    if (!getRoom(draft, room).locked) eraseFloor(draft, room, region);
  }
};

const anything = () => true;

/** Erases in the Rooms that show on the cells, and passes over the locked ones. */
function inShownRooms(erase: typeof erasePaint): Erase {
  return (editor, draft, cells) => {
    for (const part of splitByRoom(editor, cells, anything)) {
      const room = part.room ?? groundRoom(editor, draft);
      if (room && isEditable(room)) erase(draft, room.id, part.region);
    }
  };
}

function shownRoomAt(editor: Editor, cell: Cell): Room | null {
  return (
    splitByRoom(editor, cellRegion(cell), anything)[0]?.room ??
    groundRoom(editor, editor.document.getState().game)
  );
}

export const eraserTool = yieldingToTerrain({
  id: 'eraser',
  title: 'Eraser',
  key: 'E',
  hint: (editor) =>
    `Drag to erase ${paintSettings(editor).getState().paintMode === 'paint' ? 'paint' : 'floor'}. Begin on an item to erase only items.`,
  hover: (editor, pointer) => ({
    overlay: regionOverlay(paintableImages(editor, clickRegion(editor, pointer)), DANGER),
  }),
  begin(editor, press) {
    const floors = paintSettings(editor).getState().paintMode !== 'paint';
    const shown = shownRoomAt(editor, press.cell);
    const plan = currentPlan(editor);
    const under = plan
      .tilexesAt(press.cell)
      .filter(
        (tilex) =>
          tilex.room === shown?.id && itemTouches(plan.game, tilex, cellRegion(press.cell)),
      );
    // A marker lies over tiles without hiding them, so it goes only where nothing else would.
    const takesMarkers = under.length > 0 && under.every(({ item }) => item?.type === 'marker');
    const isErased = (item: Item) => takesMarkers || item.type !== 'marker';
    const isOnItem = under.some(({ item }) => item && isErased(item));
    const eraseByMode = floors ? eraseFloors : inShownRooms(erasePaint);
    const erase = isOnItem
      ? inShownRooms((draft, room, cells) => eraseItems(draft, room, cells, isErased))
      : eraseByMode;
    return {
      label: 'Erase',
      move: followPointer(editor, press, (draft, cells) =>
        erase(editor, draft, paintableImages(editor, cells)),
      ),
      finish() {
        const { game, committed } = editor.document.getState();
        if (game !== committed) return;
        if (shown && (isOnItem || !floors)) checkEditable(shown);
        throw new Refusal(
          floors
            ? 'There is no unlocked floor here. Choose a colour to erase paint instead.'
            : `${shown ? `“${roomLabel(shown)}” has` : 'There is'} no paint here. Choose Floor to erase floor instead.`,
        );
      },
    };
  },
});
