import { middleCell, type Cell } from '../grid/cell.ts';
import { edgeCells } from '../grid/edge.ts';
import type { Grid } from '../grid/grid.ts';
import { regionCells, regionHas, type Region } from '../grid/region.ts';
import { markLink } from '../model/edits/links.ts';
import { FloorPlan } from '../model/floor-plan.ts';
import { linkOf } from '../model/items.ts';
import { floorRegion, getLevel, getRoom, roomsOf, tilexesOf } from '../model/lookup.ts';
import { describeDoor, type Door } from '../model/marks.ts';
import type { Game, Room, Tilex } from '../model/records.ts';
import { allRecords } from '../model/table.ts';
import { capitalised } from '../model/words.ts';
import { compareRoomNames } from './room-names.ts';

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
  /** Creatures, Traps, Treasure, Keys, Stairs, Doors and Notes, without those that are empty. */
  readonly details: readonly { readonly label: string; readonly text: string }[];
}

/** The Rooms that have an entry: every room, and each hallway with something to say. */
export function keyedRooms(game: Game, levelId: number): Room[] {
  const isKeyed = (room: Room) =>
    room.kind === 'room'
      ? room.name !== '' || hasText(room)
      : room.kind === 'hallway' && hasText(room);
  return roomsOf(game, getLevel(game, levelId))
    .filter((room) => !room.hidden && isKeyed(room) && floorRegion(game, room).height > 0)
    .toSorted((a, b) => compareRoomNames(a.name, b.name));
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
  const { exits, locks } = indexDoors(plan, holders);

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
      Doors: (exits.get(room.id) ?? []).join(' '),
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

/** Sentences for each Room's doors, and for each link the words that name its door. */
function indexDoors(plan: FloorPlan, holders: Holders) {
  const exits = new Map<number, string[]>();
  const locks = new Map<number | null, string>();
  for (const mark of plan.level.marks) {
    if (mark.kind !== 'door') continue;
    const [a, b] = edgeCells(plan.grid, mark);
    const key = holders.get(mark.door.link)?.[0];
    const keyRoom = key && getRoom(plan.game, key.room).name;
    for (const [near, far] of [[a, b] as const, [b, a] as const]) {
      const room = plan.roomAt(near);
      if (!room) continue;
      const way = compassPoint(plan.grid, near, far);
      const exit = describeExit(way, mark.door, plan.roomAt(far), keyRoom);
      exits.set(room.id, [...(exits.get(room.id) ?? []), exit]);
      if (markLink(mark) === null || room.kind !== 'room' || !room.name) continue;
      locks.set(markLink(mark), `the ${way} ${mark.door.kind} of ${room.name}`);
    }
  }
  return { exits, locks };
}

function describeExit(way: string, door: Door, beyond: Room | null, keyRoom?: string): string {
  const goal = beyond?.kind === 'room' && beyond.name ? ` to ${beyond.name}` : '';
  const asides = [keyRoom && `key in ${keyRoom}`, door.notes].filter(Boolean).join('; ');
  return `${capitalised(way)}: ${describeDoor(door)}${goal}${asides && ` (${asides})`}.`;
}

function compassPoint(grid: Grid, from: Cell, to: Cell): string {
  const [start, end] = [grid.centre(from), grid.centre(to)];
  const word = (change: number, less: string, more: string) =>
    Math.abs(change) < 0.01 ? [] : [change < 0 ? less : more];
  const words = [word(end.y - start.y, 'north', 'south'), word(end.x - start.x, 'west', 'east')];
  return words.flat().join('-');
}

/** The cell of a region that is nearest to the middle of its box. */
export function innerCell(grid: Grid, region: Region): Cell {
  const middle = middleCell(region);
  if (regionHas(region, middle.row, middle.col)) return middle;
  const nearer = (best: Cell, cell: Cell) =>
    grid.distance(cell, middle) < grid.distance(best, middle) ? cell : best;
  const cells = regionCells(region);
  return cells.reduce(nearer, cells[0] ?? middle);
}
