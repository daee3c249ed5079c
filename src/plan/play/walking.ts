import { sameCell, type Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { distance } from '../../grid/vector.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { isShut } from './played-map.ts';

/** Whether someone can step across a side of a cell, as its doors stand now. */
function canCross(plan: FloorPlan, { row, col }: Cell, side: number): boolean {
  const beyond = plan.grid.neighbour({ row, col }, side);
  if (!plan.contains(beyond.row, beyond.col)) return false;
  const mark = plan.markAt(row, col, side);
  if (!mark) return !plan.isNaturalWall(row, col, side);
  return mark.kind === 'door' ? !mark.door.secret && !isShut(mark.door) : mark.kind === 'opening';
}

/** The cells that are one step away. A diagonal step cuts no wall's corner. */
export function stepsFrom(plan: FloorPlan, cell: Cell): Cell[] {
  const { grid } = plan;
  const sides = grid.corners.map((_, side) => side).filter((side) => canCross(plan, cell, side));
  const straight = sides.map((side) => grid.neighbour(cell, side));
  if (grid.kind === 'hex') return straight;
  const diagonal = sides.flatMap((side) => {
    const next = (side + 1) % grid.sides;
    const [first, second] = [grid.neighbour(cell, side), grid.neighbour(cell, next)];
    const isClear =
      sides.includes(next) && canCross(plan, first, next) && canCross(plan, second, side);
    return isClear ? [grid.neighbour(first, next)] : [];
  });
  return [...straight, ...diagonal];
}

/** The steps between two cells with nothing in the way. A diagonal counts as one. */
export function stepsBetween(grid: Grid, a: Cell, b: Cell): number {
  if (grid.kind === 'hex') return grid.distance(a, b);
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
}

interface Step {
  readonly cell: Cell;
  readonly before: Step | null;
  /** Of the way so far, in map units. */
  readonly length: number;
}

/**
 * A way of the fewest steps and no more than `maxSteps`, from its first cell to its last. Of those
 * it is the shortest as a line, so it does not zigzag.
 */
export function walk(plan: FloorPlan, from: Cell, to: Cell, maxSteps: number): Cell[] | null {
  const { grid } = plan;
  if (!plan.contains(to.row, to.col)) return null;
  const indexOf = ({ row, col }: Cell) => row * plan.level.width + col;
  const passed = new Set<number>();
  let front = new Map<number, Step>([[indexOf(from), { cell: from, before: null, length: 0 }]]);
  for (let steps = 1; front.size > 0 && !front.has(indexOf(to)); steps++) {
    for (const index of front.keys()) passed.add(index);
    const next = new Map<number, Step>();
    for (const before of front.values()) {
      for (const cell of stepsFrom(plan, before.cell)) {
        const index = indexOf(cell);
        if (passed.has(index) || steps + stepsBetween(grid, cell, to) > maxSteps) continue;
        const length = before.length + distance(grid.centre(before.cell), grid.centre(cell));
        if (length < (next.get(index)?.length ?? Infinity))
          next.set(index, { cell, before, length });
      }
    }
    front = next;
  }
  const way: Cell[] = [];
  for (let step = front.get(indexOf(to)) ?? null; step; step = step.before) way.push(step.cell);
  return way.length > 0 ? way.toReversed() : null;
}

/** The free cells nearest to one on foot, for a party that arrives together. */
export function placesAround(plan: FloorPlan, cell: Cell, count: number, taken: readonly Cell[]) {
  const reached = [cell];
  const isFree = (place: Cell) => !taken.some((each) => sameCell(each, place));
  for (const place of reached) {
    if (reached.filter(isFree).length >= count) break;
    const isNew = (step: Cell) => !reached.some((each) => sameCell(each, step));
    reached.push(...stepsFrom(plan, place).filter(isNew));
  }
  const free = reached.filter(isFree);
  return Array.from({ length: count }, (_, at) => free[at] ?? cell);
}
