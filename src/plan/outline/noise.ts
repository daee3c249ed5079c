import type { Point } from '../../grid/cell.ts';

function hash(x: number, y: number, seed: number): number {
  let mixed = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) / 2 ** 31;
}

/** From -1 to 1, and unrelated from one place to the next. */
export function scatterAt({ x, y }: Point, seed: number): number {
  return hash(Math.round(x * 61), Math.round(y * 61), seed);
}

/** From -1 to 1, rising and falling smoothly over about `wavelength` map units. */
export function noiseAt(point: Point, wavelength: number, seed: number): number {
  const [x, y] = [point.x / wavelength, point.y / wavelength];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (share: number) => share * share * (3 - 2 * share);
  const [across, down] = [ease(x - left), ease(y - top)];
  const along = (row: number) =>
    hash(left, row, seed) * (1 - across) + hash(left + 1, row, seed) * across;
  return along(top) * (1 - down) + along(top + 1) * down;
}
