import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInSprinkler, sprinklerReach } from '../reach.ts';
import { openLayout } from './layout.ts';
import { spiralPositions } from './positions.ts';
import { layoutReport } from './report.ts';

const basic = builtInSprinkler('basic');
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

function expectNoOverlap({ model, sprinklers, width, height }) {
  const steps = [{ row: 0, col: 0 }, ...sprinklerReach(model)];
  const cells = sprinklers.flatMap((at) => steps.map((to) => [at.row + to.row, at.col + to.col]));
  expect(new Set(cells.map(String)).size).toBe(cells.length);
  const inside = ([row, col]) => row > 0 && col > 0 && row < height - 1 && col < width - 1;
  expect(cells.every(inside)).toBe(true);
}

test.each([
  ['spiral', 25],
  ['spiral', 8],
  ['line', 8],
])('the %s of %i gives the published report', (strategy, count) => {
  const report = layoutReport(openLayout(basic, count, strategy));
  expect(report).toBe(fixture(`${strategy}-${count}.txt`));
});

test('a drawn stroke takes as many sprinklers as fit along it', () => {
  const stroke = Array.from({ length: 11 }, (_, row) => ({ row, col: 4 }));
  const layout = openLayout(builtInSprinkler('iridium'), 10, stroke);
  expect(layout.sprinklers.map(({ row }) => row)).toEqual([3, 8, 13]);
});

test('a custom reach is laid out without overlap', () => {
  const model = { kind: 'custom', nozzle: false, reach: ['10001', '00000', '01110'] };
  const layout = openLayout(model, 30, 'spiral');
  expect(layout.watered).toBe(150);
  expectNoOverlap(layout);
});

test('the spiral tries a fixed number of positions for each sprinkler, up to the limit', () => {
  const triesEach = (count) => {
    let tries = 0;
    function* counting() {
      for (const cell of spiralPositions()) {
        tries++;
        yield cell;
      }
    }
    openLayout(basic, count, counting());
    return tries / count;
  };
  expect(triesEach(100_000)).toBeLessThan(triesEach(1000) * 1.1);
});

test.each([0, -3, 2.5, 100_001, NaN])('a count of %d is refused', (count) => {
  expect(() => openLayout(basic, count, 'spiral')).toThrow('a whole number from 1 to 100,000');
});

describe('compact', () => {
  test('has the smallest possible perimeter for 1 to 50 basic sprinklers', () => {
    for (const line of fixture('compact-perimeter.csv').trim().split('\n').slice(1)) {
      const [count, perimeter] = line.split(',').map(Number);
      const layout = openLayout(basic, count, 'compact');
      expect([layout.sprinklers.length, layout.perimeter]).toEqual([count, perimeter]);
      expectNoOverlap(layout);
    }
  });

  test('takes 300 for 1,000, where the spiral takes 326', () => {
    expect(openLayout(basic, 1000, 'compact').perimeter).toBe(300);
    expect(openLayout(basic, 1000, 'spiral').perimeter).toBe(326);
  });

  test('puts square reaches in the block with the fewest rows and columns', () => {
    for (let count = 1; count <= 60; count++) {
      const sums = Array.from({ length: count }, (_, at) => at + 1 + Math.ceil(count / (at + 1)));
      const layout = openLayout(builtInSprinkler('quality', true), count, 'compact');
      expect(layout.perimeter).toBe(2 * (5 * Math.min(...sums) + 4));
      expectNoOverlap(layout);
    }
  });
});

test('the wall of 25 in a spiral takes 62 tiles, though its perimeter is 66', () => {
  expect(openLayout(basic, 25, 'spiral')).toMatchObject({ perimeter: 66, wallTiles: 62 });
});
