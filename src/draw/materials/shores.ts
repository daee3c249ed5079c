import { growBox, type Box, type Point } from '../../grid/cell.ts';
import { regionHas } from '../../grid/region.ts';
import { tilexRegion } from '../../model/lookup.ts';
import type { MaterialName } from '../../model/materials.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { ringsRound, roughened } from './border.ts';
import { MATERIAL_REACH } from './cover.ts';
import { MATERIAL_ART } from './materials.ts';

const WATERS: readonly (readonly [MaterialName, ...MaterialName[]])[] = [
  ['sea'],
  ['shallow-water', 'deep-water'],
];

/** The loops round the open water in a box, as it is drawn. */
export function shoresOf(plan: FloorPlan, box: Box, scale: number): (readonly Point[])[] {
  const { game, grid, level } = plan;
  const nearest = (at: number, size: number) => Math.max(0, Math.min(size - 1, at));
  return WATERS.flatMap((names) => {
    const regions = plan
      .tilexesIn(
        growBox(box, MATERIAL_REACH),
        ({ material }) => material !== null && names.includes(material),
      )
      .map((tilex) => tilexRegion(game, tilex));
    const has = (row: number, col: number) =>
      regions.some((region) =>
        regionHas(region, nearest(row, level.height), nearest(col, level.width)),
      );
    const { edge } = MATERIAL_ART[names[0]];
    return regions.length > 0 ? roughened(ringsRound(grid, box, has, edge), edge, scale) : [];
  });
}
