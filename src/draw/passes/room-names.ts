import {
  boxesOverlap,
  growBox,
  middleCell,
  type Box,
  type Cell,
  type Point,
  type Rect,
} from '../../grid/cell.ts';
import { boxRect, gridOf, type Grid } from '../../grid/grid.ts';
import { intersectRects } from '../../grid/rect.ts';
import { forEachRun, regionCells, regionHas, type Region } from '../../grid/region.ts';
import { colorChannels } from '../../model/color.ts';
import { floorRegion, getLevel, mainTilex, tilexesOf, type Tables } from '../../model/lookup.ts';
import type { Room } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { DETAIL, type Scene } from '../scene.ts';
import type { Change, Pass } from './pass.ts';

const LARGEST = 0.66;
const SMALLEST = 0.36;
/** A bold letter's usual width, as a share of its size. */
const LETTER_WIDTH = 0.62;
const WIDEST_LETTER = 1.3;

export interface NamePlate {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  /** The text lies within this, however wide its letters are. */
  readonly bounds: Rect;
}

/** Each Room's last plate, with the records that decided its place. */
const plates = new WeakMap<Room, { causes: readonly unknown[]; plate: NamePlate }>();

/** Where a room's name is written: on its floor, near the middle, and clear of walls and furniture. */
export function namePlate(game: Tables, room: Room): NamePlate | null {
  if (room.kind !== 'room' || room.name === '') return null;
  const floor = floorRegion(game, room);
  if (floor.height === 0) return null;
  const grid = gridOf(getLevel(game, room.level).grid);
  const items = tilexesOf(game, room).filter((tilex) => tilex.item);
  const shape = mainTilex(game, room)!;
  const causes = [grid, shape, shape.pattern === null || floor.rows, items.length, ...items];
  const known = plates.get(room);
  if (known && causes.every((cause, index) => cause === known.causes[index])) return known.plate;
  const plate = placeName(grid, room.name, floor, items);
  plates.set(room, { causes, plate });
  return plate;
}

function placeName(grid: Grid, name: string, floor: Region, items: readonly Box[]): NamePlate {
  const width = Math.max(floor.width - 0.3, 1);
  const size = Math.max(SMALLEST, Math.min(LARGEST, width / (name.length * LETTER_WIDTH)));
  const letters = Array.from(name);
  const most = Math.floor((width + 1) / (size * LETTER_WIDTH));
  const text = letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name;

  // Never -0: one such width makes V8 store every box's width, and so every Tilex's, as a float.
  const reach = Math.floor((text.length * size * LETTER_WIDTH) / 2);
  const span = (cell: Cell): Box => ({
    row: cell.row,
    col: cell.col - reach,
    height: 1,
    width: 2 * reach + 1,
  });
  const isClear = (box: Box) =>
    regionHas(floor, box.row, box.col) &&
    regionHas(floor, box.row + box.height - 1, box.col + box.width - 1) &&
    !items.some((item) => boxesOverlap(item, box));

  const middle = middleCell(floor);
  const core = {
    ...span(middle),
    height: 2 - (floor.height % 2),
    width: 2 * reach + 2 - (floor.width % 2),
  };
  const plate = (at: Point) => {
    const across = size * (text.length * WIDEST_LETTER + 0.5);
    const bounds = { x: at.x - across / 2, y: at.y - size, width: across, height: 2 * size };
    return { text, size, at, bounds };
  };
  const rect = boxRect(grid, core);
  const centre = { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  if (isClear(core) && isAwayFromWalls(floor, core)) return plate(centre);

  const remoteness = (cell: Cell) => {
    const { x, y } = grid.centre(cell);
    return Math.hypot(x - centre.x, y - centre.y);
  };
  const nearby = regionCells(floor, growBox(core, 4))
    .map((cell) => ({ cell, away: remoteness(cell) }))
    .toSorted((a, b) => a.away - b.away)
    .map(({ cell }) => cell);
  const roomy = nearby.find((spot) => isClear(span(spot)) && isAwayFromWalls(floor, span(spot)));
  if (!roomy && isClear(core)) return plate(centre);
  const cell =
    roomy ?? nearby.find((spot) => isClear(span(spot))) ?? nearby[0] ?? middleOfLongestRun(floor);
  return plate(grid.centre(cell));
}

function isAwayFromWalls(floor: Region, box: Box): boolean {
  const around = growBox(box, 1);
  let cells = 0;
  forEachRun(floor, (_, start, end) => (cells += end - start), around);
  return cells === around.height * around.width;
}

function middleOfLongestRun(floor: Region): Cell {
  let best = { row: floor.row, col: floor.col, height: 1, width: 0 };
  forEachRun(floor, (row, start, end) => {
    if (end - start > best.width) best = { row, col: start, height: 1, width: end - start };
  });
  return middleCell(best);
}

/** The floor's own colour, where ink can be read on it. */
function haloOn(floor: Color | null, paper: Color): Color {
  if (!floor) return paper;
  const [red, green, blue, alpha] = colorChannels(floor);
  return alpha === 255 && 0.3 * red + 0.6 * green + 0.1 * blue > 150 ? floor : paper;
}

function paintRoomNames({ surface, plan, look, seen }: Scene, rooms: Iterable<Room>): void {
  for (const room of rooms) {
    const plate = namePlate(plan.game, room);
    if (!plate || !intersectRects(plate.bounds, seen)) continue;
    const halo = haloOn(mainTilex(plan.game, room)?.color ?? null, look.floor);
    const style = { color: look.ink, halo, size: plate.size, bold: true };
    surface.text(plate.text, plate.at, style);
  }
}

function movedName({ before, after }: Change, roomId: number): Rect[] {
  const [was, now] = [before, after].map((game) => {
    const room = game.rooms.records[roomId];
    return room && !room.hidden ? namePlate(game, room) : null;
  });
  if (JSON.stringify(was) === JSON.stringify(now)) return [];
  return [was, now].flatMap((plate) => (plate ? [plate.bounds] : []));
}

export const ROOM_NAMES: Pass = {
  reach: 0,
  redrawn: (change) => [...change.rooms].flatMap((id) => movedName(change, id)),
  paint(scene, { rooms }) {
    if (scene.scale >= DETAIL.text) paintRoomNames(scene, rooms);
  },
};
