import { lookOf, type Look } from '../../draw/looks/looks.ts';
import { paintLevel } from '../../draw/painter.ts';
import { CELL_NUMBERS } from '../../draw/passes/cell-numbers.ts';
import { ROOM_NAMES } from '../../draw/passes/room-names.ts';
import type { Surface } from '../../draw/surfaces/surface.ts';
import type { Rect } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { growRect, intersectRects } from '../../grid/rect.ts';
import { forEachRun, uniteAll } from '../../grid/region.ts';
import { getRoom, isMarkHidden, levelTilexes, tilexRegion } from '../../model/lookup.ts';
import type { Level } from '../../model/records.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { edgeCells } from '../../grid/edge.ts';
import { frameBounds, itemFrame } from '../../model/item-frame.ts';
import { shownItems } from '../../plan/level-items.ts';
import type { ExportOptions } from '../format.ts';
import { areaRect } from '../picture/frame.ts';

/** In cells: what is left clear round the map, for its walls and their hatching. */
const CLEARANCE = 1.05;
/** The pixels per cell for which the map's details are chosen. */
export const MAP_DETAIL = 40;

/** The page sets names itself, at a size that can be read however small the map is. */
export function lookOnPage(level: Level): Look {
  const look = lookOf(level);
  const passes = look.passes.filter((pass) => pass !== ROOM_NAMES && pass !== CELL_NUMBERS);
  return { ...look, passes, gridOnRock: false };
}

/** Where a Level's labels and things are drawn. */
export function itemBounds({ game, level }: FloorPlan): Rect[] {
  return shownItems(game, level.id).map((tilex) => frameBounds(itemFrame(game, tilex)));
}

/** The parts of the map that no note may cover, in map units. There is at least one. */
export function groundOf(plan: FloorPlan, { area }: ExportOptions): Rect[] {
  const { game, level, grid } = plan;
  const whole = areaRect(level, area);
  const regions = levelTilexes(game, level)
    .filter(({ hidden, room }) => !hidden && !getRoom(game, room).hidden)
    .map((tilex) => tilexRegion(game, tilex));
  const rects = [...itemBounds(plan), ...(level.underlay ? [level.underlay] : [])];
  forEachRun(uniteAll(regions), (row, col, end) => {
    rects.push(boxRect(grid, { row, col, height: 1, width: end - col }));
  });
  for (const mark of level.marks) {
    const cells = edgeCells(grid, mark);
    if (isMarkHidden(game, mark) || cells.some((cell) => plan.roomAt(cell))) continue;
    rects.push(...cells.map((cell) => boxRect(grid, { ...cell, width: 1, height: 1 })));
  }
  const shown = rects.flatMap((rect) => intersectRects(rect, whole) ?? []);
  return (shown.length > 0 ? shown : [whole]).map((rect) => growRect(rect, CLEARANCE));
}

/** The size of the smallest words that the map itself has, such as labels, in map units. */
export function smallestWords(plan: FloorPlan, seen: Rect): number {
  let [smallest, zoom] = [Infinity, 1];
  const skip = () => {};
  const surface: Surface = {
    fill: skip,
    stroke: skip,
    glow: skip,
    picture: skip,
    stamp: skip,
    multiply: skip,
    clip: (_, draw) => draw(),
    text(text, _, { size }) {
      if (text.trim()) smallest = Math.min(smallest, size * zoom);
    },
    group({ matrix }, draw) {
      const outer = zoom;
      if (matrix) zoom *= Math.hypot(matrix[2], matrix[3]);
      draw();
      zoom = outer;
    },
  };
  const bare = { grid: false, background: false, margins: false };
  paintLevel(surface, plan, { ...bare, scale: MAP_DETAIL, seen, look: lookOnPage(plan.level) });
  return smallest;
}
