import { boxContains, type Box, type Cell } from '../grid/cell.ts';
import { corner, type Grid } from '../grid/grid.ts';
import { forEachRun, regionHas, type Region } from '../grid/region.ts';
import { Path } from './path.ts';
import { DETAIL } from './scene.ts';

function addCellOutline(path: Path, grid: Grid, cell: Cell): Path {
  const { x, y } = grid.centre(cell);
  grid.corners.forEach((offset, index) => {
    if (index === 0) path.moveTo(x + offset.x, y + offset.y);
    else path.lineTo(x + offset.x, y + offset.y);
  });
  return path.closePath();
}

/** The part of a region inside `area`, as a shape to fill. Far out, hexes become bars. */
export function regionPath(grid: Grid, region: Region, area: Box, scale = Infinity): Path {
  const path = new Path();
  const addHexes = (row: number, start: number, end: number) => {
    for (let col = start; col < end; col++) addCellOutline(path, grid, { row, col });
  };
  const addBar = (row: number, start: number, end: number) => {
    const first = grid.centre({ row, col: start });
    const last = grid.centre({ row, col: end - 1 });
    path.rect({
      x: first.x - grid.cellWidth / 2,
      y: first.y - grid.cellHeight / 2,
      width: last.x - first.x + grid.cellWidth,
      height: grid.cellHeight,
    });
  };
  forEachRun(region, grid.kind === 'hex' && scale >= DETAIL.hexes ? addHexes : addBar, area);
  return path;
}

/** The border of the part of a region inside `area`, as unbroken lines to stroke. */
export function regionBorder(grid: Grid, region: Region, area: Box): Path {
  const path = new Path();
  const { sides } = grid;
  const traced = new Set<number>();
  const keyOf = ({ row, col }: Cell, side: number) =>
    ((row - area.row) * area.width + col - area.col) * sides + side;
  const leadsOut = ({ row, col }: Cell, side: number) => {
    const step = grid.steps(row, col)[side]!;
    return !regionHas(region, row + step.row, col + step.col);
  };

  function traceFrom(cell: Cell, side: number): void {
    const start = corner(grid, cell, side);
    path.moveTo(start.x, start.y);
    while (boxContains(area, cell.row, cell.col) && !traced.has(keyOf(cell, side))) {
      traced.add(keyOf(cell, side));
      side = (side + 1) % sides;
      const { x, y } = corner(grid, cell, side);
      path.lineTo(x, y);
      // Goes round that corner, through the region's cells, to the next side that leads out.
      while (!leadsOut(cell, side)) {
        cell = grid.neighbour(cell, side);
        side = (side + sides / 2 + 1) % sides;
      }
    }
  }

  const addRun = (row: number, start: number, end: number) => {
    // Every loop passes the end of a run. A line that the area cuts may begin anywhere on its rim.
    const onRim = row === area.row || row === area.row + area.height - 1;
    const stride = onRim ? 1 : Math.max(1, end - start - 1);
    for (let col = start; col < end; col += stride) {
      const cell = { row, col };
      for (let side = 0; side < sides; side++) {
        if (leadsOut(cell, side) && !traced.has(keyOf(cell, side))) traceFrom(cell, side);
      }
    }
  };
  forEachRun(region, addRun, area);
  return path;
}
