import type { Box } from '../../grid/cell.ts';
import type { Kind } from './problem.ts';

/** A place of the summed-area table to read, from a device's place, and how it counts. */
type Corners = ReadonlyMap<number, number>;

/** The reach's differences across and down. All cancel but those at its corners. */
function cornersOf(steps: Int32Array, width: number): Corners {
  const weights = new Map<number, number>();
  const add = (step: number, weight: number) =>
    weights.set(step, (weights.get(step) ?? 0) + weight);
  for (const step of steps) {
    add(step, 1);
    add(step - 1, -1);
    add(step - width, -1);
    add(step - width - 1, 1);
  }
  return new Map([...weights].filter(([, weight]) => weight !== 0));
}

export function sumAround(values: Float64Array, place: number, steps: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < steps.length; at++) sum += values[place + steps[at]!]!;
  return sum;
}

/**
 * Sums a value for each tile over the reach of a device at each of many places. A wide reach is
 * read from a summed-area table, where a square of any size takes four reads.
 */
export class ReachSums {
  readonly #places: Int32Array;
  readonly #steps: Int32Array;
  readonly #width: number;
  readonly #corners: Corners;
  readonly #sums: Float64Array;
  /** Null where filling it would cost more than it saves. */
  readonly #table: Float64Array | null;

  constructor({ places, steps }: Pick<Kind, 'places' | 'steps'>, { height, width }: Box) {
    this.#places = places;
    this.#steps = steps;
    this.#width = width;
    this.#corners = cornersOf(steps, width);
    this.#sums = new Float64Array(places.length);
    const readsSaved = places.length * (steps.length - this.#corners.size);
    this.#table = readsSaved > 2 * height * width ? new Float64Array(height * width) : null;
  }

  /** In the order of the places. The list is written over by the next call. */
  of(values: Float64Array): Float64Array {
    const places = this.#places;
    const sums = this.#sums;
    const table = this.#table;
    if (!table) {
      for (let at = 0; at < sums.length; at++)
        sums[at] = sumAround(values, places[at]!, this.#steps);
      return sums;
    }
    accumulate(values, table, this.#width);
    sums.fill(0);
    for (const [corner, weight] of this.#corners) {
      for (let at = 0; at < sums.length; at++) sums[at]! += weight * table[places[at]! + corner]!;
    }
    return sums;
  }
}

/** Each entry becomes the sum of the values above and left of it, its own included. */
function accumulate(values: Float64Array, table: Float64Array, width: number): void {
  for (let start = 0; start < values.length; start += width) {
    let inRow = 0;
    for (let at = start; at < start + width; at++) {
      inRow += values[at]!;
      table[at] = start === 0 ? inRow : inRow + table[at - width]!;
    }
  }
}
