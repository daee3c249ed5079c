import { growBox, type Box, type Cell, type Point } from './cell.ts';
import type { Grid } from './grid.ts';
import { regionFromCells, regionWhere, type Region } from './region.ts';
import { between, cross, distance, dot, heading, minus } from './vector.ts';

// Shapes for floors whose walls will be drawn true. Each is the cells whose centres are inside.

const SLACK = 1e-6;

/** The cells of a shape that fills a box. `isInside` takes places from -1 to 1, across and down. */
function filling(grid: Grid, box: Box, isInside: (x: number, y: number) => boolean): Region {
  const first = grid.centre(box);
  const last = grid.centre({ row: box.row + box.height - 1, col: box.col + box.width - 1 });
  const middle = between(first, last);
  const radiusX = (Math.abs(last.x - first.x) + grid.pitch.x) / 2;
  const radiusY = (Math.abs(last.y - first.y) + grid.pitch.y) / 2;
  return regionWhere(growBox(box, 1), (row, col) => {
    const { x, y } = minus(grid.centre({ row, col }), middle);
    return isInside(x / radiusX, y / radiusY);
  });
}

export function ovalRegion(grid: Grid, box: Box): Region {
  return filling(grid, box, (x, y) => x * x + y * y < 1 - SLACK);
}

/** For squares. Its slanted sides are at 45° however long the box is. */
export function octagonRegion(box: Box): Region {
  // The wall passes half a cell outside the last whole step.
  const steps = Math.max(1, Math.round(Math.min(box.height, box.width) * (1 - Math.SQRT1_2) - 0.5));
  const inset = (at: number, start: number, side: number) =>
    Math.min(at - start, start + side - 1 - at);
  const cut = Math.min(box.height, box.width) < 3 ? 0 : steps;
  return regionWhere(
    box,
    (row, col) => inset(row, box.row, box.height) + inset(col, box.col, box.width) >= cut,
  );
}

/** For hexes. Its sides follow the lines of cells. */
export function hexagonRegion(grid: Grid, box: Box): Region {
  const [width, height] = [box.width * grid.pitch.x, box.height * grid.pitch.y];
  const liesFlat = grid.stagger.x > 0;
  const [long, short] = liesFlat ? [width, height] : [height, width];
  const taper = (short / long) * Math.tan(Math.PI / 6);
  return filling(grid, box, (x, y) => {
    const [along, across] = liesFlat ? [Math.abs(x), Math.abs(y)] : [Math.abs(y), Math.abs(x)];
    return across < 1 - SLACK && along + across * taper < 1 - SLACK;
  });
}

export function diamondRegion(grid: Grid, box: Box): Region {
  return filling(grid, box, (x, y) => Math.abs(x) + Math.abs(y) < 1 + SLACK);
}

/** The cells inside a loop of points. */
export function polygonRegion(grid: Grid, corners: readonly Point[]): Region {
  const crossings = new Map<number, number[]>();
  const crossingsAt = (y: number) =>
    corners.flatMap((from, at) => {
      const to = corners[(at + 1) % corners.length]!;
      return from.y <= y === to.y <= y ? [] : between(from, to, (y - from.y) / (to.y - from.y)).x;
    });
  const box = growBox(regionFromCells(corners.map((point) => grid.cellAt(point))), 1);
  return regionWhere(box, (row, col) => {
    const { x, y } = grid.centre({ row, col });
    if (!crossings.has(y)) crossings.set(y, crossingsAt(y));
    // A centre that is on a side counts as inside, on the left and the right alike.
    const all = crossings.get(y)!;
    const before = all.filter((crossing) => crossing < x).length;
    return before % 2 === 1 || all.some((crossing) => Math.abs(crossing - x) < SLACK);
  });
}

/** A straight passage of even width from one cell to another, which can be walked all the way. */
export function bandRegion(grid: Grid, from: Cell, to: Cell, size: number): Region {
  const [start, end] = [grid.centre(from), grid.centre(to)];
  const along = heading(start, end);
  const length = distance(start, end);
  // This is the narrowest band whose cells all share a side with the next.
  const least = Math.max(
    ...grid.steps(0, 0).map((step) => {
      const across = minus(grid.centre(step), grid.centre({ row: 0, col: 0 }));
      return Math.abs(cross(across, along));
    }),
  );
  const walkable =
    grid.kind === 'hex'
      ? least
      : Math.abs(along.x) * grid.cellHeight + Math.abs(along.y) * grid.cellWidth;
  const half = (walkable + (size - 1) * least) / 2;
  const ends = regionFromCells([from, to]);
  return regionWhere(growBox(ends, size + 1), (row, col) => {
    const offset = minus(grid.centre({ row, col }), start);
    const [progress, aside] = [dot(offset, along), cross(offset, along)];
    return (
      progress > -SLACK && progress < length + SLACK && aside > SLACK - half && aside < half + SLACK
    );
  });
}
