import type { Cell } from '../../grid/cell.ts';

// Sources of positions for `layOut`. Any iterable of cells will do, such as a drawn stroke.

/** Down, right, up, left: anticlockwise on the screen. */
const TURNS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Every cell of the plane, winding outward from the origin. */
export function* spiralPositions(): Generator<Cell> {
  let row = 0;
  let col = 0;
  for (let leg = 0; ; leg++) {
    const [down, across] = TURNS[leg % 4]!;
    for (let step = 0; step <= leg >> 1; step++) {
      yield { row, col };
      row += down;
      col += across;
    }
  }
}

export function* linePositions(): Generator<Cell> {
  for (let col = 0; ; col++) yield { row: 0, col };
}
