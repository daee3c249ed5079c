/** What a tile is to the search. */
export const FLOOR = {
  wall: 0,
  /** Takes a machine, or is walked on. */
  free: 1,
  /** Is walked on, and takes nothing. */
  clear: 2,
  /** Holds something that has to stay within reach. */
  needed: 3,
} as const;

/** A room, row by row. Its outermost tiles are walls, so that no step leaves it. */
export interface Space {
  readonly width: number;
  readonly tiles: Uint8Array;
  readonly entry: number;
  /** Whether a machine can be used across a corner. */
  readonly diagonals: boolean;
}

/**
 * The tiles that are walked on: one connected piece that holds the entry. Every free tile beside
 * it takes a machine, so the aisles alone decide the layout.
 */
export class Aisles {
  readonly walked: Uint8Array;
  machines = 0;
  readonly #space: Space;
  readonly #sides: Int32Array;
  readonly #reach: Int32Array;
  /** For each tile, from how many walked ones it can be used. */
  readonly #users: Uint8Array;
  /** Links less tiles less full squares, plus one: by Euler's formula, the loops in the aisles. */
  #loops = 1;
  readonly #seen: Uint32Array;
  readonly #queue: Int32Array;
  #visit = 0;

  /** Starts with all the floor that can be walked to. */
  constructor(space: Space) {
    const { width, tiles, entry, diagonals } = space;
    const sides = [1, width, -1, -width];
    const corners = [width + 1, width - 1, -width - 1, -width + 1];
    this.#space = space;
    this.#sides = Int32Array.from(sides);
    this.#reach = Int32Array.from(diagonals ? [...sides, ...corners] : sides);
    this.walked = new Uint8Array(tiles.length);
    this.#users = new Uint8Array(tiles.length);
    this.#seen = new Uint32Array(tiles.length);
    this.#queue = new Int32Array(tiles.length);
    const open = new Set([entry]);
    for (const tile of open) {
      this.flip(tile, this.gainOf(tile));
      for (const side of sides) {
        if (tiles[tile + side] === FLOOR.free || tiles[tile + side] === FLOOR.clear) {
          open.add(tile + side);
        }
      }
    }
  }

  /** How many more machines fit if a tile joins or leaves the aisles. Stranding a thing is out. */
  gainOf(tile: number): number {
    const { tiles } = this.#space;
    const { walked } = this;
    const users = this.#users;
    const reach = this.#reach;
    const isLeaving = walked[tile]!;
    let served = tiles[tile] === FLOOR.free && users[tile]! > 0 ? -1 : 0;
    for (let at = 0; at < reach.length; at++) {
      const near = tile + reach[at]!;
      if (users[near] !== isLeaving || walked[near]) continue;
      if (tiles[near] === FLOOR.free) served++;
      else if (isLeaving && tiles[near] === FLOOR.needed) return -Infinity;
    }
    return isLeaving ? -served : served;
  }

  /** The links that a tile has to the aisles, less the full squares that it is part of. */
  branchesAt(tile: number): number {
    const { walked } = this;
    const { width } = this.#space;
    const right = walked[tile + 1]!;
    const down = walked[tile + width]!;
    const left = walked[tile - 1]!;
    const up = walked[tile - width]!;
    const squares =
      (right & down & walked[tile + width + 1]!) +
      (down & left & walked[tile + width - 1]!) +
      (left & up & walked[tile - width - 1]!) +
      (up & right & walked[tile - width + 1]!);
    return right + down + left + up - squares;
  }

  /** False for a tile that is apart from the aisles, or that surely holds them together. */
  mayFlip(tile: number): boolean {
    const branches = this.branchesAt(tile);
    if (this.walked[tile]) return branches <= this.#loops + 1;
    return branches > 0 || this.walked[tile + 1] === 1;
  }

  /** Whether the aisles would fall apart without a tile. */
  hingesOn(tile: number): boolean {
    if (!this.walked[tile] || this.branchesAt(tile) < 2) return false;
    const { walked } = this;
    const sides = this.#sides;
    const seen = this.#seen;
    const queue = this.#queue;
    const visit = ++this.#visit;
    const start = tile + sides.find((side) => walked[tile + side] === 1)!;
    let missing = sides.reduce((count, side) => count + walked[tile + side]!, 0);
    let length = 0;
    queue[length++] = start;
    seen[start] = visit;
    for (let head = 0; head < length; head++) {
      for (let at = 0; at < sides.length; at++) {
        const next = queue[head]! + sides[at]!;
        if (next === tile) {
          if (--missing === 0) return false;
        } else if (walked[next] && seen[next] !== visit) {
          seen[next] = visit;
          queue[length++] = next;
        }
      }
    }
    return true;
  }

  flip(tile: number, gain: number): void {
    const step = this.walked[tile] ? -1 : 1;
    this.#loops += step * (this.branchesAt(tile) - 1);
    this.walked[tile]! += step;
    for (const offset of this.#reach) this.#users[tile + offset]! += step;
    this.machines += gain;
  }

  machineTiles(): number[] {
    const { tiles } = this.#space;
    return [...tiles.keys()].filter(
      (tile) => tiles[tile] === FLOOR.free && !this.walked[tile] && this.#users[tile]! > 0,
    );
  }
}
