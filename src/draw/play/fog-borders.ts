import type { Box, Cell, Point } from '../../grid/cell.ts';
import { edgeCells, edgeEnds } from '../../grid/edge.ts';
import { regionCells, regionHas, type Region } from '../../grid/region.ts';
import { underlayStrength } from '../../model/underlay.ts';
import { ROCK, type FloorPlan } from '../../plan/floor-plan.ts';
import { outlineOf } from '../../plan/outline/outline.ts';
import { Path } from '../path.ts';

/** A wall or a doorway along one cell edge. */
export interface Barrier {
  readonly sides: readonly Cell[];
  readonly ends: readonly Point[];
  readonly points: readonly Point[];
}

/** No Level is 65,536 map units wide. */
const keyOf = ({ x, y }: Point) => Math.round(y * 16) * 2 ** 20 + Math.round(x * 16);

export function barriersIn(plan: FloorPlan, box: Box): Barrier[] {
  const { walls, doorways } = outlineOf(plan, box);
  return [
    ...walls.flatMap(({ pieces }) => pieces),
    ...doorways.map(({ mark, ends }) => ({ edge: mark, points: ends })),
  ].map(({ edge, points }) => ({
    sides: edgeCells(plan.grid, edge),
    ends: edgeEnds(plan.grid, edge),
    points,
  }));
}

/**
 * What ends the explored cells in a box. `open` is where nothing does. `hewn` walls have rock behind
 * them, and `thin` ones are seen from outside, are part of a picture, or run on into the fog.
 */
export function bordersOf(
  plan: FloorPlan,
  explored: Region,
  box: Box,
  barriers: readonly Barrier[],
) {
  const { grid } = plan;
  const [hewn, thin, open] = [new Path(), new Path(), new Path()];
  const openEnds = new Set<number>();
  for (const cell of regionCells(explored, box)) {
    grid.steps(cell.row, cell.col).forEach((step, side) => {
      if (regionHas(explored, cell.row + step.row, cell.col + step.col)) return;
      if (!['none', 'opening'].includes(plan.edgeAt(cell.row, cell.col, side))) return;
      const ends = edgeEnds(grid, { ...cell, side });
      open.polyline(ends);
      for (const end of ends) openEnds.add(keyOf(end));
    });
  }

  const isTraced = underlayStrength(plan.level.underlay) > 0;
  for (const { sides: both, ends, points } of barriers) {
    const sides = both.filter(({ row, col }) => regionHas(explored, row, col));
    if (sides.length === 0) continue;
    const isIndoors = sides.some(({ row, col }) => plan.ownerAt(row, col) !== ROCK);
    const runsOn = ends.some((end) => openEnds.has(keyOf(end)));
    (isIndoors && !isTraced && !runsOn ? hewn : thin).polyline(points);
  }
  return { hewn, thin, open };
}
