import { describe, expect, test } from 'vitest';
import type { Point } from '../../grid/cell.ts';
import { gridOf, SQUARE } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { octagonRegion, ovalRegion } from '../../grid/true-shapes.ts';
import { distance, distanceToSegment } from '../../grid/vector.ts';
import type { NewRoom } from '../../model/edits/rooms.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { gameOf, GRIDS, jumble } from '../../plan/outline/fixtures/levels.ts';
import { outlineOf } from '../../plan/outline/outline.ts';
import { portalsOf, wallSegments, type Segment } from './walls.ts';

const gapTo = (segments: readonly Segment[], point: Point) =>
  segments.reduce((least, ends) => Math.min(least, distanceToSegment(point, ...ends)), Infinity);

describe.each(GRIDS)('exported walls on %s', (_name, spec) => {
  test.each([1, 2, 3])('follow the outline, and leave no gap for light, with seed %i', (seed) => {
    const plan = new FloorPlan(jumble(spec, seed), 0);
    const [walls, portals] = [wallSegments(plan), portalsOf(plan)];
    const pieces = outlineOf(plan)
      .walls.flatMap((run) => run.pieces)
      .filter((piece) => !piece.isSecretDoor);
    const drawn = pieces.flatMap((piece) => piece.points);
    expect(Math.max(...drawn.map((point) => gapTo(walls, point)))).toBeLessThanOrEqual(0.05);

    const hinges = portals
      .flatMap(({ ends }) => ends)
      .filter((end) => drawn.some((point) => distance(point, end) < 1e-6));
    expect(hinges.length).toBeGreaterThan(10);
    expect(Math.max(...hinges.map((end) => gapTo(walls, end)))).toBeLessThan(1e-6);
  });
});

test('a wall takes few segments', () => {
  const box = { row: 1, col: 1, height: 9, width: 9 };
  const count = (room: NewRoom) => wallSegments(new FloorPlan(gameOf(SQUARE, [room]), 0)).length;
  expect(count({ floor: boxRegion(box) })).toBe(4);
  expect(count({ floor: octagonRegion(box), wallStyle: 'angled' })).toBe(8);
  // A polygon inside this circle needs 22 sides to stay within 0.05 of it.
  expect(count({ floor: ovalRegion(gridOf(SQUARE), box), wallStyle: 'round' })).toBeLessThanOrEqual(
    25,
  );
});
