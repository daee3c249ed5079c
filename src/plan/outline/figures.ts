import type { Grid } from '../../grid/grid.ts';
import type { Region } from '../../grid/region.ts';
import { mainTilex, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Room, Tilex, WallStyle } from '../../model/records.ts';
import { ellipseFigure, fitEllipse } from './ellipse.ts';
import type { Figure } from './network.ts';

/** A floor that is longer than this, in cells, is shaped piece by piece and not as a whole. */
const MAX_FIGURE_SIDE = 256;

export interface FloorFigure {
  readonly region: Region;
  readonly figure: Figure;
}

interface Known {
  readonly grid: Grid;
  readonly style: WallStyle;
  readonly pattern: unknown;
  readonly found: FloorFigure | null;
}

const known = new WeakMap<Tilex, Known>();

function recognise(grid: Grid, region: Region): FloorFigure | null {
  if (Math.max(region.height, region.width) > MAX_FIGURE_SIDE) return null;
  const ellipse = fitEllipse(grid, region);
  return ellipse && { region, figure: ellipseFigure(grid, ellipse) };
}

/** The shape of a Room's whole floor, including any part that other Rooms cover. */
export function figureOf(game: Tables, grid: Grid, room: Room): FloorFigure | null {
  const style = room.wallStyle;
  const floor = style === 'round' ? mainTilex(game, room) : null;
  if (!floor) return null;
  const pattern = floor.pattern === null ? null : game.patterns.records[floor.pattern];
  let entry = known.get(floor);
  if (entry?.grid !== grid || entry.style !== style || entry.pattern !== pattern) {
    entry = { grid, style, pattern, found: recognise(grid, tilexRegion(game, floor)) };
    known.set(floor, entry);
  }
  return entry.found;
}
