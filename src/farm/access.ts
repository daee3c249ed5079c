import type { Goal } from './goals.ts';
import { flood, tilesBeside, type Floor } from './walking.ts';

/** The parts that a floor falls into, the start's first and then the largest first. */
function partsOf(floor: Floor, start: number): number[][] {
  const seen = new Uint8Array(floor.open.length);
  const home = flood(floor, start, seen);
  const others: number[][] = [];
  for (let tile = 0; tile < seen.length; tile++) {
    if (floor.open[tile] && !seen[tile]) others.push(flood(floor, tile, seen));
  }
  const largestFirst = others.toSorted((a, b) => b.length - a.length);
  return home.length > 0 ? [home, ...largestFirst] : largestFirst;
}

/**
 * What can be reached on a floor, to compare with the same floor once more stands on it. A goal
 * belongs to the best part of the floor that it can be reached from. When a part is cut, the
 * player keeps the side with the start, or else the larger side.
 */
export class Access {
  readonly floor: Floor;
  /** Each tile's part. A better part has a higher number, and a closed tile has 0. */
  readonly #ranks: Int32Array;
  readonly #start: number;
  readonly #sizes: readonly number[];

  constructor(floor: Floor, start: number) {
    const worstFirst = [[], ...partsOf(floor, start).toReversed()];
    this.floor = floor;
    this.#start = start;
    this.#sizes = worstFirst.map((part) => part.length);
    this.#ranks = new Int32Array(floor.open.length);
    worstFirst.forEach((part, rank) => {
      for (const tile of part) this.#ranks[tile] = rank;
    });
  }

  /** Whether a tile is in the best part of all. */
  isHome(tile: number): boolean {
    return this.#ranks[tile] === this.#sizes.length - 1;
  }

  /** The tiles that a goal is reached from. A gap of a tile or two is nowhere to walk. */
  spotsOf({ tiles, isStoodOn }: Goal): number[] {
    const near = isStoodOn ? tiles : tiles.flatMap((tile) => tilesBeside(this.floor, tile));
    const best = near.reduce((most, tile) => Math.max(most, this.#ranks[tile]!), 0);
    return this.#sizes[best]! > 2 ? near.filter((tile) => this.#ranks[tile] === best) : [];
  }

  /** 1 for each tile that the player keeps on a floor with more in the way. */
  keptOn(after: Floor): Uint8Array {
    const kept = new Uint8Array(after.open.length);
    const settled = new Set<number>();
    for (const part of partsOf(after, this.#start)) {
      const rank = this.#ranks[part[0]!]!;
      if (settled.has(rank)) continue;
      settled.add(rank);
      for (const tile of part) kept[tile] = 1;
    }
    return kept;
  }

  /** Whether a goal could be reached, and cannot from the tiles that are kept. */
  isCutOff(goal: Goal, kept: Uint8Array): boolean {
    if (goal.tiles.some((tile) => kept[tile] && this.isHome(tile))) return false;
    const spots = this.spotsOf(goal);
    return spots.length > 0 && !spots.some((spot) => kept[spot]);
  }
}
