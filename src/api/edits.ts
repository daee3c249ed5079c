// What a user's own Randomizer changes a Game with. Each returns the next Game.
import * as v from 'valibot';
import { unusedNames } from '../dungeon/room-names.ts';
import type { Cell } from '../grid/cell.ts';
import { edgeBetween } from '../grid/edge.ts';
import { gridOf } from '../grid/grid.ts';
import {
  cellRegion,
  intersect,
  regionCells,
  regionFromCells,
  regionsOverlap,
  type Region,
} from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { deleteMarks, keyOfEdge, setMarks } from '../model/edits/marks.ts';
import * as rooms from '../model/edits/rooms.ts';
import { floorRegion, getLevel, roomsOf } from '../model/lookup.ts';
import type { Door } from '../model/marks.ts';
import type { Game, Level, Room } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import {
  cell,
  check,
  checkedGame,
  checkLevelId,
  filledListOf,
  listOf,
  optionsOf,
  text,
  trust,
  whole,
} from './arguments.ts';
import { doorSchema } from './doors.ts';

export interface SpaceOptions {
  /** By default a room takes the first unused of A0, B0 …, and a hallway has none. */
  readonly name?: string;
}

/** Digs a room out of the rock. Its walls follow by themselves. */
export function addRoom(
  game: Game,
  levelId: number,
  cells: readonly Cell[],
  options: SpaceOptions = {},
): Game {
  return addSpace('room', checkedGame(game), levelId, cells, options);
}

/**
 * Digs a hallway, which is open to any other that it meets. If each cell is next to the one
 * before, they are its path.
 */
export function addHallway(
  game: Game,
  levelId: number,
  cells: readonly Cell[],
  options: SpaceOptions = {},
): Game {
  return addSpace('hallway', checkedGame(game), levelId, cells, options);
}

function addSpace(
  kind: 'room' | 'hallway',
  game: Game,
  levelId: number,
  cells: readonly Cell[],
  options: SpaceOptions,
): Game {
  checkLevelId(game, levelId);
  const level = getLevel(game, levelId);
  const inside = v.object(
    { row: whole(0, level.height - 1), col: whole(0, level.width - 1) },
    cell.message,
  );
  check('cells', filledListOf(inside), cells);
  check('options', optionsOf({ name: text }), options);
  const floor = regionFromCells(cells);
  const owner = ownerOf(game, level, floor);
  if (owner) {
    const [shared] = regionCells(intersect(floor, floorRegion(game, owner)));
    throw new Refusal(
      `The cell at ${placeOf(shared!)} is already floor of ${owner.name || `a ${owner.kind}`}.`,
    );
  }
  const name = options.name ?? (kind === 'room' ? unusedNames(game)() : '');
  const path = kind === 'hallway' ? pathAlong(level, cells) : null;
  const backmost = roomsOf(game, level).findIndex((room) => room.kind !== 'area');
  return trust(
    edit(game, (draft) => {
      const { id } = rooms.addRoom(draft, levelId, { kind, name, floor, path });
      // A map lists its spaces from the front, so this one comes last.
      if (backmost >= 0) rooms.reorderRoom(draft, id, backmost);
    }),
  );
}

function pathAlong(level: Level, cells: readonly Cell[]): Cell[] | null {
  const grid = gridOf(level.grid);
  const isWalk = cells.every((next, at) => at === 0 || edgeBetween(grid, cells[at - 1]!, next));
  return isWalk ? cells.map(({ row, col }) => ({ row, col })) : null;
}

/** Puts a door between two neighbouring cells, in place of what was there. Null takes a door away. */
export function setDoor(
  game: Game,
  levelId: number,
  cells: readonly [Cell, Cell],
  door: Door | null,
): Game {
  const valid = checkedGame(game);
  checkLevelId(valid, levelId);
  check('cells', v.pipe(listOf(cell), v.length(2, 'a list of two cells')), cells);
  check('door', v.nullable(doorSchema), door);
  const level = getLevel(valid, levelId);
  const edge = edgeBetween(gridOf(level.grid), ...cells);
  const both = `The cells at ${cells.map(placeOf).join(' and ')}`;
  if (!edge) throw new Refusal(`${both} are not neighbours.`);
  if (!door) {
    const isHere = (mark: Level['marks'][number]) =>
      mark.kind === 'door' && keyOfEdge(mark) === keyOfEdge(edge);
    return trust(edit(valid, (draft) => deleteMarks(draft, levelId, isHere)));
  }

  const sides = cells.map((each) => ownerOf(valid, level, cellRegion(each)));
  const owner = sides.find((side) => side?.kind === 'room') ?? sides.find(Boolean);
  if (!owner) throw new Refusal(`${both} are both rock, and a door needs floor on one side.`);
  if (door.link !== null && door.link >= valid.nextLink) {
    throw new Refusal(`door.link is ${door.link}, which is not a link of this game.`);
  }
  const mark = { kind: 'door', door: { ...door }, ...edge, room: owner.id } as const;
  return trust(edit(valid, (draft) => setMarks(draft, levelId, [mark])));
}

/** The front Room with floor in a region. */
function ownerOf(game: Game, level: Level, region: Region): Room | undefined {
  return roomsOf(game, level).findLast((room) => regionsOverlap(floorRegion(game, room), region));
}

function placeOf({ row, col }: Cell): string {
  return `row ${row}, column ${col}`;
}
