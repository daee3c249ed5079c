import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxContains } from './cell.ts';
import { edgeBetween, edgeCells, edgeEnds, edgeMiddle, edgeOf, nearestEdge } from './edge.ts';
import { edgePath } from './edge-path.ts';
import { ALL_GRIDS, anyCell, anyRegion, check } from './fixtures/arbitraries.ts';
import { boxRect, cellsUnder, corner, gridOf, HEX, neighbours, SQUARE } from './grid.ts';
import { chainMotions, flipMotion, moveRegion, shiftMotion, turnMotion } from './motion.ts';
import { patternToBits } from './pattern.ts';
import { boxRegion, regionCells, regionFromCells } from './region.ts';
import { ellipseRegion, floodRegion, lineCells } from './shapes.ts';

const names = (cells) => cells.map(({ row, col }) => `${row},${col}`).toSorted();

test('a hex in a pushed row touches its own column and the next, above and below', () => {
  const grid = gridOf(HEX);
  expect(names(neighbours(grid, { row: 1, col: 1 }))).toEqual([
    '0,1',
    '0,2',
    '1,0',
    '1,2',
    '2,1',
    '2,2',
  ]);
  expect(names(neighbours(grid, { row: 2, col: 1 }))).toEqual([
    '1,0',
    '1,1',
    '2,0',
    '2,2',
    '3,0',
    '3,1',
  ]);
});

test('an ellipse is symmetrical and touches all four sides of its box', () => {
  const bits = (height, width) =>
    patternToBits(ellipseRegion(gridOf(SQUARE), { row: 0, col: 0, height, width }));
  expect(bits(5, 5)).toEqual(['01110', '11111', '11111', '11111', '01110']);
  expect(bits(3, 3)).toEqual(['010', '111', '010']);
  expect(bits(2, 9)).toEqual(['111111111', '111111111']);
});

test('a flood stops at steps that are not allowed, and at the bounds', () => {
  const bounds = { row: 0, col: 0, height: 3, width: 5 };
  const flooded = floodRegion(
    gridOf(SQUARE),
    bounds,
    { row: 1, col: 0 },
    (_r, _c, _s, _toRow, toCol) => toCol !== 2,
  );
  expect(flooded).toEqual(boxRegion({ ...bounds, width: 2 }));
});

describe.each(Object.entries(ALL_GRIDS))('on %s', (_name, spec) => {
  const grid = gridOf(spec);
  const anySide = fc.nat(grid.sides - 1);

  test('points just inside each corner belong to the cell', () => {
    check(anyCell, anySide, (cell, index) => {
      const [centre, tip] = [grid.centre(cell), corner(grid, cell, index)];
      const inside = {
        x: centre.x + (tip.x - centre.x) * 0.98,
        y: centre.y + (tip.y - centre.y) * 0.98,
      };
      expect(grid.cellAt(inside)).toEqual(cell);
    });
  });

  test('an edge has one address from both sides, and lies between its two cells', () => {
    check(anyCell, anySide, (cell, side) => {
      const other = grid.neighbour(cell, side);
      const edge = edgeOf(grid, cell, side);
      expect(edgeBetween(grid, other, cell)).toEqual(edge);
      expect(names(edgeCells(grid, edge))).toEqual(names([cell, other]));
      expect(grid.distance(cell, other)).toBe(1);
      const middle = edgeMiddle(grid, edge);
      expect(middle.x).toBeCloseTo((grid.centre(cell).x + grid.centre(other).x) / 2);
      expect(middle.y).toBeCloseTo((grid.centre(cell).y + grid.centre(other).y) / 2);
      expect(nearestEdge(grid, middle)).toEqual(edge);
    });
  });

  test('the cells under the rectangle of a box include the box', () => {
    check(anyRegion, (region) => {
      const under = cellsUnder(grid, boxRect(grid, region));
      expect(regionCells(region).every(({ row, col }) => boxContains(under, row, col))).toBe(true);
    });
  });

  test('a walkable line goes from end to end through neighbours', () => {
    check(anyCell, anyCell, (from, to) => {
      const cells = lineCells(grid, from, to, true);
      expect([cells[0], cells.at(-1)]).toEqual([from, to]);
      expect(cells.slice(1).every((cell, at) => grid.distance(cells[at], cell) === 1)).toBe(true);
    });
  });

  test('a path of edges is unbroken and ends at the corner aimed for', () => {
    check(anyCell, anyCell, anySide, (from, to, index) => {
      const goal = corner(grid, to, index);
      let at = corner(grid, from, 0);
      const isAt = ({ x, y }) => Math.hypot(x - at.x, y - at.y) < 1e-6;
      for (const edge of edgePath(grid, at, goal)) {
        const ends = edgeEnds(grid, edge);
        expect(ends.some(isAt)).toBe(true);
        at = ends.find((end) => !isAt(end));
      }
      expect(isAt(goal)).toBe(true);
    });
  });

  test('shifts, turns and flips keep the distance between any two cells', () => {
    check(anyCell, anyCell, anyCell, anyCell, anySide, (a, b, from, to, sides) => {
      const motions = [
        shiftMotion(grid, from, to),
        turnMotion(grid, from, sides),
        flipMotion(grid, from, 'x'),
        flipMotion(grid, from, 'y'),
      ];
      for (const motion of motions) {
        expect(grid.distance(motion.cell(a), motion.cell(b))).toBe(grid.distance(a, b));
      }
    });
  });

  test('a moved region is its cells, moved', () => {
    check(anyRegion, anyCell, anyCell, (region, from, to) => {
      const motion = shiftMotion(grid, from, to);
      expect(moveRegion(region, motion)).toEqual(
        regionFromCells(regionCells(region).map((cell) => motion.cell(cell))),
      );
    });
  });

  test('flipping both ways is a half turn', () => {
    check(anyCell, anyCell, (pivot, cell) => {
      const both = chainMotions(flipMotion(grid, pivot, 'x'), flipMotion(grid, pivot, 'y'));
      expect(both).toMatchObject({ mirrored: false, turn: 180 });
      expect(names([both.cell(cell)])).toEqual(
        names([turnMotion(grid, pivot, grid.sides / 2).cell(cell)]),
      );
    });
  });
});
