import type { Rect } from '../../grid/cell.ts';
import { areaOf } from './paint-pixels.ts';

/**
 * How long one run of the painter should take in milliseconds, and how its size in pixels may change.
 * A run cannot be interrupted, but a map at rest is finished sooner in fewer pieces, since the painter
 * works on a margin round each. Bare rock is quick to paint and the room beside it is not, so pieces
 * grow warily, unless the whole picture is being replaced and nothing can be seen until it is.
 */
const PACES = {
  moving: { time: 4, leastFactor: 1, growth: 1.2, most: 256 ** 2 },
  resting: { time: 10, leastFactor: 2, growth: 1.2, most: 256 ** 2 },
  replacing: { time: 48, leastFactor: 3, growth: 2, most: 4 * 256 ** 2 },
};

export type Pace = keyof typeof PACES;

/** Learns how many pixels the painter gets through in one run, at one scale. */
export class PieceSize {
  readonly #pace: (typeof PACES)[Pace];
  /** Below this the painter's setting up is most of its time, and smaller pieces only add to it. */
  readonly #least: number;
  #pixels: number;

  constructor(scale: number, pace: Pace) {
    this.#pace = PACES[pace];
    this.#least = Math.min(80, Math.max(40, 8 * scale)) ** 2 * this.#pace.leastFactor;
    this.#pixels = this.#least;
  }

  get pixels(): number {
    return this.#pixels;
  }

  learn(piece: Rect, milliseconds: number): void {
    const { time, growth, most } = this.#pace;
    const grown = Math.min(most, this.#pixels * growth);
    if (milliseconds > time) {
      // One slow run may be the garbage collector's doing, so it halves the size at most.
      const fitting = (areaOf(piece) * time) / milliseconds;
      this.#pixels = Math.max(this.#least, this.#pixels / 2, Math.min(fitting, grown));
    } else if (milliseconds < time / 2 && areaOf(piece) >= this.#pixels / 4) {
      this.#pixels = grown;
    }
  }
}

/**
 * The top left of a rectangle, of at most so many pixels. It is near to a square, because the
 * painter works on a margin all round.
 */
export function cutPiece(rect: Rect, pixels: number): Rect {
  if (areaOf(rect) <= pixels) return rect;
  const share = (length: number, most: number) => Math.ceil(length / Math.ceil(length / most));
  const width = share(rect.width, Math.floor(Math.max(Math.sqrt(pixels), pixels / rect.height)));
  return { ...rect, width, height: share(rect.height, Math.floor(pixels / width)) };
}
