import type { Box } from '../grid/cell.ts';

const BLOCK = 16;
/** A box that would fill more blocks than this is kept apart, and is near to everything. */
const MAX_BLOCKS = 64;

const isLarge = ({ height, width }: Box) =>
  Math.ceil(height / BLOCK) * Math.ceil(width / BLOCK) > MAX_BLOCKS;

/** Finds the numbered boxes near a place without looking at all of them. */
export class BoxIndex {
  readonly #blocks: (Set<number> | undefined)[];
  readonly #large = new Set<number>();
  readonly #rows: number;
  readonly #cols: number;

  constructor(height: number, width: number) {
    this.#rows = Math.ceil(height / BLOCK);
    this.#cols = Math.ceil(width / BLOCK);
    this.#blocks = Array.from({ length: this.#rows * this.#cols });
  }

  add(id: number, box: Box): void {
    if (isLarge(box)) this.#large.add(id);
    else this.#visit(box, (block) => (this.#blocks[block] ??= new Set()).add(id));
  }

  remove(id: number, box: Box): void {
    if (isLarge(box)) this.#large.delete(id);
    else this.#visit(box, (block) => this.#blocks[block]?.delete(id));
  }

  /** Every box that overlaps this one, and some that are only close to it. */
  near(box: Box): number[] {
    const ids = new Set<number>();
    this.#visit(box, (block) => this.#blocks[block]?.forEach((id) => ids.add(id)));
    return [...this.#large, ...ids];
  }

  /** What lies outside the bounds is filed under the nearest block. */
  #visit(box: Box, visit: (block: number) => void): void {
    const clamp = (cell: number, blocks: number) =>
      Math.max(0, Math.min(blocks - 1, Math.floor(cell / BLOCK)));
    const bottom = clamp(box.row + box.height - 1, this.#rows);
    const right = clamp(box.col + box.width - 1, this.#cols);
    for (let row = clamp(box.row, this.#rows); row <= bottom; row++) {
      for (let col = clamp(box.col, this.#cols); col <= right; col++) visit(row * this.#cols + col);
    }
  }
}
