import type { Box, Point, Rect } from '../../grid/cell.ts';
import { boxRect, cellsUnder, gridOf, type Grid } from '../../grid/grid.ts';
import { growRect, intersectRects, isNearRect, middleOf } from '../../grid/rect.ts';
import { forEachRun, regionHas, type Region } from '../../grid/region.ts';
import { distance } from '../../grid/vector.ts';
import { frameBounds, itemFrame } from '../../model/item-frame.ts';
import { floorRegion, getLevel, getRoom, mainTilex, type Tables } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { tilexesShowing } from '../contents.ts';
import { fitLettering, letteringWidth } from '../lettering/lettering.ts';

/** 7, 12b or A0. */
const NUMBER = /^[A-Z]?\d{1,3}[a-z]?$/;
/** Sizes of type, in map units. */
const NAME_SIZE = { most: 0.72, least: 0.4 };
const DISC_RADIUS = 0.46;
/** A name that finds no clear place is tried at these shares of its size. */
const SHRINKING = [1, 0.8, 0.64];
/** How far from the middle of its floor a name may stand, and how far outside the floor's box. */
const SEARCH = 7;
export const NAME_OVERHANG = 1.6;

export interface NamePlate {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  /** The radius of the disc that a number stands in. */
  readonly disc: number | null;
  readonly bounds: Rect;
}

/** The places that are tried, as steps from the middle, nearest first. */
const STEPS: readonly Point[] = Array.from({ length: (4 * SEARCH + 1) ** 2 }, (_, at) => ({
  x: (at % (4 * SEARCH + 1)) / 2 - SEARCH,
  y: Math.floor(at / (4 * SEARCH + 1)) / 2 - SEARCH,
})).toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** Each Room's last plate, with what decided its place. */
const plates = new WeakMap<Room, { causes: readonly unknown[]; plate: NamePlate | null }>();

/** Everywhere that a floor's name may show. */
function nameRange(grid: Grid, floor: Box): Rect {
  return growRect(boxRect(grid, floor), NAME_OVERHANG);
}

/**
 * Where a room's name is written: on its floor, near the middle, and never over a label or
 * furniture. In a crowded room it shrinks, then moves onto the wall, and at last is left out.
 */
export function namePlate(plan: FloorPlan, room: Room): NamePlate | null {
  return plateAmong(plan.game, room, (range) => tilexesShowing(plan, cellsUnder(plan.grid, range)));
}

/** The plate as it was before an edit that changed only these Tilexes. */
export function earlierNamePlate(
  plan: FloorPlan,
  before: Tables,
  changed: ReadonlySet<number>,
  room: Room,
): NamePlate | null {
  const old = [...changed].flatMap((id) => before.tilexes.records[id] ?? []);
  const shown = old.filter(
    (tilex) => tilex.level === room.level && !tilex.hidden && !getRoom(before, tilex.room).hidden,
  );
  return plateAmong(before, room, (range) => [
    ...tilexesShowing(plan, cellsUnder(plan.grid, range)).filter(({ id }) => !changed.has(id)),
    ...shown,
  ]);
}

/** Markers only outline a place, so a name may lie on one. */
function plateAmong(
  game: Tables,
  room: Room,
  near: (range: Rect) => readonly Tilex[],
): NamePlate | null {
  const shape = room.kind === 'room' && room.name.trim() !== '' && mainTilex(game, room);
  if (!shape || shape.height === 0) return null;
  const floor = floorRegion(game, room);
  const grid = gridOf(getLevel(game, room.level).grid);
  const range = nameRange(grid, shape);
  const items = near(range)
    .filter(({ item }) => item && item.type !== 'marker')
    .map((tilex) => frameBounds(itemFrame(game, tilex)))
    .filter((bounds) => intersectRects(bounds, range));
  const causes = [grid, shape, shape.pattern === null || floor.rows, JSON.stringify(items)];
  const known = plates.get(room);
  if (known && causes.every((cause, index) => cause === known.causes[index])) return known.plate;
  const plate = placeName(grid, room.name.trim(), floor, items);
  plates.set(room, { causes, plate });
  return plate;
}

function plateFor(name: string, floorWidth: number, share: number): Omit<NamePlate, 'at'> {
  const around = (width: number, height: number) => ({
    x: -width / 2,
    y: -height / 2,
    width,
    height,
  });
  if (NUMBER.test(name)) {
    const disc = share * (DISC_RADIUS + (name.length > 2 ? 0.08 : 0));
    const size = Math.min(1.5 * disc, (1.42 * disc) / letteringWidth(name));
    return { text: name, size, disc, bounds: around(2 * disc + 0.06, 2 * disc + 0.06) };
  }
  const width = Math.max(floorWidth - 0.6, 1);
  const text = fitLettering(name, (width + 1) / NAME_SIZE.least);
  const length = letteringWidth(text);
  const size = share * Math.max(NAME_SIZE.least, Math.min(NAME_SIZE.most, width / length));
  return { text, size, disc: null, bounds: around((length + 0.3) * size, 1.3 * size) };
}

/** The middle of a floor's box, or if that is off the floor, of its longest run of cells. */
function heartOf(grid: Grid, floor: Region): Point {
  const middle = middleOf(boxRect(grid, floor));
  const { row, col } = grid.cellAt(middle);
  if (regionHas(floor, row, col)) return middle;
  let best = { at: middle, score: -Infinity };
  forEachRun(floor, (run, start, end) => {
    const at = middleOf(boxRect(grid, { row: run, col: start, height: 1, width: end - start }));
    const score = end - start - distance(at, middle) / 2;
    if (score > best.score) best = { at, score };
  });
  return best.at;
}

function placeName(grid: Grid, name: string, floor: Region, items: readonly Rect[]) {
  const heart = heartOf(grid, floor);
  const range = nameRange(grid, floor);
  const isOnFloor = ({ x, y, width, height }: Rect) =>
    [0, 0.25, 0.5, 0.75, 1].every((across) =>
      [0, 0.5, 1].every((down) => {
        const { row, col } = grid.cellAt({ x: x + across * width, y: y + down * height });
        return regionHas(floor, row, col);
      }),
    );
  const isInRange = ({ x, y, width, height }: Rect) =>
    isNearRect(range, x, y, 0) && isNearRect(range, x + width, y + height, 0);
  const find = (share: number, fits: (bounds: Rect) => boolean, within = Infinity) => {
    const plate = plateFor(name, boxRect(grid, floor).width, share);
    for (const step of STEPS) {
      if (Math.hypot(step.x, step.y) > within) break;
      const at = { x: heart.x + step.x, y: heart.y + step.y };
      const bounds = { ...plate.bounds, x: at.x + plate.bounds.x, y: at.y + plate.bounds.y };
      const isClear = isInRange(bounds) && !items.some((item) => intersectRects(item, bounds));
      if (isClear && fits(bounds)) return { ...plate, at, bounds };
    }
    return null;
  };
  let plate = find(1, (bounds) => isOnFloor(growRect(bounds, 0.6)), 2.5);
  for (const share of SHRINKING) plate ??= find(share, isOnFloor);
  const touchesFloor = (bounds: Rect) => {
    const { x, y, width, height } = growRect(bounds, 0.2);
    return [0, 0.5, 1].some((across) =>
      [0, 0.5, 1].some((down) =>
        isOnFloor({ x: x + across * width, y: y + down * height, width: 0, height: 0 }),
      ),
    );
  };
  return plate ?? find(0.8, touchesFloor);
}
