import { intersectBoxes, type Cell, type Point } from '../../grid/cell.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { growRect } from '../../grid/rect.ts';
import {
  regionHas,
  regionWhere,
  subtract,
  unite,
  uniteAll,
  type Region,
} from '../../grid/region.ts';
import { floodRegion } from '../../grid/shapes.ts';
import { distance } from '../../grid/vector.ts';
import { levelBox } from '../../model/lookup.ts';
import type { LevelPlay, Token } from '../../model/play.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { groundInSight, stopsSight } from '../sight.ts';
import { tokenCentre } from './tokens.ts';

/** Even with no light, a token knows the cells beside it. */
const ARM_REACH = 1.5;
/** A cell is glimpsed at this share of the way from its centre to a corner. */
const NEAR_CORNER = 0.85;

export function sightRange({ light, size }: Pick<Token, 'light' | 'size'>): number {
  // The fraction takes in the whole of the last cell.
  return Math.max(ARM_REACH, light + 0.4) + (size - 1) / 2;
}

/** Whether a point is inside a polygon of `visibleFrom`, whose corners go round the eye in order. */
function sightTest(eye: Point, polygon: readonly Point[]): (point: Point) => boolean {
  const angleOf = ({ x, y }: Point) => Math.atan2(y - eye.y, x - eye.x);
  const corners = polygon
    .map((corner) => ({ corner, angle: angleOf(corner) }))
    .toSorted((a, b) => a.angle - b.angle);
  return (point) => {
    if (distance(eye, point) < 1e-9) return true;
    const angle = angleOf(point);
    let [low, high] = [0, corners.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (corners[middle]!.angle < angle) low = middle + 1;
      else high = middle;
    }
    const [from, to] = [corners.at(low - 1)!.corner, corners[low % corners.length]!.corner];
    const sideOf = ({ x, y }: Point) =>
      Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
    return sideOf(point) === sideOf(eye);
  };
}

function seesAcross(plan: FloorPlan, { row, col }: Cell, side: number): boolean {
  const mark = plan.markAt(row, col, side);
  return mark ? mark.kind !== 'wall' && !stopsSight(mark) : !plan.isNaturalWall(row, col, side);
}

/**
 * The cells that can be seen from a point: those of which the centre or a corner can. A curved wall
 * cuts the corners of the cells behind it, so sight has to reach each cell through an open side.
 */
export function cellsInSight(plan: FloorPlan, eye: Point, range: number): Region {
  const { grid } = plan;
  const sees = sightTest(eye, groundInSight(plan, eye, range));
  const reach = growRect({ ...eye, width: 0, height: 0 }, range);
  const box = intersectBoxes(cellsUnder(grid, reach), levelBox(plan.level));
  const centres = regionWhere(box, (row, col) => sees(grid.centre({ row, col })));
  function isGlimpsed(cell: Cell): boolean {
    const { x, y } = grid.centre(cell);
    if (distance(eye, { x, y }) > range) return false;
    return grid.corners.some((corner) =>
      sees({ x: x + corner.x * NEAR_CORNER, y: y + corner.y * NEAR_CORNER }),
    );
  }
  const entered = floodRegion(
    grid,
    box,
    grid.cellAt(eye),
    (row, col, side, toRow, toCol) =>
      regionHas(centres, toRow, toCol) ||
      (seesAcross(plan, { row, col }, side) && isGlimpsed({ row: toRow, col: toCol })),
  );
  return unite(centres, entered);
}

/** Each token's last sight, since only one of the party moves at a time. */
const lastSights = new WeakMap<Token, { readonly map: object; readonly cells: Region }>();

function sightOf(plan: FloorPlan, token: Token): Region {
  if (lastSights.get(token)?.map !== plan.game) {
    const cells = cellsInSight(plan, tokenCentre(plan.grid, token), sightRange(token));
    lastSights.set(token, { map: plan.game, cells });
  }
  return lastSights.get(token)!.cells;
}

export const isWatching = ({ party, hidden }: Token): boolean => party && !hidden;

/** The cells that the party sees now. */
export function partySight(plan: FloorPlan, { tokens }: LevelPlay): Region {
  return uniteAll(tokens.filter(isWatching).map((token) => sightOf(plan, token)));
}

/** Adds cells to those that are explored. It is the same object if none is new. */
export function withExplored(here: LevelPlay, cells: Region): LevelPlay {
  const isNews = subtract(cells, here.explored).rows.some((runs) => runs.length > 0);
  return isNews ? { ...here, explored: unite(here.explored, cells) } : here;
}
