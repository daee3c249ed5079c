import type { Point, Rect } from '../grid/cell.ts';
import { boxRect, gridOf, type Grid } from '../grid/grid.ts';
import { isNearRect, middleOf } from '../grid/rect.ts';
import { regionHas } from '../grid/region.ts';
import { kindOf } from './item-kinds.ts';
import { getLevel, getRoom, tilexRegion, type Tables } from './lookup.ts';
import type { Tilex } from './records.ts';

/** A rectangle in map units, turned clockwise about its centre by `turn` degrees. */
export interface ItemFrame {
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
  readonly turn: number;
}

/** The side of the largest square drawing that clears the walls of a hex. */
const WITHIN_HEX = 0.82;

/** Whether a turn swaps width and height. */
export function isSideways(turn: number): boolean {
  return Math.abs(turn % 180) === 90;
}

/** Turns a point clockwise about the origin. */
export function turnPoint({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** An item's footprint, with its own size and offset, before it is turned. */
export function itemRect(grid: Grid, tilex: Tilex): Rect {
  const footprint = boxRect(grid, tilex);
  const x = footprint.x + (tilex.offset?.x ?? 0) / grid.unit;
  const y = footprint.y + (tilex.offset?.y ?? 0) / grid.unit;
  if (!tilex.size) return { ...footprint, x, y };
  const width = tilex.size.width / grid.unit;
  const height = tilex.size.height / grid.unit;
  const stands = tilex.item && kindOf(tilex.item).stands;
  return { x, y: stands ? y + footprint.height - height : y, width, height };
}

/** The box that an item is drawn in, leaving aside its Room's offset. */
export function boxFrame(grid: Grid, tilex: Tilex): ItemFrame {
  const rect = itemRect(grid, tilex);
  const { item, size, turn } = tilex;
  let { width, height } = rect;
  if (!size && grid.kind === 'hex' && item && kindOf(item).furnishes) {
    width *= WITHIN_HEX / grid.cellWidth;
    height *= WITHIN_HEX / grid.cellHeight;
  }
  // A footprint is stored as it lies, so a sideways drawing has its sides swapped.
  if (!size && isSideways(turn)) [width, height] = [height, width];
  return { centre: middleOf(rect), width, height, turn };
}

/** To the thousandth that sizes, offsets and turns are stored at. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** The offset that puts the middle of an item's box at a point. */
export function offsetTo(grid: Grid, tilex: Tilex, centre: Point): Point | null {
  const resting = boxFrame(grid, { ...tilex, offset: null }).centre;
  const x = rounded((centre.x - resting.x) * grid.unit);
  const y = rounded((centre.y - resting.y) * grid.unit);
  return x === 0 && y === 0 ? null : { x, y };
}

/** A Tilex for cells with another number of source pixels. Furniture keeps its size in cells. */
export function withCellSize(tilex: Tilex, from: Grid, to: Grid): Tilex {
  const { item, size, offset } = tilex;
  if (!item || !kindOf(item).furnishes || from.unit === to.unit) return tilex;
  const scaled = (pixels: number) => rounded((pixels * to.unit) / from.unit);
  return {
    ...tilex,
    size: size && { width: scaled(size.width), height: scaled(size.height) },
    offset: offset && { x: scaled(offset.x), y: scaled(offset.y) },
  };
}

/** The frame round what is drawn in an item's box, such as a label's text. */
export function drawnFrame(grid: Grid, tilex: Tilex, box = boxFrame(grid, tilex)): ItemFrame {
  if (!tilex.item) return box;
  const kind = kindOf(tilex.item);
  const extent = kind.extent?.(tilex.item, { ...box, unit: grid.unit });
  if (!extent) return box;
  const { x, y } = middleOf(extent);
  const mirrored = kind.upright ? { x, y } : { x: tilex.flipX ? -x : x, y: tilex.flipY ? -y : y };
  const shift = turnPoint(mirrored, box.turn);
  const centre = { x: box.centre.x + shift.x, y: box.centre.y + shift.y };
  return { centre, width: extent.width, height: extent.height, turn: box.turn };
}

/** Where an item is seen on its Level. */
export function itemFrame(game: Tables, tilex: Tilex): ItemFrame {
  const grid = gridOf(getLevel(game, tilex.level).grid);
  const frame = drawnFrame(grid, tilex);
  const { offset } = getRoom(game, tilex.room);
  if (!offset) return frame;
  const { x, y } = frame.centre;
  return { ...frame, centre: { x: x + offset.x / grid.unit, y: y + offset.y / grid.unit } };
}

/** The smallest upright rectangle that holds a frame. */
export function frameBounds({ centre, width, height, turn }: ItemFrame): Rect {
  const { x: cos, y: sin } = turnPoint({ x: 1, y: 0 }, turn);
  const across = Math.abs(width * cos) + Math.abs(height * sin);
  const down = Math.abs(width * sin) + Math.abs(height * cos);
  return { x: centre.x - across / 2, y: centre.y - down / 2, width: across, height: down };
}

/** Whether a point is on an item as it is drawn, or within `reach` map units of it. */
export function hitsItem(game: Tables, tilex: Tilex, point: Point, reach = 0): boolean {
  if (tilex.pattern !== null) {
    const { row, col } = gridOf(getLevel(game, tilex.level).grid).cellAt(point);
    return regionHas(tilexRegion(game, tilex), row, col);
  }
  const { centre, width, height, turn } = itemFrame(game, tilex);
  const { x, y } = turnPoint({ x: point.x - centre.x, y: point.y - centre.y }, -turn);
  const upright = { x: tilex.flipX ? -x : x, y: tilex.flipY ? -y : y };
  const { unit } = gridOf(getLevel(game, tilex.level).grid);
  const hits =
    tilex.item && kindOf(tilex.item).hits?.(tilex.item, { width, height, unit }, upright, reach);
  return hits ?? isNearRect({ x: -width / 2, y: -height / 2, width, height }, x, y, reach);
}

/** How far a symbol's shadow may fall outside its box, in map units. */
export function shadowReach({ width, height }: Pick<ItemFrame, 'width' | 'height'>): number {
  return 0.1 + 0.1 * Math.min(width, height);
}

/** How far an item's box, with any shadow, reaches out of its footprint, in map units. */
export function overhang(grid: Grid, tilex: Tilex): number {
  const [cells, box] = [boxRect(grid, tilex), boxFrame(grid, tilex)];
  const { x, y, width, height } = frameBounds(box);
  const across = Math.max(cells.x - x, x + width - cells.x - cells.width);
  const down = Math.max(cells.y - y, y + height - cells.y - cells.height);
  const shadow = tilex.item && kindOf(tilex.item).furnishes ? shadowReach(box) : 0;
  return Math.max(0, across + shadow, down + shadow);
}
