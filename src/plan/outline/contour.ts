import { growBox, type Box, type Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import type { WallStyle } from '../../model/records.ts';
import { ROCK } from '../floor-plan.ts';
import { Network, type Border } from './network.ts';
import { partCorners, ringsOf } from './owners.ts';
import { STYLE_REACH } from './reach.ts';
import { runsOf } from './runs.ts';

/** Right inside the box that it was asked for. Beyond it, rings are cut off along cell edges. */
export interface Contour {
  /** To fill by the non-zero rule. */
  readonly rings: readonly (readonly Point[])[];
  /** The true rim alone, to stroke, with the set on its right. A loop ends with its first point. */
  readonly lines: readonly (readonly Point[])[];
}

/**
 * The rim of any set of cells, drawn as a wall of that style would be. It depends only on the cells
 * within `STYLE_REACH[style]`, and `has` is asked about one or two more than those.
 */
export function contourOf(
  grid: Grid,
  box: Box,
  has: (row: number, col: number) => boolean,
  style: WallStyle,
  seed = 0,
): Contour {
  const window = growBox(box, STYLE_REACH[style] + 1);
  const known = growBox(window, 1);
  const owners = new Int8Array(known.height * known.width);
  for (let row = 0; row < known.height; row++) {
    for (let col = 0; col < known.width; col++) {
      owners[row * known.width + col] = has(known.row + row, known.col + col) ? 0 : ROCK;
    }
  }
  const ownerAt = (row: number, col: number) =>
    owners[(row - known.row) * known.width + col - known.col]!;

  const network = new Network(grid, window, seed);
  const border: Border = { isWall: true, isFramed: false, style, figure: null, share: 0.5 };
  for (let row = window.row; row < window.row + window.height; row++) {
    for (let col = window.col; col < window.col + window.width; col++) {
      const steps = grid.steps(row, col);
      for (let side = 0; side < grid.sides / 2; side++) {
        const beyond = ownerAt(row + steps[side]!.row, col + steps[side]!.col);
        if (beyond !== ownerAt(row, col)) network.add(row, col, side, border);
      }
    }
  }
  partCorners(network, ownerAt);
  const near = growBox(box, 1);
  let lines: Contour['lines'] | undefined;
  return {
    rings: ringsOf(network, near, ownerAt).get(0) ?? [],
    get lines() {
      return (lines ??= runsOf(network, near, ownerAt).map((run) => run.points));
    },
  };
}
