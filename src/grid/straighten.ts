import type { Cell } from './cell.ts';
import type { Grid } from './grid.ts';

/** The cell nearest to `to` that lies straight from `from`: on a row, a column or a diagonal. */
export function straightened(grid: Grid, from: Cell, to: Cell): Cell {
  const origin = grid.toLattice(from);
  const [start, end] = [grid.centre(from), grid.centre(to)];
  const along = (q: number, r: number, steps: number) =>
    grid.fromLattice({ q: origin.q + q * steps, r: origin.r + r * steps });
  const gap = (cell: Cell) => Math.hypot(grid.centre(cell).x - end.x, grid.centre(cell).y - end.y);
  const lines = [
    { q: 1, r: 0 },
    { q: 0, r: 1 },
    { q: 1, r: -1 },
  ];
  if (grid.kind === 'square') lines.push({ q: 1, r: 1 });
  const nearest = lines.map(({ q, r }) => {
    const next = grid.centre(along(q, r, 1));
    const [x, y] = [next.x - start.x, next.y - start.y];
    const steps = ((end.x - start.x) * x + (end.y - start.y) * y) / (x * x + y * y);
    return along(q, r, Math.round(steps));
  });
  return nearest.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
}

/** The corner near `to` that makes the box from `from` look as tall as it is wide. */
export function squared(grid: Grid, from: Cell, to: Cell): Cell {
  const pitch = (far: Cell, axis: 'x' | 'y') =>
    (grid.centre(far)[axis] - grid.centre({ row: 0, col: 0 })[axis]) / 2;
  const [tall, wide] = [pitch({ row: 2, col: 0 }, 'y'), pitch({ row: 0, col: 2 }, 'x')];
  const [down, across] = [to.row - from.row, to.col - from.col];
  const side = Math.max(Math.abs(down) * tall, Math.abs(across) * wide);
  return {
    row: from.row + (down < 0 ? -1 : 1) * Math.round(side / tall),
    col: from.col + (across < 0 ? -1 : 1) * Math.round(side / wide),
  };
}
