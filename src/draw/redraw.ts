import { growBox, type Rect } from '../grid/cell.ts';
import { boxRect } from '../grid/grid.ts';
import { growRect } from '../grid/rect.ts';
import { regionTouchesBox } from '../grid/region.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { reshapedBoxes } from '../plan/outline/reach.ts';
import { getLevel, tilexRegion } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { softReach, spillCells } from './contents.ts';
import { lookOf } from './looks/looks.ts';
import { MATERIAL_REACH } from './materials/cover.ts';
import { hasFloors } from './passes/grid-lines.ts';
import { reachOf } from './passes/pass.ts';

/** Past this many changed Tilexes, drawing everything again is simpler and no slower. */
const MAX_TRACED = 2000;
/** How far a changed paint and a changed item show beyond their cells, in map units. */
const PAINT_MARGIN = 0.15;
const ITEM_MARGIN = 0.95;

/** The parts of a Level's picture that differ from an earlier version of the game. Null means all. */
export function redrawnRects(before: Game, plan: FloorPlan): Rect[] | null {
  const damage = plan.damageSince(before);
  if (damage.everything || damage.tilexes.size + damage.boxes.length > MAX_TRACED) return null;
  const { game: after, level, grid } = plan;
  const levelId = level.id;
  const { passes } = lookOf(level);
  const [was, now] = [getLevel(before, levelId).farm, level.farm];
  if (was?.season !== now?.season || was?.map !== now?.map) return null;
  if (hasFloors(before, getLevel(before, levelId)) !== hasFloors(after, level)) return null;

  let margin = PAINT_MARGIN;
  let spill = 0;
  for (const game of [before, after]) {
    for (const id of damage.tilexes) {
      const tilex = game.tilexes.records[id];
      if (tilex?.level !== levelId) continue;
      if (tilex.item) margin = Math.max(margin, ITEM_MARGIN);
      spill = Math.max(spill, spillCells(game, grid, tilex) + softReach(tilex));
    }
  }
  const cells = damage.boxes.map((box) => growRect(boxRect(grid, growBox(box, spill)), margin));
  const floors = reshapedBoxes(before, plan);
  const reshaped = floors.map((box) => boxRect(grid, box));
  // A material runs on under a wall, so its edge moves when the floor beside it does.
  const shores = floors
    .map((box) => growBox(box, 2))
    .filter(
      (box) =>
        plan.tilexesIn(
          box,
          (tilex) => tilex.material !== null && regionTouchesBox(tilexRegion(after, tilex), box),
        ).length > 0,
    )
    .map((box) => boxRect(grid, growBox(box, MATERIAL_REACH - 2)));
  const change = { before, after, levelId, plan, tilexes: damage.tilexes, reshaped };
  return [
    ...cells,
    ...shores,
    ...reshaped.map((rect) => growRect(rect, reachOf(passes))),
    ...passes.flatMap((pass) => pass.redrawn?.(change) ?? []),
  ];
}
