import type { Cell } from '../../grid/cell.ts';
import { moveRegion, type Motion } from '../../grid/motion.ts';
import {
  cellRegion,
  clipRegion,
  intersect,
  isEmptyRegion,
  NOWHERE,
  unite,
  type Region,
} from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { extendFloor, paintCells } from '../../model/edits/paint.ts';
import { splitIntoIslands } from '../../model/edits/regroup.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { getLevel, levelBox, roomsOf } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { numberedName } from '../../model/words.ts';
import { activeRoomIn, checkEditable } from '../active-room.ts';
import { previewMore } from '../changes.ts';
import { currentPlan } from '../plans.ts';
import { currentLevel, setFocus, useEditor } from '../store.ts';
import { moveCoat, scatterAnew, type Coat } from './coats.ts';
import { rememberColor, usePaint } from './settings.ts';
import { symmetry } from './symmetry.ts';

/** The part of a region that may be painted: inside the Level, and inside the selection. */
export function paintable(region: Region): Region {
  const { selection } = useEditor.getState();
  const inside = clipRegion(region, levelBox(currentLevel()));
  return selection ? intersect(inside, selection) : inside;
}

/** A region and its mirror images, as far as they may be painted. */
export function paintableImages(region: Region): Region {
  return paintable(symmetry().reduce((all, it) => unite(all, moveRegion(region, it)), NOWHERE));
}

/** The coats that would land. The stroke itself is last, so it covers its images where they meet. */
export function landedCoats(coats: readonly Coat[]): Coat[] {
  return symmetry()
    .toReversed()
    .flatMap((motion) => coats.map((coat) => moveCoat(coat, motion)))
    .map((coat) => ({ ...coat, region: paintable(coat.region) }))
    .filter((coat) => !isEmptyRegion(coat.region));
}

/** Says why a gesture laid nothing. */
export function nothingLaid(start: Cell): Refusal {
  const { selection } = useEditor.getState();
  const { texture, density } = usePaint.getState();
  const isInside = paintable(cellRegion(start)).height > 0;
  if (isInside && (texture || density < 1)) {
    return new Refusal(`The ${texture ? 'texture' : 'scatter'} left those cells out.`);
  }
  return new Refusal(`That is outside the ${selection ? 'selection' : 'level'}.`);
}

/** Lays the chosen paint or floor for the length of one gesture. */
export interface Stroke {
  lay(draft: Draft, coats: readonly Coat[]): void;
  /** Makes the Room that took the floor active, or says why nothing was laid. */
  finish(): void;
}

function paintStroke(start: Cell): Stroke {
  let laid = false;
  return {
    lay(draft, coats) {
      const landed = landedCoats(coats);
      if (landed.length === 0) return;
      laid = true;
      const { id } = activeRoomIn(draft);
      for (const { region, paint } of landed) paintCells(draft, id, region, paint);
    },
    finish() {
      scatterAnew();
      if (!laid) throw nothingLaid(start);
      const { paint, motif } = usePaint.getState();
      if (!motif) rememberColor(paint.color);
    },
  };
}

/** Floor begun on rock makes a new Room, and floor begun inside a Room extends it. */
function floorStroke(start: Cell, kind: 'room' | 'hallway'): Stroke {
  const { levelId } = useEditor.getState();
  const images = symmetry().map((motion) => {
    const under = currentPlan().roomAt(motion.cell(start));
    return { motion, extended: under && checkEditable(under).id };
  });
  let added: number | null = null;
  let laid = false;

  function layImage(draft: Draft, shape: Region, motion: Motion, extended: number | null): void {
    const floor = paintable(moveRegion(shape, motion));
    if (isEmptyRegion(floor)) return;
    laid = true;
    const roomId = extended ?? added;
    if (roomId !== null && draft.rooms.records[roomId]) return extendFloor(draft, roomId, floor);
    const names = roomsOf(draft, getLevel(draft, levelId)).map((room) => room.name);
    const name = numberedName(kind === 'room' ? 'Room' : 'Hallway', names);
    added = addRoom(draft, levelId, { kind, name, floor }).id;
  }

  return {
    lay(draft, coats) {
      for (const { region } of coats) {
        for (const { motion, extended } of images) layImage(draft, region, motion, extended);
      }
    },
    finish() {
      scatterAnew();
      if (!laid) throw nothingLaid(start);
      const { texture, density } = usePaint.getState();
      const fresh = added === null ? null : useEditor.getState().game.rooms.records[added];
      // Mirror images that do not meet are Rooms of their own.
      if (fresh && images.length > 1 && !texture && density === 1) {
        previewMore((draft) => splitIntoIslands(draft, fresh.id));
      }
      const active = currentPlan().roomAt(start) ?? fresh;
      if (active) setFocus({ type: 'room', id: active.id });
    },
  };
}

export function beginStroke(start: Cell): Stroke {
  const { medium } = usePaint.getState();
  return medium === 'paint' ? paintStroke(start) : floorStroke(start, medium);
}
