import { checkEditable } from '../../../editor/active-room.ts';
import { previewMore } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan, paintable, setFocus } from '../../../editor/in-view.ts';
import { explain } from '../../../editor/notices.ts';
import type { Cell } from '../../../grid/cell.ts';
import { moveRegion, type Motion } from '../../../grid/motion.ts';
import {
  cellRegion,
  intersect,
  isEmptyRegion,
  regionHas,
  regionsOverlap,
  subtract,
  uniteAll,
  type Region,
} from '../../../grid/region.ts';
import type { Draft } from '../../../model/draft.ts';
import { extendFloor, paintCells } from '../../../model/edits/paint.ts';
import { splitIntoIslands } from '../../../model/edits/regroup.ts';
import { addRoom, reorderRoom, updateRoom } from '../../../model/edits/rooms.ts';
import { moveTilexToRoom } from '../../../model/edits/tilexes.ts';
import {
  floorRegion,
  getLevel,
  getRoom,
  isEditable,
  mainTilex,
  roomsOf,
  tilexRegion,
} from '../../../model/lookup.ts';
import type { Room, Tilex, WallStyle } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { capitalised, numberedName } from '../../../model/words.ts';
import { countStroke, paintSettings, rememberColor } from '../settings.ts';
import { terrainInHand } from '../terrain/in-hand.ts';
import { floorTarget, type FloorKind } from './floor-target.ts';
import type { Stroke } from './laying.ts';
import { movePainted, type PaintedRegion } from './painted-regions.ts';
import { activate, roomPaintedAt, roomToPaint, splitByRoom } from './split-by-room.ts';
import { symmetry } from './symmetry.ts';

/** A region and its mirror images, as far as they may be painted. */
export function paintableImages(editor: Editor, region: Region): Region {
  return paintable(editor, uniteAll(symmetry(editor).map((it) => moveRegion(region, it))));
}

/** The painted that would land. The stroke itself is last, so it covers its images where they meet. */
export function paintThatLands(editor: Editor, painted: readonly PaintedRegion[]): PaintedRegion[] {
  return symmetry(editor)
    .toReversed()
    .flatMap((motion) => painted.map((each) => movePainted(each, motion)))
    .map((each) => ({ ...each, region: paintable(editor, each.region) }))
    .filter((each) => !isEmptyRegion(each.region));
}

/** Says why a gesture laid nothing. */
export function nothingLaid(editor: Editor, start: Cell): Refusal {
  const { selection } = editor.viewport.getState();
  const { texture, density } = paintSettings(editor).getState();
  const isInside = paintable(editor, cellRegion(start)).height > 0;
  if (isInside && (texture || density < 1)) {
    return new Refusal(`The ${texture ? 'texture' : 'scatter'} left those cells out.`);
  }
  return new Refusal(`That is outside the ${selection ? 'selection' : 'level'}.`);
}

function paintStroke(editor: Editor, start: Cell): Stroke {
  let laid = false;
  let locked: Room | null = null;
  return {
    lay(draft, painted) {
      for (const { region, paint } of paintThatLands(editor, painted)) {
        for (const part of splitByRoom(editor, region)) {
          if (part.room?.locked) locked = part.room;
          else {
            paintCells(draft, roomToPaint(editor, draft, part.room).id, part.region, paint);
            laid = true;
          }
        }
      }
    },
    finish() {
      countStroke(editor);
      if (!laid && locked) checkEditable(locked);
      if (!laid) throw nothingLaid(editor, start);
      const { paint, stamp } = paintSettings(editor).getState();
      if (!stamp) rememberColor(editor, paint.color);
      activate(editor, roomPaintedAt(editor, start));
    },
  };
}

/** A stroke of floor, or one of its mirror images, and the Room that it began on. */
interface FloorImage {
  readonly motion: Motion;
  readonly under: Room | null;
}

function floorStroke(editor: Editor, start: Cell, mode: FloorKind | 'cave'): Stroke {
  const { levelId } = editor.viewport.getState();
  const kind = mode === 'cave' ? 'room' : mode;
  const images = symmetry(editor).map((motion): FloorImage => ({
    motion,
    under: currentPlan(editor).roomAt(motion.cell(start)),
  }));
  let added: number | null = null;
  let laid = false;

  function addedRoom(draft: Draft, wallStyle: WallStyle = 'square'): number {
    if (added !== null && draft.rooms.records[added]) return added;
    const names = roomsOf(draft, getLevel(draft, levelId)).map((room) => room.name);
    const name = numberedName(capitalised(mode), names);
    return (added = addRoom(draft, levelId, { kind, name, wallStyle }).id);
  }

  function layImage(draft: Draft, shape: Region, image: FloorImage, style?: WallStyle): void {
    const { extended, covers } = floorTarget(image.under, kind, style);
    if (extended) checkEditable(extended);
    const wanted = paintable(editor, moveRegion(shape, image.motion));
    laid ||= !isEmptyRegion(wanted);
    const floor = covers ? wanted : offFloors(editor, draft, wanted);
    if (isEmptyRegion(floor)) return;
    layFloor(editor, draft, extended?.id ?? addedRoom(draft, style), floor);
    if (extended && style) updateRoom(draft, extended.id, { wallStyle: style });
  }

  return {
    lay(draft, painted, style) {
      for (const { region } of painted) {
        for (const image of images)
          layImage(draft, region, image, mode === 'cave' ? 'rough' : style);
      }
    },
    finish() {
      countStroke(editor);
      if (!laid) throw nothingLaid(editor, start);
      const { texture, density } = paintSettings(editor).getState();
      const fresh = added === null ? null : editor.document.getState().game.rooms.records[added];
      // Mirror images that do not meet are Rooms of their own.
      if (fresh && images.length > 1 && !texture && density === 1) {
        previewMore(editor, (draft) => splitIntoIslands(draft, fresh.id));
      }
      const { game, committed } = editor.document.getState();
      if (game === committed)
        explain(editor, 'That is floor already. Begin on rock to draw a new room.');
      const under = currentPlan(editor).roomAt(start);
      const active = under?.kind === kind && (!fresh || images.length > 1) ? under : fresh;
      if (active) setFocus(editor, { type: 'room', id: active.id });
    },
  };
}

export function beginStroke(editor: Editor, start: Cell): Stroke {
  const { paintMode } = paintSettings(editor).getState();
  if (paintMode !== 'paint') return floorStroke(editor, start, paintMode);
  return terrainInHand(editor)?.beginStroke(editor, start) ?? paintStroke(editor, start);
}

/** The visible Tilexes near some cells, as the draft has them. The plan may show a later preview. */
function tilexesNear(editor: Editor, draft: Draft, cells: Region): Tilex[] {
  return currentPlan(editor)
    .tilexesIn(cells)
    .flatMap(({ id }) => draft.tilexes.records[id] ?? []);
}

/** The cells that are no Room's floor. */
function offFloors(editor: Editor, draft: Draft, cells: Region): Region {
  const floors = tilexesNear(editor, draft, cells)
    .filter((tilex) => mainTilex(draft, getRoom(draft, tilex.room)) === tilex)
    .map((floor) => intersect(tilexRegion(draft, floor), cells));
  return subtract(cells, uniteAll(floors));
}

/** Brings a Room in front of some areas, unless that would put it over another floor. */
function raiseOver(draft: Draft, roomId: number, areas: ReadonlySet<number>): void {
  const room = getRoom(draft, roomId);
  const { rooms } = getLevel(draft, room.level);
  const [from, to] = [rooms.indexOf(roomId), rooms.findLastIndex((id) => areas.has(id))];
  const floor = floorRegion(draft, room);
  const covers = (id: number) => regionsOverlap(floorRegion(draft, getRoom(draft, id)), floor);
  if (to > from && !rooms.slice(from + 1, to).some(covers)) reorderRoom(draft, roomId, to);
}

/** Adds floor that can be seen: it goes over an area's paint, and takes in the stairs there. */
function layFloor(editor: Editor, draft: Draft, roomId: number, cells: Region): void {
  const fresh = subtract(cells, floorRegion(draft, getRoom(draft, roomId)));
  const inAreas = tilexesNear(editor, draft, fresh).filter(
    (tilex) => getRoom(draft, tilex.room).kind === 'area',
  );
  extendFloor(draft, roomId, fresh);
  const paints = inAreas.filter(
    (tilex) => !tilex.item && regionsOverlap(tilexRegion(draft, tilex), fresh),
  );
  if (paints.length > 0) raiseOver(draft, roomId, new Set(paints.map((tilex) => tilex.room)));
  for (const { id, item, room, row, col } of inAreas) {
    const joins = item?.type === 'stairs' && regionHas(fresh, row, col);
    if (joins && isEditable(getRoom(draft, room))) moveTilexToRoom(draft, id, roomId);
  }
}
