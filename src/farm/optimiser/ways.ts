import type { Layout, Problem } from './problem.ts';

/**
 * The ground that the player walks, on a grid of its own with a closed border. Devices must leave
 * each need at least one of its spots that can still be walked to.
 */
export interface Paths {
  readonly width: number;
  readonly open: Uint8Array;
  /** The tile of each of the problem's places. */
  readonly tiles: Int32Array;
  /** For each tile, the needs that it is a spot of. */
  readonly serves: readonly (readonly number[] | undefined)[];
  /** For each need, how many spots it has. */
  readonly spots: Int32Array;
}

/** A way round that takes a wider search than this is not looked for. No farm map has one. */
const LONGEST_SEARCH = 4000;

/** One of two floods that look for each other. */
interface Flood {
  readonly tiles: number[];
  readonly mark: number;
  done: number;
}

/** Where the player can still walk while devices are set down and picked up. */
export class Ways {
  readonly #paths: Paths;
  /** Clockwise, and once more to the first. */
  readonly #sides: readonly number[];
  readonly #open: Uint8Array;
  /** Open, and not in a pocket that devices have closed. */
  readonly #walked: Uint8Array;
  readonly #spots: Int32Array;
  readonly #marks: Int32Array;
  #lastMark = 0;
  /** How many needs have no spot left. */
  #stranded = 0;

  constructor(paths: Paths) {
    this.#paths = paths;
    this.#sides = [-paths.width, 1, paths.width, -1, -paths.width];
    this.#open = paths.open.slice();
    this.#walked = paths.open.slice();
    this.#spots = paths.spots.slice();
    this.#marks = new Int32Array(paths.open.length);
  }

  /** Sets a device down, unless it would strand a need. */
  tryBlock(place: number): boolean {
    const tile = this.#paths.tiles[place]!;
    if (this.#walked[tile]) {
      const lost = [tile];
      this.#setWalked(tile, 0);
      const isKnown = !this.#isNarrow(tile) || this.#closePockets(tile, lost);
      if (!isKnown || this.#stranded > 0) {
        for (const each of lost) this.#setWalked(each, 1);
        return false;
      }
    }
    this.#open[tile] = 0;
    return true;
  }

  unblock(place: number): void {
    const tile = this.#paths.tiles[place]!;
    if (!this.#paths.open[tile] || this.#open[tile]) return;
    this.#open[tile] = 1;
    if (!this.#sides.some((side) => this.#walked[tile + side])) return;
    const regained = [tile];
    this.#setWalked(tile, 1);
    for (const from of regained) {
      for (const side of this.#sides) {
        if (!this.#open[from + side] || this.#walked[from + side]) continue;
        this.#setWalked(from + side, 1);
        regained.push(from + side);
      }
    }
  }

  allows(place: number): boolean {
    const isAllowed = this.tryBlock(place);
    if (isAllowed) this.unblock(place);
    return isAllowed;
  }

  #setWalked(tile: number, walked: 0 | 1): void {
    this.#walked[tile] = walked;
    for (const need of this.#paths.serves[tile] ?? []) {
      if (walked && this.#spots[need]!++ === 0) this.#stranded--;
      if (!walked && --this.#spots[need]! === 0) this.#stranded++;
    }
  }

  /** Whether a tile's sides are not all joined by the corners between them. */
  #isNarrow(tile: number): boolean {
    const walked = this.#walked;
    let stretches = 0;
    for (let at = 0; at < 4; at++) {
      const side = this.#sides[at]!;
      const next = this.#sides[at + 1]!;
      if (walked[tile + side] && !(walked[tile + side + next] && walked[tile + next])) stretches++;
    }
    return stretches > 1;
  }

  /** Gives up all but the largest side of a tile just closed. False if there is no telling. */
  #closePockets(tile: number, lost: number[]): boolean {
    const sides = this.#sides.slice(1).map((side) => tile + side);
    let main = -1;
    for (const side of sides) {
      if (!this.#walked[side]) continue;
      const pocket = this.#walked[main] ? this.#smallerSide(main, side) : [];
      if (!pocket) return false;
      for (const each of pocket) {
        this.#setWalked(each, 0);
        lost.push(each);
      }
      if (!this.#walked[main]) main = side;
    }
    return true;
  }

  /** No tiles if the two are joined. Null if neither side is smaller, or both are too large. */
  #smallerSide(first: number, second: number): number[] | null {
    const a = this.#floodFrom(first);
    const b = this.#floodFrom(second);
    for (;;) {
      const lead = a.tiles.length - b.tiles.length || a.done - b.done;
      const [behind, ahead] = lead < 0 ? [a, b] : [b, a];
      if (behind.tiles.length > LONGEST_SEARCH) return null;
      const from = behind.tiles[behind.done++];
      if (from === undefined) return lead === 0 ? null : behind.tiles;
      for (const side of this.#sides) {
        const mark = this.#marks[from + side];
        if (!this.#walked[from + side] || mark === behind.mark) continue;
        if (mark === ahead.mark) return [];
        this.#marks[from + side] = behind.mark;
        behind.tiles.push(from + side);
      }
    }
  }

  #floodFrom(tile: number): Flood {
    this.#marks[tile] = ++this.#lastMark;
    return { tiles: [tile], mark: this.#lastMark, done: 0 };
  }
}

/** Sets a layout down in order, and leaves out each device that would strand a need. */
export function setDown({ paths }: Problem, wanted: Layout): { ways: Ways; layout: Layout } {
  const ways = new Ways(paths);
  return { ways, layout: wanted.filter(({ place }) => ways.tryBlock(place)) };
}
