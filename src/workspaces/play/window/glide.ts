import type { Point } from '../../../grid/cell.ts';
import { between, distance } from '../../../grid/vector.ts';

/** Nearer than this, in map units, is there. */
const ARRIVED = 0.004;

/** Points that ease toward wherever they are wanted. One that is new is there at once. */
export class Glide<Key> {
  readonly #lag: number;
  readonly #places = new Map<Key, { at: Point; time: number; isMoving: boolean }>();

  /** `lag` is the time for most of the way, in milliseconds. */
  constructor(lag: number) {
    this.#lag = lag;
  }

  get isMoving(): boolean {
    return [...this.#places.values()].some(({ isMoving }) => isMoving);
  }

  /** Where a point is now. It jumps if it has more than `maxWay` to go. */
  toward(key: Key, goal: Point, maxWay = Infinity): Point {
    const time = performance.now();
    const last = this.#places.get(key);
    const way = last ? distance(last.at, goal) : 0;
    const isMoving = way > ARRIVED && way <= maxWay;
    const elapsed = last?.isMoving ? time - last.time : 16;
    const at =
      last && isMoving ? between(goal, last.at, Math.exp((-3 * elapsed) / this.#lag)) : goal;
    this.#places.set(key, { at, time, isMoving });
    return at;
  }

  keepOnly(keys: readonly Key[]): void {
    for (const key of this.#places.keys()) if (!keys.includes(key)) this.#places.delete(key);
  }
}
