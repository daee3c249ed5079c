import { middleCell } from '../../grid/cell.ts';
import type { NewTilex } from '../../model/edits/tilexes.ts';
import type { Site, Space } from '../dig/site.ts';

/** Whether an item there is in the way of no door and no other item. */
function isFree(site: Site, cell: number): boolean {
  return !site.occupied[cell] && !site.marked[cell];
}

/** Whether a Space has at least so many `sideCells`. */
export function hasSideCells(site: Site, space: Space, count: number): boolean {
  const middle = middleOf(site, space);
  let found = 0;
  for (const cell of space.cells) {
    if (cell !== middle && isFree(site, cell) && ++found === count) return true;
  }
  return false;
}

export function freeCells(site: Site, space: Space): number[] {
  return space.cells.filter((cell) => isFree(site, cell));
}

export function middleOf(site: Site, space: Space): number {
  const { row, col } = middleCell(space.box);
  return site.index(row, col);
}

/** The free cells but the middle one, where a room's name is written. */
export function sideCells(site: Site, space: Space): number[] {
  const middle = middleOf(site, space);
  const cells: number[] = [];
  for (const cell of space.cells) if (cell !== middle && isFree(site, cell)) cells.push(cell);
  return cells;
}

/** The sides of a cell on which its Space ends. */
export function wallSides(site: Site, cell: number): number[] {
  const steps = site.steps(cell);
  const sides: number[] = [];
  for (let side = 0; side < steps.length; side++) {
    if (site.owners[cell + steps[side]!] !== site.owners[cell]) sides.push(side);
  }
  return sides;
}

/** The first of a cell's `wallSides`, or -1. */
export function firstWall(site: Site, cell: number): number {
  return site.steps(cell).findIndex((step) => site.owners[cell + step] !== site.owners[cell]);
}

/** How many `wallSides` a cell has. */
export function countWalls(site: Site, cell: number): number {
  const { owners } = site;
  const own = owners[cell];
  const steps = site.steps(cell);
  let count = 0;
  for (let side = 0; side < steps.length; side++) if (owners[cell + steps[side]!] !== own) count++;
  return count;
}

/** The turn that puts the top of a symbol toward one side of its cell, to the nearest right angle. */
export function turnToward(site: Site, side: number): number {
  const { corners, sides } = site.grid;
  const isFlatTopped = sides === 6 && corners[0]!.y === 0;
  const degrees = (isFlatTopped ? 120 : 90) + (side * 360) / sides;
  return (Math.round(degrees / 90) * 90) % 360;
}

export function putItem(site: Site, cell: number, fields: NewTilex): void {
  site.occupied[cell] = 1;
  site.addItem(site.spaceAt(cell)!, { row: site.rowOf(cell), col: site.colOf(cell), ...fields });
}
