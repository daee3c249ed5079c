import type { Box } from '../../grid/cell.ts';
import type { Item } from '../../model/items.ts';
import type { Site, Space } from '../dig/site.ts';
import { countWalls, middleOf } from '../play/spots.ts';

type Size = Pick<Box, 'height' | 'width'>;

/**
 * How wide and how deep the larger furniture is, in cells. A change would change dungeons, so these
 * are the generator's own and are not read from the drawings.
 */
export const TRUE_SIZES: Readonly<Record<string, readonly [number, number]>> = {
  altar: [2, 1],
  bed: [1, 2],
  bench: [2, 1],
  boat: [1, 2],
  bookshelf: [2, 1],
  cart: [1, 2],
  coffin: [1, 2],
  fireplace: [2, 1],
  fountain: [2, 2],
  pew: [3, 1],
  pool: [2, 2],
  rails: [1, 3],
  sarcophagus: [1, 2],
  table: [2, 1],
  tree: [3, 3],
  trough: [2, 1],
};

export function trueSize(symbol: string): readonly [number, number] {
  return TRUE_SIZES[symbol] ?? [1, 1];
}

/** Puts an item on a block of cells. Hexes make no blocks, so there it takes the first alone. */
export function putOnBlock(site: Site, block: readonly number[], item: Item, turn: number): void {
  const cells = site.grid.kind === 'hex' ? block.slice(0, 1) : block;
  for (const cell of cells) site.occupied[cell] = 1;
  const { row, col, height, width } = site.boxOf(cells);
  site.addItem(site.spaceAt(cells[0]!)!, { row, col, height, width, item, turn });
}

export function standOn(site: Site, block: readonly number[], symbol: string, turn: number): void {
  putOnBlock(site, block, { type: 'symbol', symbol, secret: false }, turn);
}

/** Whether a wall that is not square cuts off a part of a cell. */
export function isCutByWall(site: Site, cell: number): boolean {
  const room = site.spaceAt(cell)!;
  const isSquare = (room.kept ?? room).wallStyle === 'square';
  return !isSquare && countWalls(site, cell) >= site.grid.sides / 2;
}

/** Whether a cell is at a door or is the next one in. */
function isBeforeDoor(site: Site, cell: number): boolean {
  const steps = site.steps(cell);
  for (let side = 0; side < steps.length; side++) {
    if (site.isMarked(cell + steps[side]!, side)) return true;
  }
  return site.marked[cell] !== 0;
}

function canStandOn(site: Site, room: Space, cell: number): boolean {
  if (site.owners[cell] !== room.id || site.occupied[cell]) return false;
  return !isBeforeDoor(site, cell) && !isCutByWall(site, cell);
}

/** The cells of a block from its top left corner, if furniture can stand on all but none is `spared`. */
function freeBlock(site: Site, room: Space, corner: number, size: Size, spared: number) {
  const block: number[] = [];
  for (let row = 0; row < size.height; row++) {
    for (let col = 0; col < size.width; col++) {
      const cell = corner + row * site.stride + col;
      if (cell === spared || !canStandOn(site, room, cell)) return undefined;
      block.push(cell);
    }
  }
  return block;
}

/**
 * A block at a cell that holds a symbol at its true size, if there is one. It keeps off the cell at
 * each door and the next one in, and off the room's number unless it was meant for the middle.
 */
export function blockAt(site: Site, cell: number, symbol: string, turn: number) {
  const room = site.spaceAt(cell)!;
  if (!canStandOn(site, room, cell)) return undefined;
  const large = TRUE_SIZES[symbol];
  if (!large || site.grid.kind === 'hex') return [cell];
  const [wide, deep] = large;
  const size = turn % 180 === 0 ? { width: wide, height: deep } : { width: deep, height: wide };
  const middle = middleOf(site, room);
  const spared = cell === middle ? -1 : middle;
  for (let up = 0; up < size.height; up++) {
    for (let left = 0; left < size.width; left++) {
      const block = freeBlock(site, room, cell - up * site.stride - left, size, spared);
      if (block) return block;
    }
  }
  return undefined;
}
