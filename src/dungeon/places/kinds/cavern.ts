import { roughRoom } from '../chambers.ts';
import { moved, UPRIGHT } from '../frame.ts';
import { HEARTS } from '../hearts.ts';
import { blob, every, rect } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';

function mouth(sketch: Sketch): void {
  const { random } = sketch;
  const shape = blob(random, -2, -4, 9, 8).filter(({ x }) => x >= 0);
  sketch
    .room(shape, { walls: 'rough', landmark: 'Mouth', isEntrance: true })
    .paint('grass', blob(random, -3, -4, 6, 8))
    .put('fern', 1, -2)
    .put('rock', 4, 1);
}

function chasm(sketch: Sketch, half: number): void {
  const bend = sketch.random.pick([-1, 1]);
  const wide = sketch.random.integer(2, 3);
  const rift = every(1, -half, half).flatMap((y) =>
    rect(3 + (y < -3 ? bend : y > 2 ? -bend : 0), y, wide, 1),
  );
  roughRoom(sketch, 10, 2 * half, { landmark: 'Chasm' })
    .paint('chasm', rift)
    .bridge(rect(2, -1, wide + 2, 1));
}

/** A mouth, a chasm with a bridge and a lake, for caves to grow about. */
export function cavern(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const at = (x: number, reach: number) =>
    moved(UPRIGHT, { x, y: random.integer(reach - half, half - reach) });
  const lake = length >= 40 ? random.pick([10, 12, 14]) : 8;
  const lakeX = length - lake - 3;
  const span = random.integer(5, 8);
  sketch.within(at(0, 5), () => mouth(sketch));
  sketch.within(at(random.integer(9, lakeX - 11), span), () => chasm(sketch, span));
  sketch.within(at(lakeX, lake / 2), () => random.pick(HEARTS.cavern)(sketch, lake));
}
