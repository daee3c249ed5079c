import type { Rect } from '../../grid/cell.ts';
import { areaOf } from './paint-pixels.ts';

/**
 * How long one run of the painter should take, in milliseconds. A run cannot be interrupted, but a
 * map at rest is finished sooner in fewer pieces, since the painter works on a margin round each.
 */
const PIECE_TIME = { moving: 4, resting: 24 };
/** The smallest piece at rest is this many times the smallest in a gesture. */
const LEAST_RESTING = 3;
/** Bare rock is quick to paint and the room beside it is not, so pieces grow warily. */
const GROWTH = 1.2;
const LARGEST_SIDE = 256;

export type Pace = keyof typeof PIECE_TIME;

/** Learns how many pixels the painter gets through in one run, at one scale. */
export class PieceSize {
  /** Below this the painter's setting up is most of its time, and smaller pieces only add to it. */
  readonly #least: number;
  readonly #time: number;
  #pixels: number;

  constructor(scale: number, pace: Pace) {
    this.#time = PIECE_TIME[pace];
    this.#least =
      Math.min(80, Math.max(40, 8 * scale)) ** 2 * (pace === 'resting' ? LEAST_RESTING : 1);
    this.#pixels = this.#least;
  }

  get pixels(): number {
    return this.#pixels;
  }

  learn(piece: Rect, milliseconds: number): void {
    if (milliseconds > this.#time) {
      // One slow run may be the garbage collector's doing, so it halves the size at most.
      const fitting = (areaOf(piece) * this.#time) / milliseconds;
      this.#pixels = Math.max(this.#least, this.#pixels / 2, Math.min(fitting, this.#grown));
    } else if (milliseconds < this.#time / 2 && areaOf(piece) >= this.#pixels / 4) {
      this.#pixels = this.#grown;
    }
  }

  get #grown(): number {
    return Math.min(LARGEST_SIDE ** 2, this.#pixels * GROWTH);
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
