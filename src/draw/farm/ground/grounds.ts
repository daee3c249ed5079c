import { growBox, intersectBoxes } from '../../../grid/cell.ts';
import { cellsUnder } from '../../../grid/grid.ts';
import { isInterior } from '../../../farm/maps/names.ts';
import type { Ground } from '../../../model/farm-items.ts';
import { levelBox, tilexRegion } from '../../../model/lookup.ts';
import type { Tilex } from '../../../model/records.ts';
import type { Color } from '../../../model/values.ts';
import { Path } from '../../path.ts';
import { regionPath } from '../../regions.ts';
import type { Scene } from '../../scene.ts';
import { levelRect } from '../../sheet.ts';
import { GROUND_COLORS } from '../loader.ts';
import { darker } from '../pictures/parts.ts';
import { PALETTES, seasonOf } from '../seasons.ts';
import { paintFields, paintWaters } from './fields.ts';
import { paintIndoors } from './indoors.ts';
import { Land } from './land.ts';
import { paintWilds } from './wilds.ts';

/** The pixels per cell below which a ground is plain cells of its colour. */
const MIN_SCALE = 4;

function plainColors({ plan }: Scene): Record<Ground, Color> {
  const { soil, lawn, sand, water, wilds } = PALETTES[seasonOf(plan.level)];
  return { ...GROUND_COLORS, soil, firm: lawn, sand, water, blocked: darker(wilds, 0.15) };
}

/**
 * Draws the grounds that share a Room and a zOrder, on a square grid. `paintGrid` is called where
 * the grid has to show: on what can be planted or built on, and not on water or in the woods.
 */
export function paintGrounds(scene: Scene, tilexes: readonly Tilex[], paintGrid: () => void): void {
  const { surface, plan, scale, seen } = scene;
  const { game, grid, level } = plan;
  const map = level.farm?.map;
  const box = intersectBoxes(growBox(cellsUnder(grid, seen), 1), growBox(levelBox(level), 1));
  const land = new Land(plan, tilexes, box);
  const inLevel = (draw: () => void) => surface.clip(new Path().rect(levelRect(level)), draw);
  if (map === 'greenhouse' || isInterior(map)) {
    return inLevel(() => paintIndoors(scene, land, map, paintGrid));
  }
  const colors = plainColors(scene);
  const paintPlain = (plain: readonly Tilex[]) => {
    for (const tilex of plain) {
      const cells = regionPath(grid, tilexRegion(game, tilex), box, scale);
      surface.fill(cells, tilex.color ?? colors[tilex.ground!]);
    }
  };
  if (scale < MIN_SCALE) return paintPlain(tilexes);
  const own = tilexes.filter(({ color }) => color);
  inLevel(() => paintFields(scene, land));
  paintGrid();
  inLevel(() => {
    paintWaters(scene, land);
    paintWilds(scene, land);
  });
  paintPlain(own);
}
