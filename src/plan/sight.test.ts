import { expect, test } from 'vitest';
import { cross, distance, minus } from '../grid/vector.ts';
import { createRandom } from '../model/random.ts';
import { ringsContain } from './outline/hit.ts';
import { visibleFrom, type Segment } from './sight.ts';

const sideOf = ([from, to]: Segment, point: Segment[0]) =>
  cross(minus(to, from), minus(point, from));
const splits = (a: Segment, b: Segment) => sideOf(a, b[0]) * sideOf(a, b[1]) < 0;

test.each([1, 2, 3, 4, 5])(
  'a point is seen exactly when nothing stands in the way (seed %i)',
  (seed) => {
    const random = createRandom(seed);
    const anywhere = () => ({ x: 12 * random.fraction(), y: 12 * random.fraction() });
    const walls = Array.from({ length: 30 }, (): Segment => {
      const [x, y, across] = [random.integer(0, 11), random.integer(0, 11), random.integer(0, 1)];
      return [
        { x, y },
        { x: x + across, y: y + 1 - across },
      ];
    });
    const eye = anywhere();
    const seen = visibleFrom(eye, 6, walls);
    // The polygon cuts the corners of its circle by a hundredth.
    const points = Array.from({ length: 400 }, anywhere).filter(
      (point) => Math.abs(distance(eye, point) - 6) > 0.02,
    );
    const isClear = (point: Segment[0]) =>
      distance(eye, point) < 6 &&
      !walls.some((wall) => splits(wall, [eye, point]) && splits([eye, point], wall));
    expect(points.map((point) => ringsContain([seen], point))).toEqual(points.map(isClear));
    expect(new Set(points.map(isClear)).size).toBe(2);
  },
);
