import type { Item } from '../../model/items.ts';
import type { Site } from '../dig/site.ts';
import { countWalls, middleOf } from '../play/spots.ts';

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
  site.spaceAt(cells[0]!)!.items.push({ row, col, height, width, item, turn });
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

/**
 * A block at a cell that holds a symbol at its true size, if there is one. It keeps off the cell at
 * each door and the next one in, and off the room's number unless it was meant for the middle.
 */
export function blockAt(site: Site, cell: number, symbol: string, turn: number) {
  const room = site.spaceAt(cell)!;
  const [wide, deep] = site.grid.kind === 'hex' ? [1, 1] : trueSize(symbol);
  const [width, height] = turn % 180 === 0 ? [wide, deep] : [deep, wide];
  const middle = middleOf(site, room);
  const isFree = (each: number) =>
    site.owners[each] === room.id &&
    !site.occupied[each] &&
    !site.marked[each] &&
    (each === cell || each !== middle) &&
    !isCutByWall(site, each) &&
    !site.steps(each).some((step, side) => site.isMarked(each + step, side));
  if (width * height === 1) return isFree(cell) ? [cell] : undefined;
  const offsets: number[] = [];
  for (let row = 0; row < height; row++)
    for (let col = 0; col < width; col++) offsets.push(row * site.stride + col);
  const own = offsets.find((at) => offsets.every((offset) => isFree(cell - at + offset)));
  return own === undefined ? undefined : offsets.map((offset) => cell - own + offset);
}
