import type { Cell } from '../grid/cell.ts';
import { ROCK, type FloorPlan } from './floor-plan.ts';
import type { EdgeMark } from '../model/marks.ts';

export const NO_ZONE = -1;

/** A Level's floor, divided into parts that hang together. */
export interface Zones {
  /** Each cell's zone, or NO_ZONE; row by row. */
  readonly labels: Int32Array;
  /** Each zone's cells, as indexes into `labels`. */
  readonly cells: readonly number[][];
  at(cell: Cell): number;
}

/** Whether a zone goes on across an edge between two floors that has this mark, or has none. */
type Crossing = (mark: EdgeMark | undefined, sameRoom: boolean) => boolean;

export function isPassage(mark: EdgeMark): boolean {
  return mark.kind === 'door' || mark.kind === 'opening';
}

export function isSecretDoor(mark: EdgeMark | null | undefined): boolean {
  return mark?.kind === 'door' && mark.door.secret;
}

/** Whether a player can step from a cell of floor across one of its sides, knowing no secret. */
export function isOpenToPlayers(plan: FloorPlan, row: number, col: number, side: number): boolean {
  const step = plan.grid.steps(row, col)[side]!;
  if (plan.ownerAt(row + step.row, col + step.col) === ROCK) return false;
  const mark = plan.markAt(row, col, side);
  return mark ? isPassage(mark) && !isSecretDoor(mark) : !plan.isNaturalWall(row, col, side);
}

/** Divides the floor at every derived wall, and wherever `crosses` says no. */
export function findZones(plan: FloorPlan, crosses: Crossing): Zones {
  const { owners, grid } = plan;
  const { width } = plan.level;
  const labels = new Int32Array(owners.length).fill(NO_ZONE);
  const cells: number[][] = [];

  function flood(start: number): number[] {
    const zone = [start];
    labels[start] = cells.length;
    for (const index of zone) {
      const row = Math.floor(index / width);
      const col = index - row * width;
      const steps = grid.steps(row, col);
      for (let side = 0; side < steps.length; side++) {
        const step = steps[side]!;
        const far = plan.ownerAt(row + step.row, col + step.col);
        const next = index + step.row * width + step.col;
        if (far === ROCK || labels[next] !== NO_ZONE) continue;
        const mark = plan.markAt(row, col, side);
        if (!mark && plan.isNaturalWall(row, col, side)) continue;
        if (!crosses(mark, far === owners[index])) continue;
        labels[next] = cells.length;
        zone.push(next);
      }
    }
    return zone;
  }

  for (let index = 0; index < owners.length; index++) {
    if (owners[index] !== ROCK && labels[index] === NO_ZONE) cells.push(flood(index));
  }
  const at = ({ row, col }: Cell) =>
    plan.contains(row, col) ? labels[row * width + col]! : NO_ZONE;
  return { labels, cells, at };
}
