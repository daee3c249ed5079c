import { boxContains, type Box, type Cell } from './cell.ts';
import { neighbours, type Grid } from './grid.ts';
import { regionHas, regionWhere, type Region } from './region.ts';

/**
 * The cells from one to another, in order and without gaps. On squares a `walkable` line never
 * steps diagonally, so floor drawn along it is connected.
 */
export function lineCells(grid: Grid, from: Cell, to: Cell, walkable = false): Cell[] {
  const count =
    grid.kind === 'hex'
      ? grid.distance(from, to)
      : Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  const start = grid.centre(from);
  const end = grid.centre(to);
  const cells: Cell[] = [{ row: from.row, col: from.col }];
  for (let step = 1; step <= count; step++) {
    // The nudge settles points that lie exactly on an edge.
    const cell = grid.cellAt({
      x: start.x + ((end.x - start.x) * step) / count + 1e-6,
      y: start.y + ((end.y - start.y) * step) / count + 2e-6,
    });
    const last = cells.at(-1)!;
    if (walkable && grid.distance(last, cell) > 1) cells.push({ row: last.row, col: cell.col });
    cells.push(cell);
  }
  return cells;
}

/** The ellipse that touches all four sides of the box. */
export function ellipseRegion(grid: Grid, box: Box): Region {
  const first = grid.centre(box);
  const last = grid.centre({ row: box.row + box.height - 1, col: box.col + box.width - 1 });
  // Slightly under half a cell, so that a 3 × 3 ellipse loses its corners.
  const rim = 0.4;
  const radiusX = Math.abs(last.x - first.x) / 2 + rim * grid.cellWidth;
  const radiusY = Math.abs(last.y - first.y) / 2 + rim * grid.cellHeight;
  const inside = (row: number, col: number) => {
    const { x, y } = grid.centre({ row, col });
    const across = (x - (first.x + last.x) / 2) / radiusX;
    const down = (y - (first.y + last.y) / 2) / radiusY;
    return across * across + down * down <= 1;
  };
  const onAxis = (row: number, col: number) =>
    grid.kind === 'square' &&
    (Math.abs(2 * (row - box.row) + 1 - box.height) <= 1 ||
      Math.abs(2 * (col - box.col) + 1 - box.width) <= 1);
  return regionWhere(box, (row, col) => inside(row, col) || onAxis(row, col));
}

/** The region's outermost cells. A `walkable` outline on squares has no diagonal steps. */
export function outlineRegion(grid: Grid, region: Region, walkable = false): Region {
  const outside = (cell: Cell) => !regionHas(region, cell.row, cell.col);
  const diagonals = (row: number, col: number) =>
    [-1, 1].flatMap((down) => [-1, 1].map((across) => ({ row: row + down, col: col + across })));
  return regionWhere(
    region,
    (row, col) =>
      regionHas(region, row, col) &&
      (neighbours(grid, { row, col }).some(outside) ||
        (walkable && grid.kind === 'square' && diagonals(row, col).some(outside))),
  );
}

/** All cells within `bounds` that can be reached from `start` by steps that `canStep` allows. */
export function floodRegion(
  grid: Grid,
  bounds: Box,
  start: Cell,
  canStep: (row: number, col: number, side: number, toRow: number, toCol: number) => boolean,
): Region {
  const indexOf = (row: number, col: number) =>
    (row - bounds.row) * bounds.width + col - bounds.col;
  const reached = new Uint8Array(bounds.height * bounds.width);
  const pending: number[] = [];
  const reach = (row: number, col: number) => {
    reached[indexOf(row, col)] = 1;
    pending.push(row, col);
  };
  if (boxContains(bounds, start.row, start.col)) reach(start.row, start.col);
  while (pending.length > 0) {
    const col = pending.pop()!;
    const row = pending.pop()!;
    const steps = grid.steps(row, col);
    for (let side = 0; side < steps.length; side++) {
      const toRow = row + steps[side]!.row;
      const toCol = col + steps[side]!.col;
      if (!boxContains(bounds, toRow, toCol) || reached[indexOf(toRow, toCol)]) continue;
      if (canStep(row, col, side, toRow, toCol)) reach(toRow, toCol);
    }
  }
  return regionWhere(bounds, (row, col) => reached[indexOf(row, col)] === 1);
}
