import type { Cell } from '../../grid/cell.ts';
import {
  cellRegion,
  intersect,
  isEmptyRegion,
  subtract,
  uniteAll,
  type Region,
} from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { isEditable } from '../../model/edits/fragments/take.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { getLevel, getRoom, mainTilex, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { checkEditable } from '../active-room.ts';
import { currentPlan } from '../plans.ts';
import { setFocus, useEditor } from '../store.ts';
import { usePaint } from './settings.ts';

/** Cells, and the Room that paint on them goes into. With none, it goes to the `groundRoom`. */
export interface Share {
  readonly room: Room | null;
  readonly region: Region;
}

const followsFloors = () => usePaint.getState().followsFloors;

/**
 * Leaves cells to the active Room. With "Follow floors" it shares them out among the Rooms that
 * show on them, so that paint lands under the furniture. `counts` says which Tilexes claim a cell.
 */
export function shareOut(cells: Region, counts = (tilex: Tilex) => !tilex.item): Share[] {
  if (!followsFloors()) return [{ room: null, region: cells }];
  const plan = currentPlan();
  const roomOf = (tilex: Tilex) => getRoom(plan.game, tilex.room);
  const walled = plan.tilexesIn(cells, (tilex) => roomOf(tilex).kind !== 'area' && counts(tilex));
  if (walled.length === 0) return [{ room: null, region: cells }];

  const cover = (tilexes: readonly Tilex[], within: Region) =>
    uniteAll(tilexes.map((tilex) => intersect(tilexRegion(plan.game, tilex), within)));
  const indoors = cover(walled, cells);
  const claims = (tilex: Tilex) =>
    counts(tilex) && !(roomOf(tilex).kind === 'area' && roomOf(tilex).locked);
  const byRoom = new Map<Room, Tilex[]>();
  for (const tilex of plan.tilexesIn(indoors, claims).toReversed()) {
    if (!byRoom.has(roomOf(tilex))) byRoom.set(roomOf(tilex), []);
    byRoom.get(roomOf(tilex))!.push(tilex);
  }

  // Front to back, each Room yields only to its neighbours, so thousands of Rooms stay quick.
  const taken = new Map<number, Region>();
  const shares: Share[] = [{ room: null, region: subtract(cells, indoors) }];
  for (const [room, tilexes] of byRoom) {
    let region = cover(tilexes, indoors);
    const inFront = plan.tilexesIn(region, (tilex) => taken.has(tilex.room));
    for (const id of new Set(inFront.map((tilex) => tilex.room))) {
      region = subtract(region, taken.get(id)!);
    }
    taken.set(room.id, region);
    shares.push({ room, region });
  }
  return shares.filter(({ region }) => !isEmptyRegion(region));
}

/** The active Room; but where paint follows floors and that has one, the front area. */
export function groundRoom(game: Tables): Room | null {
  const { levelId, roomId } = useEditor.getState();
  const active = roomId === null ? null : game.rooms.records[roomId];
  if (active && !(followsFloors() && mainTilex(game, active))) return active;
  const id = getLevel(game, levelId).rooms.findLast((each) => {
    const room = getRoom(game, each);
    return room.kind === 'area' && isEditable(room);
  });
  return id === undefined ? null : getRoom(game, id);
}

/** The Room that paint on a cell would go into, if there is one yet. */
export function roomPaintedAt(cell: Cell): Room | null {
  return shareOut(cellRegion(cell))[0]?.room ?? groundRoom(useEditor.getState().game);
}

/** The same, or a new area. It refuses a Room that is locked or hidden. */
export function roomToPaint(draft: Draft, share: Room | null): Room {
  const room = share ?? groundRoom(draft);
  if (room) return checkEditable(room);
  return addRoom(draft, useEditor.getState().levelId, { kind: 'area', name: 'Paint' });
}

export function activate(room: Room | null): void {
  if (room && room.id !== useEditor.getState().roomId) setFocus({ type: 'room', id: room.id });
}
