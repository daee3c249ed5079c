import type { Box, Cell } from '../../grid/cell.ts';
import { fullPattern, type Pattern } from '../../grid/pattern.ts';
import { placePattern, regionCells } from '../../grid/region.ts';
import { createDoor } from '../../model/marks.ts';
import type { Random } from '../../model/random.ts';
import { rectangle } from '../dig/footprints.ts';
import { placeLandings } from '../dig/placement.ts';
import { DIG, type Site, type Space } from '../dig/site.ts';
import type { Style } from './style.ts';

/** The four choices that make a classic room. */
export interface RoomRandomizers {
  /** Its shape. */
  readonly size: (random: Random) => Pattern;
  /** Its top left corner. */
  readonly position: (shape: Pattern, bounds: Box, random: Random) => Cell;
  /** Its name, from the number of the attempt. */
  readonly name: (attempt: number) => string;
  /** How many doors it gets. */
  readonly entrances: (cellCount: number, random: Random) => number;
}

export function randomSize(minSize: number, maxSize: number): RoomRandomizers['size'] {
  return (random) =>
    fullPattern(random.integer(minSize, maxSize), random.integer(minSize, maxSize));
}

/** Any place where the shape fits, all equally likely. */
export const randomPosition: RoomRandomizers['position'] = (shape, bounds, random) => {
  const col = bounds.col + random.integer(0, Math.max(0, bounds.width - shape.width));
  const row = bounds.row + random.integer(0, Math.max(0, bounds.height - shape.height));
  return { row, col };
};

export const randomEntrances: RoomRandomizers['entrances'] = (cellCount, random) => {
  const least = Math.floor(Math.floor(Math.sqrt(cellCount)) / 2) + 1;
  return random.integer(least, 2 * least);
};

export interface ClassicCounts {
  readonly maxRoomSize: number;
  /** With 0, as many as there are attempts. */
  readonly maxRooms: number;
  readonly roomAttempts: number;
}

export function roomTarget(bounds: Box, counts: ClassicCounts): number {
  const capacity = Math.floor((bounds.height * bounds.width) / counts.maxRoomSize ** 2);
  return Math.max(1, Math.min(counts.maxRooms || counts.roomAttempts, capacity));
}

/** The cells of a room that are tried for a door. */
const ENTRANCE_ATTEMPTS = 100;

/** Drops rooms at random. One that overlaps another is thrown away, and its name with it. */
export function dropRooms(
  site: Site,
  random: Random,
  counts: ClassicCounts,
  choose: RoomRandomizers,
): void {
  const isFree = (cell: Cell) => {
    const index = site.index(cell.row, cell.col);
    return site.contains(cell) && site.diggable[index] !== DIG.never && !site.spaceAt(index);
  };
  let left = roomTarget(site.bounds, counts) - site.newRooms().length;
  for (let attempt = 0; attempt < counts.roomAttempts && left > 0; attempt++) {
    const name = choose.name(attempt);
    const shape = choose.size(random);
    const floor = placePattern(shape, choose.position(shape, site.bounds, random));
    // A row at a time, so that a large room is given up at its first overlap.
    const isRowFree = (_runs: unknown, at: number) =>
      regionCells(floor, {
        row: floor.row + at,
        col: floor.col,
        height: 1,
        width: floor.width,
      }).every(isFree);
    const cells = floor.rows.every(isRowFree) ? regionCells(floor) : [];
    if (cells.length === 0) continue;
    site.addSpace(
      'room',
      cells.map(({ row, col }) => site.index(row, col)),
    ).name = name;
    left--;
  }
  for (const room of site.newRooms()) {
    addEntrances(site, random, room, choose.entrances(room.cells.length, random));
  }
}

/** At most one to a cell, and only in the room's own outer wall, never facing off the map. */
function addEntrances(site: Site, random: Random, room: Space, count: number): void {
  const sides = Array.from({ length: site.grid.sides }, (_, side) => side);
  let left = count;
  for (const cell of random.shuffled(room.cells).slice(0, ENTRANCE_ATTEMPTS)) {
    if (left <= 0) return;
    const walls = sides.filter((side) => {
      const next = site.beyond(cell, side);
      const beyond = site.spaceAt(next);
      return beyond !== room && !beyond?.kept && site.contains(site.cellOf(next));
    });
    if (walls.length === 0 || site.marked[cell]) continue;
    site.addPassage(cell, random.pick(walls)).door = createDoor();
    left--;
  }
}

/** donjuan's algorithm: rooms that may touch, doors that may lead nowhere, and no hallways. */
export const classic: Style = {
  connects: false,
  isNatural: false,
  dig({ site, settings, random, landings, nextName }) {
    site.diggable.set(site.diggable.map((how) => (how === DIG.rim ? DIG.freely : how)));
    const size = randomSize(settings.minRoomSize, settings.maxRoomSize);
    const nextFootprint = () => {
      const { height, width } = size(random);
      return rectangle(height, width);
    };
    for (const room of placeLandings(site, landings, random, nextFootprint)) room.name = nextName();
    const choose = { size, position: randomPosition, name: nextName, entrances: randomEntrances };
    dropRooms(site, random, settings, choose);
  },
};
