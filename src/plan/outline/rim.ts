import type { Cell, Point } from '../../grid/cell.ts';
import { edgeKey, edgeOf, type Edge } from '../../grid/edge.ts';
import { corner, type Grid } from '../../grid/grid.ts';
import { forEachRun, regionHas, type Region } from '../../grid/region.ts';
import { between } from '../../grid/vector.ts';

/** An edge between a region and what is not in it. Any outline passes between the two centres. */
export interface Gate {
  readonly edge: Edge;
  readonly key: number;
  /** Which side of the inner cell it is. */
  readonly side: number;
  readonly inside: Point;
  readonly outside: Point;
  readonly middle: Point;
  /** The corner that it shares with the next gate. */
  readonly corner: Point;
}

/** Each loop of a region's rim, with the region on the right. */
export function rimsOf(grid: Grid, region: Region): Gate[][] {
  const { sides } = grid;
  const rims: Gate[][] = [];
  const passed = new Set<number>();
  const leadsOut = (cell: Cell, side: number) => {
    const { row, col } = grid.neighbour(cell, side);
    return !regionHas(region, row, col);
  };

  function trace(cell: Cell, side: number): void {
    const rim: Gate[] = [];
    for (;;) {
      const edge = edgeOf(grid, cell, side);
      const key = edgeKey(edge.row, edge.col, edge.side);
      if (passed.has(key)) break;
      passed.add(key);
      const [inside, outside] = [grid.centre(cell), grid.centre(grid.neighbour(cell, side))];
      const middle = between(inside, outside);
      rim.push({ edge, key, side, inside, outside, middle, corner: corner(grid, cell, side + 1) });
      side = (side + 1) % sides;
      while (!leadsOut(cell, side)) {
        cell = grid.neighbour(cell, side);
        side = (side + sides / 2 + 1) % sides;
      }
    }
    if (rim.length > 0) rims.push(rim);
  }

  // Every loop passes the end of a run.
  forEachRun(region, (row, _start, end) => {
    const cell = { row, col: end - 1 };
    for (let side = 0; side < sides; side++) if (leadsOut(cell, side)) trace(cell, side);
  });
  return rims;
}
