import { expect, test } from 'vitest';
import { corner, gridOf } from '../grid/grid.ts';
import { ALL_GRIDS } from '../grid/fixtures/arbitraries.ts';
import { regionCells, regionHas, regionWhere } from '../grid/region.ts';
import { createRandom } from '../model/random.ts';
import { regionBorder } from './regions.ts';

const named = ({ x, y }) => `${Math.round(x * 100) + 0},${Math.round(y * 100) + 0}`;

function linesOf(path) {
  const lines = [];
  let from;
  path.trace({
    moveTo: (x, y) => (from = named({ x, y })),
    lineTo(x, y) {
      lines.push(`${from} ${named({ x, y })}`);
      from = named({ x, y });
    },
  });
  return lines.toSorted((a, b) => a.localeCompare(b));
}

test.each(Object.entries(ALL_GRIDS))('a border has each outer side once: %s', (_name, spec) => {
  const grid = gridOf(spec);
  const random = createRandom('borders');
  for (let round = 0; round < 200; round++) {
    const density = random.pick([0.3, 0.7, 0.95]);
    const region = regionWhere({ row: -2, col: -2, height: 12, width: 12 }, () =>
      random.chance(density),
    );
    const [row, col, height, width] = [4, 4, 14, 14].map((most) => random.integer(1, most));
    const area = { row: row - 4, col: col - 4, height, width };
    const sides = regionCells(region, area).flatMap((cell) =>
      grid.corners.flatMap((_, side) => {
        const next = grid.neighbour(cell, side);
        if (regionHas(region, next.row, next.col)) return [];
        return `${named(corner(grid, cell, side))} ${named(corner(grid, cell, side + 1))}`;
      }),
    );
    expect(linesOf(regionBorder(grid, region, area))).toEqual(
      sides.toSorted((a, b) => a.localeCompare(b)),
    );
  }
});
