import type { Cell } from '../../grid/cell.ts';
import { moveRegion, type Motion } from '../../grid/motion.ts';
import {
  cellRegion,
  clipRegion,
  intersect,
  isEmptyRegion,
  uniteAll,
  type Region,
} from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { paintCells } from '../../model/edits/paint.ts';
import { splitIntoIslands } from '../../model/edits/regroup.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { getLevel, levelBox, roomsOf } from '../../model/lookup.ts';
import type { Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { capitalised, numberedName } from '../../model/words.ts';
import { checkEditable } from '../active-room.ts';
import { previewMore } from '../changes.ts';
import { explain } from '../notices.ts';
import { currentPlan } from '../plans.ts';
import { currentLevel, setFocus, useEditor } from '../store.ts';
import { moveCoat, scatterAnew, type Coat } from './coats.ts';
import { layFloor, offFloors } from './flooring.ts';
import { rememberColor, usePaint } from './settings.ts';
import { activate, roomPaintedAt, roomToPaint, shareOut } from './shares.ts';
import { symmetry } from './symmetry.ts';

/** The part of a region that may be painted: inside the Level, and inside the selection. */
export function paintable(region: Region): Region {
  const { selection } = useEditor.getState();
  const inside = clipRegion(region, levelBox(currentLevel()));
  return selection ? intersect(inside, selection) : inside;
}

/** A region and its mirror images, as far as they may be painted. */
export function paintableImages(region: Region): Region {
  return paintable(uniteAll(symmetry().map((it) => moveRegion(region, it))));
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
  /** Makes the Room where it began active, or says why nothing was laid. */
  finish(): void;
}

function paintStroke(start: Cell): Stroke {
  let laid = false;
  let locked: Room | null = null;
  return {
    lay(draft, coats) {
      for (const { region, paint } of landedCoats(coats)) {
        for (const share of shareOut(region)) {
          if (share.room?.locked) locked = share.room;
          else {
            paintCells(draft, roomToPaint(draft, share.room).id, share.region, paint);
            laid = true;
          }
        }
      }
    },
    finish() {
      scatterAnew();
      if (!laid && locked) checkEditable(locked);
      if (!laid) throw nothingLaid(start);
      const { paint, motif } = usePaint.getState();
      if (!motif) rememberColor(paint.color);
      activate(roomPaintedAt(start));
    },
  };
}

/** A stroke of floor, or one of its mirror images. */
interface FloorImage {
  readonly motion: Motion;
  readonly extended: number | null;
  readonly covers: boolean;
}

/**
 * Floor begun inside a Room of its kind extends it, and any other makes a new Room. Only a room
 * begun on rock covers other floors: the rest stop at them, so a hallway can run from room to room.
 */
function floorStroke(start: Cell, kind: 'room' | 'hallway'): Stroke {
  const { levelId } = useEditor.getState();
  const images = symmetry().map((motion): FloorImage => {
    const under = currentPlan().roomAt(motion.cell(start));
    const extended = under?.kind === kind ? checkEditable(under).id : null;
    return { motion, extended, covers: kind === 'room' && !under };
  });
  let added: number | null = null;
  let laid = false;

  function addedRoom(draft: Draft): number {
    if (added !== null && draft.rooms.records[added]) return added;
    const names = roomsOf(draft, getLevel(draft, levelId)).map((room) => room.name);
    const name = numberedName(capitalised(kind), names);
    return (added = addRoom(draft, levelId, { kind, name }).id);
  }

  function layImage(draft: Draft, shape: Region, { motion, extended, covers }: FloorImage): void {
    const wanted = paintable(moveRegion(shape, motion));
    laid ||= !isEmptyRegion(wanted);
    const floor = covers ? wanted : offFloors(draft, wanted);
    if (!isEmptyRegion(floor)) layFloor(draft, extended ?? addedRoom(draft), floor);
  }

  return {
    lay(draft, coats) {
      for (const { region } of coats) {
        for (const image of images) layImage(draft, region, image);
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
      const { game, committed } = useEditor.getState();
      if (game === committed) explain('That is floor already. Begin on rock to draw a new room.');
      const under = currentPlan().roomAt(start);
      const active = under?.kind === kind ? under : fresh;
      if (active) setFocus({ type: 'room', id: active.id });
    },
  };
}

export function beginStroke(start: Cell): Stroke {
  const { medium } = usePaint.getState();
  return medium === 'paint' ? paintStroke(start) : floorStroke(start, medium);
}
