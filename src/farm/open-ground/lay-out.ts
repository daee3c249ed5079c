import type { Cell } from '../../grid/cell.ts';
import type { Reach } from '../reach.ts';

const BLOCK_BITS = 5;
const BLOCK_MASK = (1 << BLOCK_BITS) - 1;

/** A set of cells on the endless plane, kept in square blocks of one bit a cell. */
class CellSet {
  readonly #blocks = new Map<number, Int32Array>();

  has(row: number, col: number): boolean {
    const block = this.#blocks.get(blockKey(row, col));
    return block !== undefined && (block[row & BLOCK_MASK]! & (1 << (col & BLOCK_MASK))) !== 0;
  }

  add(row: number, col: number): void {
    const key = blockKey(row, col);
    let block = this.#blocks.get(key);
    if (!block) this.#blocks.set(key, (block = new Int32Array(BLOCK_MASK + 1)));
    block[row & BLOCK_MASK]! |= 1 << (col & BLOCK_MASK);
  }
}

function blockKey(row: number, col: number): number {
  return (row >> BLOCK_BITS) * 2 ** 20 + (col >> BLOCK_BITS);
}

/**
 * Takes each position in turn where a sprinkler and its water touch no earlier one's, until
 * `count` stand or the positions run out.
 */
export function layOut(positions: Iterable<Cell>, reach: Reach, count: number): Cell[] {
  const footprint = [{ row: 0, col: 0 }, ...reach];
  const taken = new CellSet();
  const sprinklers: Cell[] = [];
  for (const { row, col } of positions) {
    if (sprinklers.length >= count) break;
    if (footprint.some((step) => taken.has(row + step.row, col + step.col))) continue;
    for (const step of footprint) taken.add(row + step.row, col + step.col);
    sprinklers.push({ row, col });
  }
  return sprinklers;
}
