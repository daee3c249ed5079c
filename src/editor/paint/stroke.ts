import type { Cell } from '../../grid/cell.ts';
import { clipRegion, intersect, isEmptyRegion, type Region } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { extendFloor, paintCells } from '../../model/edits/paint.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { getLevel, levelBox, roomsOf } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { numberedName } from '../../model/words.ts';
import { activeRoomIn, checkEditable } from '../active-room.ts';
import { ACCENT, regionOverlay, type Overlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { currentLevel, setFocus, useEditor } from '../store.ts';
import { rememberColor, usePaint } from './settings.ts';

/** The part of a region that may be painted: inside the Level, and inside the selection. */
export function paintable(region: Region): Region {
  const { selection } = useEditor.getState();
  const inside = clipRegion(region, levelBox(currentLevel()));
  return selection ? intersect(inside, selection) : inside;
}

export function paintOverlay(region: Region): Overlay {
  const { medium, paint } = usePaint.getState();
  const color = medium === 'paint' && paint.color ? `${paint.color.slice(0, 7)}b0` : undefined;
  return regionOverlay(paintable(region), ACCENT, color);
}

/** Lays the chosen paint or floor for the length of one gesture. */
export interface Stroke {
  lay(draft: Draft, region: Region): void;
  /** Makes the Room that took the floor active, or says why nothing was laid. */
  finish(): void;
}

/** Floor begun on rock makes a new Room, and floor begun inside a Room extends it. */
export function beginStroke(start: Cell): Stroke {
  const { medium, paint } = usePaint.getState();
  const { levelId } = useEditor.getState();
  const under = medium === 'paint' ? null : currentPlan().roomAt(start);
  let floorRoom = under && checkEditable(under).id;
  let laid = false;

  function layFloor(draft: Draft, kind: 'room' | 'hallway', floor: Region): void {
    if (floorRoom !== null && draft.rooms.records[floorRoom]) {
      return extendFloor(draft, floorRoom, floor);
    }
    const names = roomsOf(draft, getLevel(draft, levelId)).map((room) => room.name);
    const name = numberedName(kind === 'room' ? 'Room' : 'Hallway', names);
    floorRoom = addRoom(draft, levelId, { kind, name, floor }).id;
  }

  return {
    lay(draft, region) {
      const cells = paintable(region);
      if (isEmptyRegion(cells)) return;
      laid = true;
      if (medium === 'paint') paintCells(draft, activeRoomIn(draft).id, cells, paint);
      else layFloor(draft, medium, cells);
    },
    finish() {
      const { game, selection } = useEditor.getState();
      if (!laid) throw new Refusal(`That is outside the ${selection ? 'selection' : 'level'}.`);
      if (medium === 'paint') rememberColor(paint.color);
      else if (floorRoom !== null && game.rooms.records[floorRoom])
        setFocus({ type: 'room', id: floorRoom });
    },
  };
}
