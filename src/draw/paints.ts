import type { Box, Cell } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { regionCells } from '../grid/region.ts';
import { artAt } from '../model/animation.ts';
import { tinted } from '../model/color.ts';
import { getRoom, mainTilex, tilexRegion, type Tables } from '../model/lookup.ts';
import { MATERIALS } from '../model/materials.ts';
import { tileRect } from '../model/pictures.ts';
import type { Room, Tilex } from '../model/records.ts';
import type { Color } from '../model/values.ts';
import { GROUND_COLORS } from './farm/loader.ts';
import type { Look } from './looks/looks.ts';
import { isSideways } from '../model/item-frame.ts';
import { placement, type Matrix } from './matrix.ts';
import { regionPath } from './regions.ts';
import type { Scene } from './scene.ts';

/** The colour that fills a floor or a paint, if any does. */
export function fillColor(game: Tables, look: Look, tilex: Tilex): Color | null {
  if (tilex.color) return tilex.color;
  if (tilex.material) return MATERIALS[tilex.material].color;
  if (tilex.ground) return GROUND_COLORS[tilex.ground];
  const room = getRoom(game, tilex.room);
  if (mainTilex(game, room) !== tilex) return null;
  return room.kind === 'hallway' ? look.hallway : look.floor;
}

/**
 * Draws floors and paints that share a Room and a zOrder. Where their pictures spill out of
 * their cells, those cells are drawn in reading order across all of them.
 */
export function paintLayer(scene: Scene, room: Room, tilexes: readonly Tilex[], area: Box): void {
  const { surface, plan, scale } = scene;
  const { game, grid } = plan;
  const tiles: { draw: (cell: Cell) => void; cell: Cell }[] = [];
  for (const tilex of tilexes) {
    const region = tilexRegion(game, tilex);
    const color = fillColor(game, scene.look, tilex);
    if (color) surface.fill(regionPath(grid, region, area, scale), tinted(color, room.tint));
    const art = artAt(game, tilex, scene.time);
    if (!art) continue;
    const source = tileRect(art.picture, art.tile);
    const draw = (cell: Cell) =>
      surface.picture(art.picture, source, pictureMatrix(grid, tilex, cell), room.tint);
    for (const cell of regionCells(region, area)) tiles.push({ draw, cell });
  }
  if (tilexes.some((tilex) => grid.kind === 'hex' || spill(grid, tilex) > 0)) {
    const across = plan.level.tileOrder.startsWith('left') ? -1 : 1;
    const down = plan.level.tileOrder.endsWith('up') ? -1 : 1;
    tiles.sort(
      (a, b) =>
        down * (grid.centre(a.cell).y - grid.centre(b.cell).y) ||
        across * (a.cell.col - b.cell.col),
    );
  }
  for (const { draw, cell } of tiles) draw(cell);
}

function pictureMatrix(grid: Grid, tilex: Tilex, cell: Cell): Matrix {
  const middle = grid.centre(cell);
  const sideways = isSideways(tilex.turn);
  const natural = sideways ? [grid.cellHeight, grid.cellWidth] : [grid.cellWidth, grid.cellHeight];
  const width = tilex.size ? tilex.size.width / grid.unit : natural[0]!;
  const height = tilex.size ? tilex.size.height / grid.unit : natural[1]!;
  const centre = {
    x:
      middle.x +
      ((sideways ? height : width) - grid.cellWidth) / 2 +
      (tilex.offset?.x ?? 0) / grid.unit,
    y:
      middle.y -
      ((sideways ? width : height) - grid.cellHeight) / 2 +
      (tilex.offset?.y ?? 0) / grid.unit,
  };
  return placement(centre, width, height, tilex);
}

/** How far a Tilex's size and offset may carry its drawing out of its cells, in map units. */
export function spill(grid: Grid, { size, offset, turn }: Tilex): number {
  const shift = offset ? Math.max(Math.abs(offset.x), Math.abs(offset.y)) / grid.unit : 0;
  if (!size) return shift;
  const longest = turn % 90 === 0 ? Math.max(size.width, size.height) : size.width + size.height;
  return shift + Math.max(0, longest / grid.unit - Math.min(grid.cellWidth, grid.cellHeight));
}
