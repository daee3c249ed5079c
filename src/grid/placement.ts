import { middleCell, type Cell } from './cell.ts';
import type { Grid } from './grid.ts';
import {
  chainMotions,
  flipMotion,
  moveRegion,
  shiftMotion,
  turnMotion,
  type Motion,
} from './motion.ts';
import type { Region } from './region.ts';

/** Left and right are swapped first, and then the shape turns clockwise by `sides`. */
export interface Orientation {
  readonly mirrored: boolean;
  readonly sides: number;
}

/** Where a shape is put down. Any run of turns and flips comes back to the same cells. */
export interface Placement extends Orientation {
  /** Where the middle of the shape's box lands. */
  readonly middle: Cell;
}

export const AS_DRAWN: Orientation = { mirrored: false, sides: 0 };

export type Reorientation = 'flip-x' | 'flip-y' | 'turn-right' | 'turn-left';

export function reorient(grid: Grid, from: Orientation, how: Reorientation): Orientation {
  const sides = {
    'flip-x': -from.sides,
    'flip-y': grid.sides / 2 - from.sides,
    'turn-right': from.sides + 1,
    'turn-left': from.sides - 1,
  }[how];
  return {
    mirrored: from.mirrored !== how.startsWith('flip'),
    sides: (sides + 2 * grid.sides) % grid.sides,
  };
}

export function placementMotion(grid: Grid, shape: Region, placement: Placement): Motion {
  const { mirrored, sides, middle } = placement;
  const pivot = middleCell(shape);
  if (!mirrored && sides === 0) return shiftMotion(grid, pivot, middle);
  const turn = turnMotion(grid, pivot, sides);
  const orient = mirrored ? chainMotions(flipMotion(grid, pivot, 'x'), turn) : turn;
  return chainMotions(orient, shiftMotion(grid, middleCell(moveRegion(shape, orient)), middle));
}
