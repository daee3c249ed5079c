import type { Point } from '../../grid/cell.ts';

// RPG Maker's A2 block is two tiles wide and three high, and a map tile is made of four of its
// quarters. Places are counted in quarters from the block's top left.

/** The tile's four quarters: their places in it, and the slots of their corner and its two sides. */
const QUARTERS = [
  { x: 0, y: 0, corner: 7, across: 6, down: 0 },
  { x: 1, y: 0, corner: 1, across: 2, down: 0 },
  { x: 0, y: 1, corner: 5, across: 6, down: 4 },
  { x: 1, y: 1, corner: 3, across: 2, down: 4 },
];

/** Which quarters of an A2 block make the blob tile with this mask, and where each goes in it. */
export function quartersOf(mask: number): { from: Point; to: Point }[] {
  const has = (slot: number) => (mask & (1 << slot)) !== 0;
  return QUARTERS.map(({ x, y, corner, across, down }) => {
    const isInnerCorner = has(across) && has(down) && !has(corner);
    const inPatch = { x: has(across) ? 2 - x : 3 * x, y: 2 + (has(down) ? 2 - y : 3 * y) };
    return { from: isInnerCorner ? { x: 2 + x, y } : inPatch, to: { x, y } };
  });
}
