import { middleCell, type Cell } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { regionCells, regionHas, type Region } from '../grid/region.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { linkOf } from '../model/items.ts';
import { floorRegion, getLevel, getRoom, roomsOf, tilexesOf } from '../model/lookup.ts';
import { describeDoor } from '../model/marks.ts';
import type { Game, Room, Tilex } from '../model/records.ts';
import { allRecords } from '../model/table.ts';
import { capitalised } from '../model/words.ts';
import { compassPoint, destination, indexExits, type Exit } from './exits.ts';
import { sortedByName } from './room-names.ts';

export interface RoomKey {
  /** The game's name. */
  readonly title: string;
  readonly levelName: string;
  readonly notes: string;
  readonly entries: readonly RoomKeyEntry[];
}

export interface RoomKeyEntry {
  readonly room: number;
  readonly name: string;
  /** The name and the purpose: "B0: Guardroom". */
  readonly heading: string;
  /** A cell of the floor near its middle, for a pin. */
  readonly cell: Cell;
  readonly description: string;
  /** Creatures, Traps, Treasure, Keys, Stairs, Exits and Notes, without those that are empty. */
  readonly details: readonly { readonly label: string; readonly text: string }[];
}

/** The Rooms that have an entry: every room, and each hallway with something to say. */
export function keyedRooms(game: Game, levelId: number): Room[] {
  const isKeyed = (room: Room) =>
    room.kind === 'room'
      ? room.name !== '' || hasText(room)
      : room.kind === 'hallway' && hasText(room);
  const rooms = roomsOf(game, getLevel(game, levelId)).filter(
    (room) => !room.hidden && isKeyed(room) && floorRegion(game, room).height > 0,
  );
  return sortedByName(rooms, (room) => room.name);
}

function hasText(room: Room): boolean {
  return room.notes !== '' || Object.values(room.key ?? {}).some(Boolean);
}

/** A Level's room key as plain text. Doors, keys and stairs are read from the map as it is now. */
export function roomKeyOf(game: Game, levelId: number): RoomKey {
  const level = getLevel(game, levelId);
  const entries = keyedRooms(game, levelId).map(entryWriter(new FloorPlan(game, levelId)));
  return { title: game.name, levelName: level.name, notes: level.notes, entries };
}

/** Indexes the Level once, and returns what writes the entry of any of its Rooms. */
export function entryWriter(plan: FloorPlan): (room: Room) => RoomKeyEntry {
  const { game } = plan;
  const holders = linkHolders(game);
  const exits = indexExits(plan);
  const locks = nameLocks(plan, exits);

  const describeKey = (key: Tilex) => {
    const lock = locks.get(linkOf(key.item));
    return `${key.name || 'A key'}${lock ? `, for ${lock}` : ''}.`;
  };
  const describeStairs = ({ id, item }: Tilex) => {
    if (item?.type !== 'stairs') return '';
    if (item.entrance) return 'The way in.';
    const other = holders.get(item.link)?.find((tilex) => tilex.id !== id);
    const goal =
      other && `${getRoom(game, other.room).name} on ${getLevel(game, other.level).name}`;
    return `${capitalised(item.direction)}${goal ? ` to ${goal}` : ''}.`;
  };

  return (room) => {
    const tilexes = tilexesOf(game, room);
    const keys = tilexes.filter((tilex) => tilex.item?.type === 'key');
    const details = Object.entries({
      Creatures: room.key?.creatures ?? '',
      Traps: room.key?.traps ?? '',
      Treasure: room.key?.treasure ?? '',
      Keys: keys.map(describeKey).join(' '),
      Stairs: tilexes.map(describeStairs).filter(Boolean).join(' '),
      Exits: describeExits(plan, exits.get(room.id) ?? [], holders),
      Notes: room.notes,
    });
    return {
      room: room.id,
      name: room.name,
      heading: [room.name, room.key?.purpose].filter(Boolean).join(': ') || capitalised(room.kind),
      cell: innerCell(plan.grid, floorRegion(game, room)),
      description: room.key?.description ?? '',
      details: details.filter(([, text]) => text).map(([label, text]) => ({ label, text })),
    };
  };
}

type Holders = ReadonlyMap<number | null, readonly Tilex[]>;

function linkHolders(game: Game): Holders {
  const holders = new Map<number | null, Tilex[]>();
  for (const tilex of allRecords(game.tilexes)) {
    const link = linkOf(tilex.item);
    if (link !== null) holders.set(link, [...(holders.get(link) ?? []), tilex]);
  }
  return holders;
}

/** For each link on a door, the words that name that door. */
function nameLocks(plan: FloorPlan, exits: ReadonlyMap<number, readonly Exit[]>) {
  const locks = new Map<number | null, string>();
  for (const exit of [...exits.values()].flat()) {
    const room = plan.roomAt(exit.near);
    if (!exit.door || exit.door.link === null || room?.kind !== 'room' || !room.name) continue;
    locks.set(
      exit.door.link,
      `the ${compassPoint(plan.grid, exit)} ${exit.door.kind} of ${room.name}`,
    );
  }
  return locks;
}

/** A sentence for each door, and one for each gap, however wide. */
function describeExits(plan: FloorPlan, exits: readonly Exit[], holders: Holders): string {
  const beyond = ({ far }: Exit) => plan.ownerAt(far.row, far.col);
  const gaps = new Map(exits.filter((exit) => !exit.door).map((exit) => [beyond(exit), exit]));
  const sentences = [...exits.filter((exit) => exit.door), ...gaps.values()].map((exit) => {
    const { door } = exit;
    const goal = destination(plan, exit);
    const key = door && holders.get(door.link)?.[0];
    const keyPlace = key && `key in ${getRoom(plan.game, key.room).name || 'a hallway'}`;
    const asides = [keyPlace, door?.notes].filter(Boolean).join('; ');
    const what = `${door ? describeDoor(door) : 'opening'}${goal && ` to ${goal}`}`;
    return `${capitalised(compassPoint(plan.grid, exit))}: ${what}${asides && ` (${asides})`}.`;
  });
  return sentences.join(' ');
}

/** The cell of a region that is nearest to the middle of its box. */
function innerCell(grid: Grid, region: Region): Cell {
  const middle = middleCell(region);
  if (regionHas(region, middle.row, middle.col)) return middle;
  const nearer = (best: Cell, cell: Cell) =>
    grid.distance(cell, middle) < grid.distance(best, middle) ? cell : best;
  const cells = regionCells(region);
  return cells.reduce(nearer, cells[0] ?? middle);
}
