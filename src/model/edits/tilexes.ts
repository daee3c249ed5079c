import { gridOf } from '../../grid/grid.ts';
import { shiftMotion, moveRegion } from '../../grid/motion.ts';
import { resizePattern } from '../../grid/pattern.ts';
import { isEmptyRegion, regionHas, type Region } from '../../grid/region.ts';
import type { Cell } from '../../grid/cell.ts';
import { BLANK_TILEX } from '../blanks.ts';
import { changesAny, type Draft } from '../draft.ts';
import { linkOf } from '../items.ts';
import {
  floorRegion,
  getLevel,
  getPattern,
  getRoom,
  getTilex,
  mainTilex,
  tilexRegion,
} from '../lookup.ts';
import type { Room, Tilex } from '../records.ts';
import { clearLoneLinks } from './links.ts';

export type TilexFields = Partial<Omit<Tilex, 'id' | 'room' | 'level' | 'pattern'>>;

/** With a `region` the Tilex gets a Pattern; without one it covers its whole box. */
export type NewTilex = TilexFields & { readonly region?: Region };

/** Makes the record alone; the caller lists it in the Room. */
export function createTilex(
  draft: Draft,
  room: Pick<Room, 'id' | 'level'>,
  { region, ...fields }: NewTilex,
): Tilex {
  const pattern = region ? draft.addPattern(region) : null;
  const { row = 0, col = 0, height = 1, width = 1 } = region ?? fields;
  return draft.tilexes.add((id) => ({
    ...BLANK_TILEX,
    ...fields,
    row,
    col,
    height,
    width,
    id,
    room: room.id,
    level: room.level,
    pattern,
  }));
}

/** The zOrder at which things go by default: floors, then paints, then items. */
export const Z_ORDER = { floor: 0, paint: 1, item: 2 } as const;

export type NewItem = Pick<Tilex, 'row' | 'col' | 'height' | 'width' | 'turn' | 'item'>;

/**
 * As `createTilex`, for a plain floor or item, and returns its number. Dungeons have thousands, and
 * a literal is made sooner, and read faster, than a copy of the blank.
 */
function createPlain(
  draft: Draft,
  room: number,
  level: number,
  placed: NewItem,
  pattern: number | null,
): number {
  const { row, col, height, width, turn, item } = placed;
  const id = draft.tilexes.takeId();
  draft.tilexes.put({
    id,
    room,
    level,
    name: '',
    zOrder: item ? Z_ORDER.item : Z_ORDER.floor,
    row,
    col,
    height,
    width,
    color: null,
    penColor: null,
    pattern,
    picture: null,
    tile: null,
    flipX: false,
    flipY: false,
    turn,
    size: null,
    offset: null,
    ground: null,
    material: null,
    item,
    hidden: false,
    properties: BLANK_TILEX.properties,
  });
  return id;
}

export function createFloor(draft: Draft, room: number, level: number, region: Region): number {
  const { row, col, height, width } = region;
  const placed = { row, col, height, width, turn: 0, item: null };
  return createPlain(draft, room, level, placed, draft.addPattern(region));
}

export function createItem(draft: Draft, room: Room, placed: NewItem): number {
  return createPlain(draft, room.id, room.level, placed, null);
}

export function addTilexes(draft: Draft, roomId: number, tilexes: readonly NewTilex[]): Tilex[] {
  if (tilexes.length === 0) return [];
  const room = getRoom(draft, roomId);
  const added = tilexes.map((fields) =>
    createTilex(draft, room, { zOrder: fields.item ? Z_ORDER.item : Z_ORDER.paint, ...fields }),
  );
  draft.rooms.put({ ...room, tilexes: [...room.tilexes, ...added.map((tilex) => tilex.id)] });
  draft.touch(roomId);
  return added;
}

export function addTilex(draft: Draft, roomId: number, tilex: NewTilex): Tilex {
  return addTilexes(draft, roomId, [tilex])[0]!;
}

/** A new height or width crops the Pattern or pads it with zeroes. */
export function updateTilex(draft: Draft, id: number, fields: TilexFields): void {
  const old = getTilex(draft, id);
  if (!changesAny<Tilex>(old, fields)) return;
  const next = { ...old, ...fields };
  if (old.pattern !== null && (next.height !== old.height || next.width !== old.width)) {
    const resized = resizePattern(getPattern(draft, old.pattern), next.height, next.width);
    next.pattern = draft.replacePattern(old.pattern, resized);
  }
  draft.tilexes.put(next);
  settleRoom(draft, old.room);
}

/** Gives a Tilex other cells. One that is left with none is deleted. */
export function setTilexRegion(draft: Draft, id: number, region: Region): void {
  if (isEmptyRegion(region)) return deleteTilexes(draft, [id]);
  const old = getTilex(draft, id);
  const pattern =
    old.pattern === null ? draft.addPattern(region) : draft.replacePattern(old.pattern, region);
  const { row, col, height, width } = region;
  const fields = { row, col, height, width, pattern };
  if (changesAny<Tilex>(old, fields)) draft.tilexes.put({ ...old, ...fields });
  settleRoom(draft, old.room);
}

/** Moves a Tilex's top left cell. Its shape keeps its form, and a hallway's path goes along. */
export function shiftTilex(draft: Draft, id: number, to: Cell): void {
  const tilex = getTilex(draft, id);
  const room = getRoom(draft, tilex.room);
  const motion = shiftMotion(gridOf(getLevel(draft, tilex.level).grid), tilex, to);
  if (room.path && mainTilex(draft, room) === tilex) {
    draft.rooms.put({ ...room, path: room.path.map((cell) => motion.cell(cell)) });
  }
  if (tilex.pattern === null) updateTilex(draft, id, { row: to.row, col: to.col });
  else setTilexRegion(draft, id, moveRegion(tilexRegion(draft, tilex), motion));
}

/** Hands a Tilex to another Room, on any Level. */
export function moveTilexToRoom(draft: Draft, id: number, roomId: number): void {
  const tilex = getTilex(draft, id);
  if (tilex.room === roomId) return;
  unlist(draft, tilex.room, new Set([id]));
  const room = getRoom(draft, roomId);
  const zOrder = tilex.zOrder === 0 && mainTilex(draft, room) ? Z_ORDER.paint : tilex.zOrder;
  draft.tilexes.put({ ...tilex, room: roomId, level: room.level, zOrder });
  draft.rooms.put({ ...room, tilexes: [...room.tilexes, id] });
  settleRoom(draft, roomId);
}

/** Puts a Room's Tilexes in the given order, back to front. The floor stays at the back. */
export function orderTilexes(draft: Draft, roomId: number, order: readonly number[]): void {
  const floor = mainTilex(draft, getRoom(draft, roomId));
  const above = order.filter((id) => id !== floor?.id);
  above.forEach((id, index) => updateTilex(draft, id, { zOrder: index + 1 }));
  draft.rooms.put({ ...getRoom(draft, roomId), tilexes: floor ? [floor.id, ...above] : above });
}

/** Frees the records alone, and returns the links that they held. */
export function freeTilexes(draft: Draft, ids: Iterable<number>): (number | null)[] {
  return Array.from(ids, (id) => {
    const tilex = getTilex(draft, id);
    if (tilex.pattern !== null) draft.releasePattern(tilex.pattern);
    draft.tilexes.remove(id);
    return linkOf(tilex.item);
  });
}

export function deleteTilexes(draft: Draft, ids: readonly number[]): void {
  const doomed = new Set(ids);
  for (const roomId of new Set(ids.map((id) => getTilex(draft, id).room))) {
    unlist(draft, roomId, doomed);
  }
  clearLoneLinks(draft, freeTilexes(draft, doomed));
}

function unlist(draft: Draft, roomId: number, ids: ReadonlySet<number>): void {
  const room = getRoom(draft, roomId);
  draft.rooms.put({ ...room, tilexes: room.tilexes.filter((id) => !ids.has(id)) });
  settleRoom(draft, roomId);
}

/** Follows any change to a Room's Tilexes: the Pattern is the truth, and a broken path goes. */
export function settleRoom(draft: Draft, roomId: number): void {
  draft.touch(roomId);
  const room = getRoom(draft, roomId);
  if (!room.path) return;
  const floor = floorRegion(draft, room);
  if (room.path.every((cell) => regionHas(floor, cell.row, cell.col))) return;
  draft.rooms.put({ ...room, path: null });
}
