import { boxContains, type Box } from '../../grid/cell.ts';
import { edgeTouchesBox } from '../../grid/edge.ts';
import { sameNeighbours } from '../../grid/grid.ts';
import type { Region } from '../../grid/region.ts';
import { BLANK_ROOM } from '../blanks.ts';
import { changesAny, type Draft } from '../draft.ts';
import { getLevel, getRoom, levelBox, tilexesOf, type Tables } from '../lookup.ts';
import type { Level, Room } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { clearLoneLinks, markLink } from './links.ts';
import { landMarks, liftMarks } from './marks.ts';
import { createFloor, createItem, freeTilexes, settleRoom, type NewItem } from './tilexes.ts';

export type RoomFields = Partial<Omit<Room, 'id' | 'level' | 'tilexes'>>;
export type NewRoom = RoomFields & { readonly floor?: Region };

/** New floors go behind the areas at the front, so that what is painted there stays visible. */
function floorPosition(game: Tables, level: Level): number {
  const lastFloor = level.rooms.findLastIndex((id) => getRoom(game, id).kind !== 'area');
  return lastFloor + 1;
}

/** Lists new records in their Level. Floors go behind the front areas, and areas in front. */
export function listRooms(draft: Draft, levelId: number, rooms: readonly Room[]): void {
  if (rooms.length === 0) return;
  const level = getLevel(draft, levelId);
  const floors: number[] = [];
  const areas: number[] = [];
  for (const { id, kind } of rooms) (kind === 'area' ? areas : floors).push(id);
  const at = floorPosition(draft, level);
  const order = level.rooms.slice(0, at).concat(floors, level.rooms.slice(at), areas);
  draft.levels.put({ ...level, rooms: order });
}

/** Adds many Rooms at the cost of one. */
export function addRooms(draft: Draft, levelId: number, rooms: readonly NewRoom[]): Room[] {
  const added = rooms.map(({ floor, ...fields }) =>
    draft.rooms.add((id) => {
      const tilexes = floor ? [createFloor(draft, id, levelId, floor)] : [];
      return { ...BLANK_ROOM, ...fields, id, level: levelId, tilexes };
    }),
  );
  listRooms(draft, levelId, added);
  return added;
}

export function addRoom(draft: Draft, levelId: number, room: NewRoom): Room {
  return addRooms(draft, levelId, [room])[0]!;
}

const SWITCHES = new Set(['hidden', 'locked', 'generated']);

/** Hiding or locking a generated Room does not count as editing it. */
export function updateRoom(draft: Draft, id: number, fields: RoomFields): void {
  const room = getRoom(draft, id);
  if (!changesAny<Room>(room, fields)) return;
  draft.rooms.put({ ...room, ...fields });
  if (Object.keys(fields).some((key) => !SWITCHES.has(key))) settleRoom(draft, id);
}

/** Gives a Room its entry in the room key and some more items, at the cost of one change. */
export function setKeyAndItems(
  draft: Draft,
  id: number,
  key: Room['key'],
  items: readonly NewItem[],
): void {
  const room = getRoom(draft, id);
  const tilexes = room.tilexes.concat(items.map((item) => createItem(draft, room, item)));
  draft.rooms.put({ ...room, key, tilexes });
  draft.touch(id);
}

/** Moves a Room to a place in its Level's order, 0 being the back. */
export function reorderRoom(draft: Draft, id: number, position: number): void {
  const level = getLevel(draft, getRoom(draft, id).level);
  if (level.rooms[position] === id) return;
  const rooms = level.rooms.filter((other) => other !== id).toSpliced(position, 0, id);
  draft.levels.put({ ...level, rooms });
}

/** Deletes Rooms with their Tilexes and the marks that they own. */
export function deleteRooms(draft: Draft, ids: readonly number[]): void {
  const doomed = new Set(ids);
  const rooms = [...doomed].map((id) => getRoom(draft, id));
  const marks = [...new Set(rooms.map((room) => room.level))].flatMap((levelId) => {
    const level = getLevel(draft, levelId);
    draft.levels.put({ ...level, rooms: level.rooms.filter((id) => !doomed.has(id)) });
    return liftMarks(draft, levelId, (mark) => mark.room !== null && doomed.has(mark.room));
  });
  const links = rooms.flatMap((room) => freeTilexes(draft, room.tilexes));
  for (const id of doomed) draft.rooms.remove(id);
  clearLoneLinks(draft, links.concat(marks.map(markLink)));
}

/** Moves a Room to another Level, with its Tilexes and its marks. */
export function moveRoomToLevel(draft: Draft, id: number, levelId: number): void {
  const from = getLevel(draft, getRoom(draft, id).level);
  const to = getLevel(draft, levelId);
  if (from === to) return;
  if (!sameNeighbours(from.grid, to.grid))
    throw new Refusal('That level has another kind of grid.');
  const box = levelBox(to);
  const fits = (tilex: Box) =>
    boxContains(box, tilex.row + tilex.height - 1, tilex.col + tilex.width - 1);
  const tilexes = tilexesOf(draft, getRoom(draft, id));
  const marks = liftMarks(draft, from.id, (mark) => mark.room === id);
  if (!tilexes.every(fits) || !marks.every((mark) => edgeTouchesBox(to.grid, mark, box))) {
    throw new Refusal('The room does not fit on that level. Enlarge the level first.');
  }
  draft.levels.put({
    ...getLevel(draft, from.id),
    rooms: from.rooms.filter((other) => other !== id),
  });
  draft.levels.put({ ...to, rooms: to.rooms.toSpliced(floorPosition(draft, to), 0, id) });
  draft.rooms.put({ ...getRoom(draft, id), level: levelId });
  for (const tilex of tilexes) draft.tilexes.put({ ...tilex, level: levelId });
  landMarks(draft, levelId, marks);
  draft.touch(id);
}
