import type { Box, Cell } from '../grid/cell.ts';
import { corner, type Grid } from '../grid/grid.ts';
import { forEachRun, regionHas, type Region } from '../grid/region.ts';
import { Path } from './path.ts';
import { DETAIL } from './scene.ts';

export function addCellOutline(path: Path, grid: Grid, cell: Cell): Path {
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

/** The border of the part of a region inside `area`, as lines to stroke. */
export function regionBorder(grid: Grid, region: Region, area: Box): Path {
  const path = new Path();
  const addRun = (row: number, start: number, end: number) => {
    for (let col = start; col < end; col++) {
      grid.steps(row, col).forEach((step, side) => {
        if (!regionHas(region, row + step.row, col + step.col))
          addSide(path, grid, { row, col }, side);
      });
    }
  };
  forEachRun(region, addRun, area);
  return path;
}

export function addSide(path: Path, grid: Grid, cell: Cell, side: number): Path {
  const from = corner(grid, cell, side);
  const to = corner(grid, cell, side + 1);
  return path.line(from.x, from.y, to.x, to.y);
}
