import { countCells } from '../../grid/pattern.ts';
import { regionHas } from '../../grid/region.ts';
import { circleRegion } from '../dig/footprints.ts';
import type { Site, Space } from '../dig/site.ts';
import type { DungeonSettings } from '../settings.ts';
import type { Laid } from './lay.ts';

/** Whether a place is hewn out of the rock, and not built. */
export function isDugOut({ place, theme }: DungeonSettings): boolean {
  return place === 'mine' || (place === 'one-shot' && (theme === 'mine' || theme === 'cavern'));
}

/** Chooses the walls of all that the style and the router dug: rough, or round for a round room. */
export function shapeWalls(site: Site, laid: readonly Laid[], isRough: boolean): void {
  const planned = new Set(laid.map(({ space }) => space));
  for (const space of site.spaces) {
    if (planned.has(space) || space.kept) continue;
    if (isRough) space.wallStyle = 'rough';
    else if (space.kind === 'room' && isCircle(site, space)) space.wallStyle = 'round';
  }
}

function isCircle(site: Site, { box, cells }: Space): boolean {
  if (box.height !== box.width || cells.length === box.height * box.width) return false;
  const circle = circleRegion(site.grid, box);
  return (
    countCells(circle) === cells.length &&
    cells.every((cell) => regionHas(circle, site.rowOf(cell), site.colOf(cell)))
  );
}
