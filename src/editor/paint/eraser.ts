import type { Region } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { eraseContents, eraseFloor } from '../../model/edits/floors.ts';
import { Refusal } from '../../model/refusal.ts';
import { activeRoomIn } from '../active-room.ts';
import { DANGER, regionOverlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { useEditor } from '../store.ts';
import type { Tool } from '../tool.ts';
import { clickRegion, followPointer } from './freehand.ts';
import { usePaint } from './settings.ts';
import { paintableImages } from './stroke.ts';

function eraseFloors(draft: Draft, region: Region): void {
  const touched = currentPlan().tilexesIn(region);
  for (const id of new Set(touched.map((tilex) => tilex.room))) {
    if (draft.rooms.records[id]?.locked === false) eraseFloor(draft, id, region);
  }
}

export const eraserTool: Tool = {
  id: 'eraser',
  title: 'Eraser',
  key: 'E',
  hint: 'With Floor chosen, drag to turn floor back to rock. With a paint, to clear the active room.',
  hover: (pointer) => ({ overlay: regionOverlay(paintableImages(clickRegion(pointer)), DANGER) }),
  begin(press) {
    const floors = usePaint.getState().medium !== 'paint';
    return {
      label: 'Erase',
      move: followPointer(press, (draft, cells) => {
        const region = paintableImages(cells);
        if (floors) eraseFloors(draft, region);
        else eraseContents(draft, activeRoomIn(draft).id, region);
      }),
      finish() {
        const { game, committed } = useEditor.getState();
        if (game !== committed) return;
        throw new Refusal(
          floors
            ? 'There is no unlocked floor here. Choose a colour to erase paint instead.'
            : 'The active room has no paint here. Choose Floor to erase floor instead.',
        );
      },
    };
  },
};
