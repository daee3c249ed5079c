import { boxesOverlap, growBox, type Box } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { regionTouchesBox } from '../grid/region.ts';
import { overhang } from '../model/item-frame.ts';
import { getRoom, getTilex, tilexRegion, type Tables } from '../model/lookup.ts';
import type { Tilex } from '../model/records.ts';
import { maySpill, type FloorPlan } from '../plan/floor-plan.ts';
import { FARM_REACH, farmReach } from './farm/loader.ts';
import { itemSpill } from './items.ts';
import { MATERIAL_REACH } from './materials/cover.ts';
import { spill } from './paints.ts';

/** The Tilexes that may show on some cells, back to front. */
export function tilexesShowing(plan: FloorPlan, cells: Box): Tilex[] {
  const reach = Math.max(MATERIAL_REACH, FARM_REACH.ground);
  return plan.tilexesIn(growBox(cells, widestSpill(plan) + reach), (tilex) =>
    touches(plan, tilex, cells),
  );
}

/** Whether anything that comes of a Tilex may show in an area. A floor's name may be anywhere on it. */
function touches({ game, grid, spilling }: FloorPlan, tilex: Tilex, area: Box): boolean {
  const spills = spilling.has(tilex.id) ? spillCells(game, grid, tilex) : 0;
  const margin = spills + (softReach(tilex) || (tilex.zOrder === 0 ? 2 : tilex.item ? 1 : 0));
  const reach = margin === 0 ? area : growBox(area, margin);
  if (!boxesOverlap(tilex, reach)) return false;
  return (
    tilex.pattern === null ||
    tilex.zOrder === 0 ||
    regionTouchesBox(tilexRegion(game, tilex), reach)
  );
}

/** How far a material or a farm's art, which are not kept to their cells, can change the picture. */
export function softReach(tilex: Tilex): number {
  return Math.max(tilex.material ? MATERIAL_REACH : 0, farmReach(tilex));
}

/** How many cells a Tilex's drawing may reach beyond its own. */
export function spillCells(game: Tables, grid: Grid, tilex: Tilex): number {
  const room = getRoom(game, tilex.room);
  if (!maySpill(grid, room, tilex)) return 0;
  const { offset } = room;
  const shift = offset ? Math.max(Math.abs(offset.x), Math.abs(offset.y)) / grid.unit : 0;
  const units = shift + itemSpill(grid, tilex) + (tilex.item ? overhang : spill)(grid, tilex);
  // Staggered hexes are packed closer than their size.
  return Math.ceil(
    units / (Math.min(grid.cellWidth, grid.cellHeight) * (grid.kind === 'hex' ? 0.5 : 1)),
  );
}

/** A wood has thousands of items off the grid, and every piece of the picture asks. */
const widestSpills = new WeakMap<FloorPlan, { game: Tables; widest: number }>();

/** The furthest that anything on a Level is drawn from its cells. */
function widestSpill(plan: FloorPlan): number {
  const { game, grid, spilling } = plan;
  const known = widestSpills.get(plan);
  if (known?.game === game) return known.widest;
  let widest = 0;
  for (const id of spilling) widest = Math.max(widest, spillCells(game, grid, getTilex(game, id)));
  widestSpills.set(plan, { game, widest });
  return widest;
}
