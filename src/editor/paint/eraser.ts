import type { Cell } from '../../grid/cell.ts';
import { cellRegion, type Region } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { eraseContents, eraseFloor, eraseItems } from '../../model/edits/floors.ts';
import { isEditable } from '../../model/edits/fragments/take.ts';
import { roomLabel } from '../../model/labels.ts';
import { getRoom, mainTilex } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { checkEditable } from '../active-room.ts';
import { DANGER, regionOverlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { useEditor } from '../store.ts';
import type { Tool } from '../tool.ts';
import { clickRegion, followPointer } from './freehand.ts';
import { usePaint } from './settings.ts';
import { groundRoom, shareOut } from './shares.ts';
import { paintableImages } from './stroke.ts';

type Erase = (draft: Draft, region: Region) => void;

const eraseFloors: Erase = (draft, region) => {
  const plan = currentPlan();
  const isFloor = (tilex: Tilex) => mainTilex(plan.game, getRoom(plan.game, tilex.room)) === tilex;
  for (const { room } of plan.tilexesIn(region, isFloor)) {
    if (!getRoom(draft, room).locked) eraseFloor(draft, room, region);
  }
};

const anything = () => true;

/** Erases in the Rooms that show on the cells, and passes over the locked ones. */
function inShownRooms(erase: typeof eraseContents): Erase {
  return (draft, cells) => {
    for (const share of shareOut(cells, anything)) {
      const room = share.room ?? groundRoom(draft);
      if (room && isEditable(room)) erase(draft, room.id, share.region);
    }
  };
}

function shownRoomAt(cell: Cell): Room | null {
  return shareOut(cellRegion(cell), anything)[0]?.room ?? groundRoom(useEditor.getState().game);
}

export const eraserTool: Tool = {
  id: 'eraser',
  title: 'Eraser',
  key: 'E',
  hint: 'Drag to erase paint, or with Floor chosen, floor. Begin on an item to erase items alone.',
  hover: (pointer) => ({ overlay: regionOverlay(paintableImages(clickRegion(pointer)), DANGER) }),
  begin(press) {
    const floors = usePaint.getState().medium !== 'paint';
    const shown = shownRoomAt(press.cell);
    const isOnItem = currentPlan()
      .tilexesAt(press.cell)
      .some((tilex) => tilex.item && tilex.room === shown?.id);
    const eraseMedium = floors ? eraseFloors : inShownRooms(eraseContents);
    const erase = isOnItem ? inShownRooms(eraseItems) : eraseMedium;
    return {
      label: 'Erase',
      move: followPointer(press, (draft, cells) => erase(draft, paintableImages(cells))),
      finish() {
        const { game, committed } = useEditor.getState();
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
};
