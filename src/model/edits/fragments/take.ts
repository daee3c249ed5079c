import { boxContains, boxesOverlap, middleCell, type Cell } from '../../../grid/cell.ts';
import { edgeCells } from '../../../grid/edge.ts';
import { gridOf } from '../../../grid/grid.ts';
import {
  cellRegion,
  intersect,
  isEmptyRegion,
  NOWHERE,
  regionHas,
  subtract,
  unite,
  uniteAll,
  type Region,
} from '../../../grid/region.ts';
import {
  floorRegion,
  getLevel,
  getRoom,
  isEditable,
  levelBox,
  mainTilex,
  roomsOf,
  tilexesOf,
  tilexRegion,
  type Tables,
} from '../../lookup.ts';
import type { EdgeMark } from '../../marks.ts';
import type { Game, Level, Room, Tilex } from '../../records.ts';
import { isSolid, piecesOf, type Fragment, type Part, type Piece } from './fragment.ts';

const has = (region: Region, { row, col }: Cell) => regionHas(region, row, col);

/** An item counts as inside if its middle is. */
function pieceInside(game: Tables, tilex: Tilex, cells: Region): Piece | null {
  if (!boxesOverlap(tilex, cells)) return null;
  const whole = tilexRegion(game, tilex);
  if (isSolid(tilex)) return has(cells, middleCell(tilex)) ? { tilex, region: whole } : null;
  const region = intersect(whole, cells);
  return isEmptyRegion(region) ? null : { tilex, region };
}

function partOf(game: Tables, room: Room, take: (tilex: Tilex) => Piece | null): Part[] {
  const main = mainTilex(game, room);
  const all = tilexesOf(game, room).flatMap((tilex) => take(tilex) ?? []);
  const floor = all.find((piece) => piece.tilex === main) ?? null;
  return all.length > 0 ? [{ room, floor, pieces: all.filter((piece) => piece !== floor) }] : [];
}

/** All of a Room, or nothing if it is empty. */
export function wholePart(game: Tables, room: Room): Part[] {
  return partOf(game, room, (tilex) => ({ tilex, region: tilexRegion(game, tilex) }));
}

/** What some Rooms have on some cells. A hidden Tilex goes only with all of its Room's floor. */
export function partsInside(game: Tables, rooms: readonly Room[], cells: Region): Part[] {
  return rooms.flatMap((room) => {
    const takesFloor = () =>
      room.kind !== 'area' && isEmptyRegion(subtract(floorRegion(game, room), cells));
    return partOf(game, room, (tilex) =>
      tilex.hidden && !takesFloor() ? null : pieceInside(game, tilex, cells),
    );
  });
}

function assemble(
  game: Pick<Game, 'pictures'>,
  { grid }: Level,
  contents: Pick<Fragment, 'cells' | 'parts' | 'marks'>,
): Fragment {
  const used = new Set(contents.parts.flatMap(piecesOf).map(({ tilex }) => tilex.picture));
  const pictures = game.pictures.filter(({ fileName }) => used.has(fileName));
  return { ...contents, grid, pictures };
}

/**
 * Cells that lie inside one Room stand for what is on its floor: moving a table should not leave
 * a hole. Returns null if they reach beyond one floor, or are the whole of it.
 */
function furnishings(game: Tables, parts: readonly Part[], cells: Region): Part[] | null {
  const at = parts.findLastIndex((part) => part.floor);
  const host = parts[at];
  if (!host) return null;
  const floor = floorRegion(game, host.room);
  if (!isEmptyRegion(subtract(cells, floor)) || isEmptyRegion(subtract(floor, cells))) return null;
  return [{ ...host, floor: null }, ...parts.slice(at + 1)].filter((part) => part.pieces.length);
}

/**
 * The neighbours' marks in the walls of these floors, as marks of the floors' own Rooms: a door
 * between two rooms goes with either. A hallway leaves the rooms their doors.
 */
function sharedMarks(
  game: Tables,
  level: Level,
  parts: readonly Part[],
  marks: readonly EdgeMark[],
): EdgeMark[] {
  const grid = gridOf(level.grid);
  return marks.flatMap((mark) => {
    const owner = mark.room === null ? null : getRoom(game, mark.room);
    if (!owner || owner.hidden || owner.kind === 'area') return [];
    const sides = edgeCells(grid, mark);
    const taker = parts.find(
      ({ room, floor }) =>
        floor &&
        room !== owner &&
        (room.kind === 'room' || owner.kind === 'hallway') &&
        sides.some((cell) => has(floor.region, cell)),
    );
    if (!taker) return [];
    // A locked Room keeps its door, and so the key to it.
    const staying = owner.locked && mark.kind === 'door' && { door: { ...mark.door, link: null } };
    return [{ ...mark, ...staying, room: taker.room.id }];
  });
}

/** What is on some cells of a Level, in the Rooms that are neither locked nor hidden. */
export function fragmentIn(
  game: Tables & Pick<Game, 'pictures'>,
  level: Level,
  cells: Region,
  onlyRoom: number | null = null,
): Fragment {
  const grid = gridOf(level.grid);
  const gives = (room: Room) => isEditable(room) && (onlyRoom === null || room.id === onlyRoom);
  const parts = partsInside(game, roomsOf(game, level).filter(gives), cells);
  const sidesInside = (mark: EdgeMark) => edgeCells(grid, mark).filter((cell) => has(cells, cell));
  const touching = level.marks.filter((mark) => sidesInside(mark).length > 0);
  const near = touching.filter((mark) =>
    mark.room === null ? onlyRoom === null : gives(getRoom(game, mark.room)),
  );

  const furniture = furnishings(game, parts, cells);
  const inner = new Set(near.filter((mark) => sidesInside(mark).length === 2));
  if (furniture && furniture.length + inner.size > 0) {
    return assemble(game, level, { cells, parts: furniture, marks: [...inner] });
  }
  // A mark on the outline goes with its Room's floor.
  const floors = new Map(parts.map(({ room, floor }) => [room.id, floor?.region ?? NOWHERE]));
  const marks = near.filter(
    (mark) =>
      inner.has(mark) ||
      mark.room === null ||
      getRoom(game, mark.room).kind === 'area' ||
      has(floors.get(mark.room) ?? NOWHERE, sidesInside(mark)[0]!),
  );
  const taken = new Set(marks);
  const others = touching.filter((mark) => !taken.has(mark));
  return assemble(game, level, {
    cells,
    parts,
    marks: [...marks, ...sharedMarks(game, level, parts, others)],
  });
}

/** A whole Room with its marks, and the items of any area that stand on its floor. */
export function fragmentOfRoom(game: Tables & Pick<Game, 'pictures'>, room: Room): Fragment {
  const level = getLevel(game, room.level);
  const floor = floorRegion(game, room);
  const areasInFront = roomsOf(game, level)
    .slice(level.rooms.indexOf(room.id) + 1)
    .filter((other) => other.kind === 'area' && isEditable(other));
  const parts = [
    ...wholePart(game, room),
    ...areasInFront.flatMap((area) =>
      partOf(game, area, (tilex) => (isSolid(tilex) ? pieceInside(game, tilex, floor) : null)),
    ),
  ];
  const sidesOf = (mark: EdgeMark) => edgeCells(gridOf(level.grid), mark);
  const own = level.marks.filter((mark) =>
    mark.room === null ? sidesOf(mark).some((cell) => has(floor, cell)) : mark.room === room.id,
  );
  const marks = [...own, ...sharedMarks(game, level, parts, level.marks)];
  let cells = uniteAll(parts.flatMap(piecesOf).map((piece) => piece.region));
  for (const [near, far] of marks.map(sidesOf)) {
    if (has(cells, near) || has(cells, far)) continue;
    cells = unite(cells, cellRegion(boxContains(levelBox(level), near.row, near.col) ? near : far));
  }
  return assemble(game, level, { cells, parts, marks });
}

/** One paint or item. A floor stands for its whole Room. */
export function fragmentOfTilex(game: Tables & Pick<Game, 'pictures'>, tilex: Tilex): Fragment {
  const room = getRoom(game, tilex.room);
  if (mainTilex(game, room) === tilex) return fragmentOfRoom(game, room);
  const cells = tilexRegion(game, tilex);
  const parts = [{ room, floor: null, pieces: [{ tilex, region: cells }] }];
  return assemble(game, getLevel(game, room.level), { cells, parts, marks: [] });
}
