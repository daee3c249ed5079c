import { edgeCells } from '../../grid/edge.ts';
import { gridOf } from '../../grid/grid.ts';
import { isEmptyRegion, regionHas, trimRegion, subtract, type Region } from '../../grid/region.ts';
import { floodRegion } from '../../grid/shapes.ts';
import type { Draft } from '../draft.ts';
import { floorRegion, getLevel, getRoom, getTilex, roomsOf, type Tables } from '../lookup.ts';
import type { EdgeMark } from '../marks.ts';
import type { Room } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { copyNamer } from '../words.ts';
import { isWhole, type Piece } from './fragments/fragment.ts';
import { addPieces, clearBeneath, tilexFrom } from './fragments/lay.ts';
import { fragmentOfRoom, partsInside } from './fragments/take.ts';
import { deleteMarks, isProtectedMark, liftMarks, setMarks } from './marks.ts';
import { extendFloor, removeCells } from './paint.ts';
import { addRoom, deleteRooms, updateRoom } from './rooms.ts';
import { addTilex, moveTilexToRoom } from './tilexes.ts';

/** Gives pieces to another Room where they lie. Items keep their numbers and links. */
function handOver(draft: Draft, pieces: readonly Piece[], roomId: number): void {
  const keepsNumber = (piece: Piece) => piece.tilex.item !== null && isWhole(draft, piece);
  const cut = pieces.filter((piece) => !keepsNumber(piece));
  for (const { tilex } of pieces.filter(keepsNumber)) moveTilexToRoom(draft, tilex.id, roomId);
  for (const { tilex, region } of cut) removeCells(draft, getTilex(draft, tilex.id), region);
  clearBeneath(draft, roomId, cut);
  addPieces(draft, roomId, cut);
}

function handOverMarks(draft: Draft, to: Room, matches: (mark: EdgeMark) => boolean): void {
  const marks = liftMarks(draft, to.level, matches).map((mark) => ({ ...mark, room: to.id }));
  setMarks(draft, to.level, marks);
}

function sidesOn(draft: Draft, levelId: number, floor: Region) {
  const grid = gridOf(getLevel(draft, levelId).grid);
  return (mark: EdgeMark) =>
    edgeCells(grid, mark).filter(({ row, col }) => regionHas(floor, row, col)).length;
}

function joined(first: string, second: string, between = '\n\n'): string {
  return [...new Set([first, second])].filter(Boolean).join(between);
}

function joinedKeys(first: Room['key'], second: Room['key']): Room['key'] {
  if (!first || !second) return first ?? second;
  return {
    purpose: joined(first.purpose, second.purpose, '; '),
    description: joined(first.description, second.description),
    creatures: joined(first.creatures, second.creatures),
    traps: joined(first.traps, second.traps),
    treasure: joined(first.treasure, second.treasure),
    ...((first.plot ?? second.plot) !== undefined && {
      plot: joined(first.plot ?? '', second.plot ?? ''),
      danger: joined(first.danger ?? '', second.danger ?? '', '; '),
      parts: joined(first.parts ?? '', second.parts ?? '', ' '),
    }),
  };
}

/** Where both give one name different values, the second's is kept under a numbered name. */
function joinedProperties(first: Room['properties'], second: Room['properties']) {
  const known = new Set(first.map((property) => JSON.stringify(property)));
  const freeName = copyNamer(first.map(({ name }) => name));
  const added = second.filter((property) => !known.has(JSON.stringify(property)));
  return first.concat(added.map((property) => ({ ...property, name: freeName(property.name) })));
}

/** Makes other Rooms part of one. The doors between them go, and all that they say is kept. */
export function mergeRooms(draft: Draft, keeperId: number, otherIds: readonly number[]): void {
  for (const id of otherIds) {
    const [keeper, other] = [getRoom(draft, keeperId), getRoom(draft, id)];
    const floor = floorRegion(draft, other);
    const onKeeper = sidesOn(draft, keeper.level, floorRegion(draft, keeper));
    const onOther = sidesOn(draft, keeper.level, floor);
    const isBetween = (mark: EdgeMark) => onOther(mark) === 1 && onKeeper(mark) === 1;
    deleteMarks(draft, keeper.level, (mark) => isBetween(mark) && !isProtectedMark(draft, mark));
    extendFloor(draft, keeperId, floor);
    const own = fragmentOfRoom(draft, other).parts.find(({ room }) => room.id === id);
    handOver(draft, own?.pieces ?? [], keeperId);
    handOverMarks(draft, keeper, (mark) => mark.room === id);
    updateRoom(draft, keeperId, {
      notes: joined(keeper.notes, other.notes),
      key: joinedKeys(keeper.key, other.key),
      path: null,
      properties: joinedProperties(keeper.properties, other.properties),
    });
  }
  deleteRooms(draft, otherIds);
}

/** Makes the part of a Room's floor on some cells a Room of its own, and returns its number. */
export function splitRoom(draft: Draft, id: number, cells: Region): number {
  const room = getRoom(draft, id);
  const rest = subtract(floorRegion(draft, room), cells);
  const [part] = partsInside(draft, [room], cells);
  if (!part?.floor || isEmptyRegion(rest)) {
    throw new Refusal('To split a room, select some of its floor, but not all.');
  }
  const names = roomsOf(draft, getLevel(draft, room.level)).map(({ name }) => name);
  const { kind, wallStyle, wallMaterial, opacity, offset, tint } = room;
  const walls = { wallStyle, ...(wallMaterial && { wallMaterial }) };
  const name = copyNamer(names)(room.name);
  const added = addRoom(draft, room.level, { kind, ...walls, opacity, offset, tint, name });
  addTilex(draft, added.id, tilexFrom(part.floor));
  removeCells(draft, part.floor.tilex, part.floor.region);
  handOver(draft, part.pieces, added.id);
  const onAdded = sidesOn(draft, room.level, part.floor.region);
  const onRest = sidesOn(draft, room.level, rest);
  handOverMarks(draft, added, (mark) => mark.room === id && onAdded(mark) > onRest(mark));
  return added.id;
}

/** The connected stretches of a Room's floor, from the top. */
export function floorIslands(game: Tables, room: Room): Region[] {
  const grid = gridOf(getLevel(game, room.level).grid);
  const islands: Region[] = [];
  let rest = trimRegion(floorRegion(game, room));
  while (rest.height > 0) {
    const within = rest;
    const start = { row: within.row, col: within.col + within.rows[0]![0]! };
    islands.push(
      floodRegion(grid, within, start, (_row, _col, _side, row, col) =>
        regionHas(within, row, col),
      ),
    );
    rest = subtract(within, islands.at(-1)!);
  }
  return islands;
}

/** Makes each separate stretch of a Room's floor, after the first, a Room of its own. */
export function splitIntoIslands(draft: Draft, id: number): void {
  for (const island of floorIslands(draft, getRoom(draft, id)).slice(1)) {
    splitRoom(draft, id, island);
  }
}
