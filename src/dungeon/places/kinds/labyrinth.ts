import { moved, UPRIGHT } from '../frame.ts';
import { HEARTS } from '../hearts.ts';
import type { Sketch } from '../sketch.ts';

/** A heart somewhere near the middle, for a maze to grow about. */
export function labyrinth(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const side = half >= 15 ? random.pick([10, 10, 12]) : 10;
  const stray = (spare: number) => Math.round((spare * (random.fraction() - 0.5)) / 2);
  const corner = { x: ((length - side) >> 1) + stray(length - side), y: stray(2 * half - side) };
  sketch.within(moved(UPRIGHT, corner), () => random.pick(HEARTS.labyrinth)(sketch, side));
}
