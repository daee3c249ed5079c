import { sameCell, type Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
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

/** A shortest way of no more than `maxSteps`, from its first cell to its last, if there is one. */
export function walk(plan: FloorPlan, from: Cell, to: Cell, maxSteps: number): Cell[] | null {
  const { grid } = plan;
  const indexOf = ({ row, col }: Cell) => row * plan.level.width + col;
  const cameFrom = new Map<number, Cell | null>([[indexOf(from), null]]);
  // Of equally short ways, the one nearest to the straight line is found first.
  const [start, end] = [grid.centre(from), grid.centre(to)];
  const stray = (cell: Cell) => {
    const { x, y } = grid.centre(cell);
    return Math.abs((end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x));
  };
  let front = [from];
  for (let steps = 1; front.length > 0 && !cameFrom.has(indexOf(to)); steps++) {
    const next: Cell[] = [];
    for (const cell of front) {
      for (const step of stepsFrom(plan, cell)) {
        if (cameFrom.has(indexOf(step)) || steps + stepsBetween(grid, step, to) > maxSteps)
          continue;
        cameFrom.set(indexOf(step), cell);
        next.push(step);
      }
    }
    front = next.toSorted((a, b) => stray(a) - stray(b));
  }
  if (!plan.contains(to.row, to.col) || !cameFrom.has(indexOf(to))) return null;
  const way = [to];
  while (!sameCell(way.at(-1)!, from)) way.push(cameFrom.get(indexOf(way.at(-1)!))!);
  return way.toReversed();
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
