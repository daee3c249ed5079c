import type { Box } from '../grid/cell.ts';
import { boxRegion, NOWHERE, placePattern, type Region } from '../grid/region.ts';
import type { EdgeMark } from './marks.ts';
import type { Game, Level, PatternRecord, Picture, Room, Tilex } from './records.ts';
import type { Records } from './table.ts';

/** A Game or a Draft: everything here reads either. */
export interface Tables {
  readonly levels: Records<Level>;
  readonly rooms: Records<Room>;
  readonly tilexes: Records<Tilex>;
  readonly patterns: Records<PatternRecord>;
}

function recordOf<T>(table: Records<T>, id: number, noun: string): T {
  const record = table.records[id];
  if (!record) throw new RangeError(`There is no ${noun} ${id}.`);
  return record;
}

export const getLevel = (game: Tables, id: number): Level => recordOf(game.levels, id, 'Level');
export const getRoom = (game: Tables, id: number): Room => recordOf(game.rooms, id, 'Room');
export const getTilex = (game: Tables, id: number): Tilex => recordOf(game.tilexes, id, 'Tilex');
export const getPattern = (game: Tables, id: number): PatternRecord =>
  recordOf(game.patterns, id, 'Pattern');

export function levelsOf(game: Game): Level[] {
  return game.levelOrder.map((id) => getLevel(game, id));
}

/** Back to front. */
export function roomsOf(game: Tables, level: Level): Room[] {
  return level.rooms.map((id) => getRoom(game, id));
}

/** The Rooms of each Level in turn. */
export function roomsOfLevels(game: Tables, levels: readonly Level[]): Room[] {
  const rooms: Room[] = [];
  for (const level of levels) for (const id of level.rooms) rooms.push(getRoom(game, id));
  return rooms;
}

export function tilexesOf(game: Tables, room: Room): Tilex[] {
  return room.tilexes.map((id) => getTilex(game, id));
}

export function levelTilexes(game: Tables, level: Level): Tilex[] {
  const tilexes: Tilex[] = [];
  for (const room of roomsOf(game, level)) {
    for (const id of room.tilexes) tilexes.push(getTilex(game, id));
  }
  return tilexes;
}

export function levelBox(level: Level): Box {
  return { row: 0, col: 0, height: level.height, width: level.width };
}

export function tilexRegion(game: Tables, tilex: Tilex): Region {
  if (tilex.pattern === null) return boxRegion(tilex);
  return placePattern(getPattern(game, tilex.pattern), tilex);
}

/** The Tilex that is the Room's floor: the first at zOrder 0 that is not an item. */
export function mainTilex(game: Tables, room: Room): Tilex | null {
  if (room.kind === 'area') return null;
  for (const id of room.tilexes) {
    const tilex = getTilex(game, id);
    if (tilex.zOrder === 0 && !tilex.item) return tilex;
  }
  return null;
}

export function floorRegion(game: Tables, room: Room): Region {
  const floor = mainTilex(game, room);
  return floor ? tilexRegion(game, floor) : NOWHERE;
}

export const isEditable = (room: Room): boolean => !room.locked && !room.hidden;

export function isMarkHidden(game: Tables, { room }: EdgeMark): boolean {
  return room !== null && getRoom(game, room).hidden;
}

export function findPicture(game: Pick<Game, 'pictures'>, fileName: string): Picture | undefined {
  return game.pictures.find((picture) => picture.fileName === fileName);
}

/** The Level to show first: the one with the entrance, or else the top one. */
export function startingLevel(game: Game): number {
  const entrance = game.tilexes.records.find(
    (tilex) => tilex?.item?.type === 'stairs' && tilex.item.entrance,
  );
  return entrance?.level ?? game.levelOrder[0]!;
}
