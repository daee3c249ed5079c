import type { Point } from '../../grid/cell.ts';
import type { GridSpec } from '../../grid/grid.ts';
import { countCells } from '../../grid/pattern.ts';
import { findPicture, levelTilexes, tilexRegion } from '../../model/lookup.ts';
import { tileRect } from '../../model/pictures.ts';
import type { Game, Level } from '../../model/records.ts';

export interface TileSize {
  /** The Level's grid with the exported map's whole-pixel sizes. */
  readonly spec: GridSpec;
  /** From the Level's source pixels to the map's. */
  readonly scale: Point;
  /** Whether a tile stays in its layer even where Tiled will draw it at another size. */
  readonly takesAnySize?: boolean;
}

/** The size of the art that fills the most cells, unless some paint states its own size. */
function commonestArt(game: Game, level: Level): { width: number; height: number } | undefined {
  const paints = levelTilexes(game, level).filter(({ picture, item }) => picture !== null && !item);
  if (paints.some(({ size }) => size)) return undefined;
  const uses = new Map<string, { width: number; height: number; cells: number }>();
  for (const paint of paints) {
    const { width, height } = tileRect(findPicture(game, paint.picture!)!, paint.tile);
    const key = `${width},${height}`;
    const cells = (uses.get(key)?.cells ?? 0) + countCells(tilexRegion(game, paint));
    if (width * height > 0) uses.set(key, { width, height, cells });
  }
  return [...uses.values()].toSorted((a, b) => b.cells - a.cells)[0];
}

/** The pictures that fill cells with art of another size than the map's tiles. */
export function stretchedPictures(game: Game, level: Level): string[] {
  const { spec } = tileSizeOf(game, level);
  const stretched = levelTilexes(game, level).filter(({ picture, item, size, tile, hidden }) => {
    if (picture === null || item || size || hidden) return false;
    const { width, height } = tileRect(findPicture(game, picture)!, tile);
    return width !== spec.cellWidth || height !== spec.cellHeight;
  });
  return [...new Set(stretched.map(({ picture }) => picture!))];
}

/** Tiled cannot stretch tiles, so the map takes the size of its art. */
export function tileSizeOf(game: Game, level: Level): TileSize {
  const { grid } = level;
  // Tiled's versions disagree on hexes of odd sizes.
  const whole = (length: number) =>
    Number.isInteger(length) ? length : 2 * Math.round(length / 2);
  const art = commonestArt(game, level);
  const cellWidth = art?.width ?? whole(grid.cellWidth);
  const cellHeight = art?.height ?? whole(grid.cellHeight);
  const scale = { x: cellWidth / grid.cellWidth, y: cellHeight / grid.cellHeight };
  if (grid.kind === 'square') return { spec: { ...grid, cellWidth, cellHeight }, scale };
  const sideLength = whole(grid.sideLength * (grid.axis === 'rows' ? scale.y : scale.x));
  return { spec: { ...grid, cellWidth, cellHeight, sideLength }, scale };
}
