import { farmArt } from '../../draw/farm/loader.ts';
import type { Poster } from '../../draw/farm/poster/poster.ts';
import { showsSkin } from '../../draw/looks/looks.ts';
import type { Matrix } from '../../draw/matrix.ts';
import { levelRect, sheetRect } from '../../draw/sheet.ts';
import type { Box, Point, Rect } from '../../grid/cell.ts';
import { boxRect, gridOf, shapeOf } from '../../grid/grid.ts';
import { groundTiles } from '../../model/edits/skins.ts';
import { LIMITS } from '../../model/limits.ts';
import { levelBox, levelTilexes } from '../../model/lookup.ts';
import type { Game, Level } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import type { ExportOptions } from '../format.ts';

/** Which part of a Level a picture shows, and how large. */
export interface Frame {
  readonly area: Box;
  /** The area in map units, without the margin. */
  readonly rect: Rect;
  /** Whether it reaches past the Level, to the bands with its title, compass and scale bar. */
  readonly hasBands: boolean;
  /** What is drawn over the map and round it. The rectangle is then the poster's. */
  readonly poster?: Poster;
  /** Pixels across one cell. */
  readonly cell: number;
  readonly width: number;
  readonly height: number;
  /** The margin in pixels. */
  readonly inset: number;
  /** From map units to pixels. */
  readonly matrix: Matrix;
}

interface Framing extends Pick<ExportOptions, 'area' | 'cell' | 'margin'> {
  /** The cells alone, where a picture of the whole Level would also have its bands. */
  readonly bare?: boolean;
  readonly layout?: ExportOptions['layout'];
}

/** Roll20's size, which other tabletops take as well. */
const USUAL_CELL = 70;
/** Sharp when enlarged, and a file that forums and chats accept. */
const POSTER_SIDE = 3600;
const UNSTRETCHED: Point = { x: 1, y: 1 };

export function areaRect(level: Level, area: Box | null): Rect {
  return area ? boxRect(gridOf(level.grid), area) : levelRect(level);
}

/** A tile map comes out at the size of its own art. */
export function usualCell(game: Game, level: Level): number {
  const grid = gridOf(level.grid);
  const art = showsSkin(level) && groundTiles(game.pictures, grid).sheets[0]?.sheet;
  const pixels = art && (shapeOf(grid) === 'flat' ? art.tileHeight : art.tileWidth);
  // A whole number of pixels for each of the skin's own.
  if (pixels) return pixels * Math.max(1, Math.round(USUAL_CELL / pixels));
  const hasTiles = levelTilexes(game, level).some((tilex) => tilex.picture !== null && !tilex.item);
  return hasTiles ? Math.round(grid.unit) : USUAL_CELL;
}

export function isSquareFarm({ farm, grid }: Level): boolean {
  return farm !== null && grid.kind === 'square';
}

const wholePixels = (length: number) => Math.max(1, Math.ceil(length - 1e-6));

/** A frame of any size. With no `cell`, it takes the usual one, or the largest that fits. */
export function frameOf(
  game: Game,
  level: Level,
  framing: Framing,
  stretch = UNSTRETCHED,
  usual = usualCell(game, level),
): Frame {
  const { area, margin } = framing;
  const cells = areaRect(level, area);
  const isPoster = framing.layout === 'poster' && isSquareFarm(level);
  const poster = isPoster ? farmArt()?.posterOf(game, level, area ?? levelBox(level)) : undefined;
  const rect = poster?.rect ?? (area || framing.bare ? cells : sheetRect(level));
  const across = rect.width * stretch.x + 2 * margin;
  const down = rect.height * stretch.y + 2 * margin;
  const fitting = Math.floor((poster ? POSTER_SIDE : LIMITS.pictureSide) / Math.max(across, down));
  const cell = framing.cell ?? Math.max(1, Math.min(usual, fitting));
  const [scaleX, scaleY, inset] = [cell * stretch.x, cell * stretch.y, cell * margin];
  return {
    area: area ?? levelBox(level),
    rect,
    hasBands: !poster && rect.height > cells.height,
    poster,
    cell,
    width: wholePixels(across * cell),
    height: wholePixels(down * cell),
    inset,
    matrix: [scaleX, 0, 0, scaleY, inset - rect.x * scaleX, inset - rect.y * scaleY],
  };
}

/** The same part of the Level with another number of pixels across a cell. */
export function rescaled(frame: Frame, cell: number): Frame {
  const scaled = (pixels: number) => (pixels * cell) / frame.cell;
  const [across, , , down, left, top] = frame.matrix;
  return {
    ...frame,
    cell,
    width: wholePixels(scaled(frame.width)),
    height: wholePixels(scaled(frame.height)),
    inset: scaled(frame.inset),
    matrix: [scaled(across), 0, 0, scaled(down), scaled(left), scaled(top)],
  };
}

/** Refuses a frame that is too large for a bitmap, and says what would fit. */
export function checkFrame({ width, height, cell }: Frame): void {
  const longest = Math.max(width, height);
  if (longest <= LIMITS.pictureSide) return;
  const fitting = Math.floor((cell * LIMITS.pictureSide) / longest);
  throw new Refusal(
    `The picture would be ${formatNumber(width)} by ${formatNumber(height)} pixels, over the limit ` +
      `of ${formatNumber(LIMITS.pictureSide)} a side; use at most ${fitting} pixels per cell, or a part of the map.`,
  );
}
