import { sameCell, type Cell } from '../grid/cell.ts';
import { regionFromCells, regionHas, type Region } from '../grid/region.ts';
import { flood } from './walking.ts';

/** A region's cells, in groups that are joined side by side. */
export function patchesOf(region: Region): Cell[][] {
  const { row: top, col: left, height, width } = region;
  const cellAt = (tile: number) => ({
    row: top + Math.floor(tile / width),
    col: left + (tile % width),
  });
  const open = new Uint8Array(height * width).map((_, tile) => {
    const { row, col } = cellAt(tile);
    return Number(regionHas(region, row, col));
  });
  const seen = new Uint8Array(open.length);
  const patches: Cell[][] = [];
  open.forEach((isOpen, tile) => {
    if (isOpen && !seen[tile]) patches.push(flood({ width, open }, tile, seen).map(cellAt));
  });
  return patches;
}

export function patchAt(region: Region, cell: Cell): Region {
  const patch = patchesOf(region).find((cells) => cells.some((each) => sameCell(each, cell)));
  return regionFromCells(patch ?? []);
}
