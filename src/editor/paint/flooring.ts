import {
  intersect,
  regionHas,
  regionsOverlap,
  subtract,
  uniteAll,
  type Region,
} from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { isEditable } from '../../model/edits/fragments/take.ts';
import { extendFloor } from '../../model/edits/paint.ts';
import { reorderRoom } from '../../model/edits/rooms.ts';
import { moveTilexToRoom } from '../../model/edits/tilexes.ts';
import { floorRegion, getLevel, getRoom, mainTilex, tilexRegion } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import { currentPlan } from '../plans.ts';

/** The visible Tilexes near some cells, as the draft has them. The plan may show a later preview. */
function tilexesNear(draft: Draft, cells: Region): Tilex[] {
  return currentPlan()
    .tilexesIn(cells)
    .flatMap(({ id }) => draft.tilexes.records[id] ?? []);
}

/** The cells that are no Room's floor. */
export function offFloors(draft: Draft, cells: Region): Region {
  const floors = tilexesNear(draft, cells)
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
export function layFloor(draft: Draft, roomId: number, cells: Region): void {
  const fresh = subtract(cells, floorRegion(draft, getRoom(draft, roomId)));
  const inAreas = tilexesNear(draft, fresh).filter(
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
