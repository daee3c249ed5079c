import { middleCell, type Box, type Cell } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { clipRegion, regionCells, regionHas, type Region } from '../grid/region.ts';
import { cellNumber } from '../model/cell-numbers.ts';
import { linkOf } from '../model/items.ts';
import { floorRegion, getLevel, getRoom, levelBox, roomsOf } from '../model/lookup.ts';
import { describeDoor } from '../model/marks.ts';
import { MATERIALS } from '../model/materials.ts';
import { PLOT_FIELDS } from '../model/plot.ts';
import type { Game, Level, Room, Tilex } from '../model/records.ts';
import { allRecords } from '../model/table.ts';
import { capitalised, formatNumber } from '../model/words.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { isStairs, type Stairs } from '../plan/stairs-of.ts';
import {
  compassPoint,
  destination,
  indexExits,
  nearestRoom,
  wholeExits,
  type Exit,
} from './exits.ts';
import { plotLevel, referenceWriter } from './plot/references.ts';
import { mention, sortedByName } from './room-names.ts';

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
  /** A cell of the floor near its middle, for a pin. It counts from the area's corner, if any. */
  readonly cell: Cell;
  readonly description: string;
  /** Size, Danger, Plot, Creatures, Traps, Treasure, Keys, Stairs, Exits and Notes, without those that are empty. */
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

/**
 * A Level's room key as plain text. Doors, keys and stairs are read from the map as it is now. With
 * an `area` it has the rooms that reach into it, each telling of the whole map as before.
 */
export function roomKeyOf(game: Game, levelId: number, area: Box | null = null): RoomKey {
  const level = getLevel(game, levelId);
  const plan = new FloorPlan(game, levelId);
  const write = entryWriter(plan);
  const entries = keyedRooms(game, levelId).flatMap((room) => {
    if (!area) return [write(room)];
    const part = clipRegion(floorRegion(game, room), area);
    if (part.height === 0) return [];
    const { row, col } = innerCell(plan.grid, part);
    return [{ ...write(room), cell: { row: row - area.row, col: col - area.col } }];
  });
  return {
    title: game.name,
    levelName: level.name,
    notes: [level.notes, ...plotParagraphs(game, level)].filter(Boolean).join('\n\n'),
    entries: [...entries, ...noteEntries(plan, area ?? levelBox(level))],
  };
}

function plotParagraphs(game: Game, { id, plot }: Level): string[] {
  const withNames = referenceWriter(game, id);
  return PLOT_FIELDS.flatMap(([field, label]) => {
    const text = withNames(plot?.[field] ?? '');
    return text ? `${label}:${text.includes('\n') ? '\n' : ' '}${text}` : [];
  });
}

/** "30 × 20 ft.", across and then down. */
function describeSize({ distance, distanceUnit }: Level, { width, height }: Box): string {
  return `${formatNumber(width * distance)} × ${formatNumber(height * distance)} ${distanceUnit}.`;
}

/** An entry for each note on a cell of the area, in the order of the cells' numbers. */
function noteEntries(plan: FloorPlan, area: Box): RoomKeyEntry[] {
  return plan
    .tilexesIn(area, ({ item }) => item?.type === 'note')
    .toSorted((a, b) => a.col - b.col || a.row - b.row)
    .flatMap(({ item, room, row, col }) => {
      if (item?.type !== 'note') return [];
      const name = cellNumber(plan.level, { row, col });
      const terrain = plan.tilexesAt({ row, col }).findLast((tilex) => tilex.material)?.material;
      return {
        room,
        name,
        heading: item.title ? `${name}: ${item.title}` : name,
        cell: { row: row - area.row, col: col - area.col },
        description: item.text,
        details: terrain ? [{ label: 'Terrain', text: MATERIALS[terrain].title }] : [],
      };
    });
}

/** Indexes the Level once, and returns what writes the entry of any of its Rooms. */
export function entryWriter(plan: FloorPlan): (room: Room) => RoomKeyEntry {
  const { game } = plan;
  const holders = linkHolders(game);
  const exits = indexExits(plan);
  const withNames = referenceWriter(game, plan.level.id);
  const locks = nameLocks(plan, exits);

  const describeKey = (key: Tilex) => {
    const lock = locks.get(linkOf(key.item));
    return `${key.name || 'A key'}, ${lock ? `for ${lock}` : 'which opens no door'}.`;
  };
  const describeStairs = ({ id, item }: Stairs) => {
    if (item.entrance) return 'The way in.';
    const other = holders.get(item.link)?.find((tilex) => tilex.id !== id);
    return `${capitalised(item.direction)}${other ? ` to ${placeOf(plan, other)}` : ''}.`;
  };

  return (room) => {
    const floor = floorRegion(game, room);
    // An item may belong to an area, or to a Room that it has been moved out of.
    const isHere = (tilex: Tilex) =>
      tilex.item !== null && (plan.roomAt(tilex)?.id ?? tilex.room) === room.id;
    const items = plan.tilexesIn(floor, isHere);
    const keys = items.filter((tilex) => tilex.item?.type === 'key');
    const details = Object.entries({
      Size: room.key?.plot === undefined ? '' : describeSize(plan.level, floor),
      Danger: room.key?.danger ?? '',
      Plot: withNames(room.key?.plot ?? ''),
      Creatures: withNames(room.key?.creatures ?? ''),
      Traps: withNames(room.key?.traps ?? ''),
      Treasure: withNames(room.key?.treasure ?? ''),
      Keys: keys.map(describeKey).join(' '),
      Stairs: items.filter(isStairs).map(describeStairs).join(' '),
      Exits: describeExits(plan, exits.get(room.id) ?? [], holders),
      Notes: room.notes,
    });
    return {
      room: room.id,
      name: room.name,
      heading: [room.name, room.key?.purpose].filter(Boolean).join(': ') || capitalised(room.kind),
      cell: innerCell(plan.grid, floor),
      description: withNames(room.key?.description ?? ''),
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

/** "B0", "C0 on Level 2", or "the hallway outside B0, at row 4, column 9". */
function placeOf(plan: FloorPlan, tilex: Tilex): string {
  const { game } = plan;
  const level = getLevel(game, tilex.level);
  const isNear = level.id === plan.level.id;
  const covers = (room: Room) => regionHas(floorRegion(game, room), tilex.row, tilex.col);
  const own = getRoom(game, tilex.room);
  const room = isNear
    ? plan.roomAt(tilex)
    : covers(own)
      ? own
      : roomsOf(game, level).findLast(covers);
  const onLevel = isNear ? '' : ` on ${level.name}`;
  if (room?.name) return mention(room) + onLevel;
  const outside = isNear && room?.kind === 'hallway' ? nearestRoom(plan, tilex) : null;
  const what = outside?.name
    ? `the hallway outside ${mention(outside)},`
    : `the ${room?.kind ?? 'cell'}`;
  return `${what} at row ${tilex.row}, column ${tilex.col}${onLevel}`;
}

/** For each link on a door of the game, the words that name that door. */
function nameLocks(plan: FloorPlan, exits: ReadonlyMap<number, readonly Exit[]>) {
  const locks = new Map<number | null, string>();
  for (const level of allRecords(plan.game.levels)) {
    for (const mark of level.marks) {
      if (mark.kind !== 'door' || mark.door.link === null) continue;
      const onLevel = level.id === plan.level.id ? '' : ` on ${level.name}`;
      const name = `the ${mark.door.kind} at row ${mark.row}, column ${mark.col}${onLevel}`;
      locks.set(mark.door.link, name);
    }
  }
  for (const exit of [...exits.values()].flat()) {
    const room = plan.roomAt(exit.near);
    if (!exit.door || exit.door.link === null || room?.kind !== 'room' || !room.name) continue;
    locks.set(
      exit.door.link,
      `the ${compassPoint(plan.grid, exit)} ${exit.door.kind} of ${mention(room)}`,
    );
  }
  return locks;
}

/** A sentence for each door, and one for each gap, however wide. */
function describeExits(plan: FloorPlan, exits: readonly Exit[], holders: Holders): string {
  const doorsFirst = wholeExits(plan, exits).toSorted((a, b) => Number(!a.door) - Number(!b.door));
  const hasPlot = Boolean(plotLevel(plan.game, plan.level.id));
  const sentences = doorsFirst.map((exit) => {
    const { door } = exit;
    const goal = destination(plan, exit);
    const key = door && holders.get(door.link)?.[0];
    const asides = [key && `key in ${placeOf(plan, key)}`, door?.notes].filter(Boolean).join('; ');
    // A door may stand at the hallway's far end, so this is no opening into that room.
    const gap = hasPlot && plan.roomAt(exit.far)?.kind === 'hallway' ? 'passage' : 'opening';
    const what = `${door ? describeDoor(door) : gap}${goal && ` to ${goal}`}`;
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
