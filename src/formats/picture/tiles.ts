import type { Bitmaps } from '../../draw/surfaces/bitmaps.ts';
import type { Rect } from '../../grid/cell.ts';
import { boxRect, gridOf } from '../../grid/grid.ts';
import { findPicture, getLevel } from '../../model/lookup.ts';
import type { Game, Picture } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import type { ExportOptions, Graphics, Host } from '../format.ts';
import { loadBitmaps } from './paint.ts';
import { encodePng } from './png.ts';

export interface Tile {
  /** The same for every use of the same pixels. */
  readonly id: string;
  readonly png: Uint8Array;
}

/** Cuts tiles out of sheets for SVG and PDF, which store each once. Null for a missing picture. */
export type TileCutter = (picture: Picture, source: Rect, tint: Color | null) => Tile | null;

/** Viewers blur what they enlarge, so pixel art smaller than `leastSide` is enlarged here. */
function cutter(
  graphics: Graphics,
  bitmaps: Bitmaps,
  leastSide: number,
  parts: ReadonlyMap<string, Rect>,
): TileCutter {
  const tiles = new Map<string, Tile>();
  return (picture, { x, y, width, height }, tint) => {
    const key = [picture.fileName, x, y, width, height, tint].join();
    const image = bitmaps.get(picture, tint);
    if (!image || width * height === 0) return null;
    if (!tiles.has(key)) {
      const zoom = Math.ceil(leastSide / Math.max(width, height));
      const context = graphics.createContext(width * zoom, height * zoom);
      context.imageSmoothingEnabled = false;
      const part =
        width === picture.width && height === picture.height && parts.get(picture.fileName);
      if (part) {
        context.rect(part.x * zoom, part.y * zoom, part.width * zoom, part.height * zoom);
        context.clip();
      }
      context.drawImage(image, x, y, width, height, 0, 0, width * zoom, height * zoom);
      const png = encodePng(context.getImageData(0, 0, width * zoom, height * zoom));
      tiles.set(key, { id: `tile${tiles.size}`, png });
    }
    return tiles.get(key)!;
  };
}

type Part = Pick<ExportOptions, 'levels' | 'area'>;

/**
 * The pixels of a background that lie in the exported area, by the picture's name. The rest is
 * blanked: a file that only clipped it would give the whole map to anyone who looked inside.
 */
function backgroundParts(game: Game, { levels, area }: Part): Map<string, Rect> {
  const parts = new Map<string, Rect>();
  for (const id of levels) {
    const { grid, underlay } = getLevel(game, id);
    const picture = underlay && findPicture(game, underlay.picture);
    if (!area || !picture) continue;
    const { x, y, width, height } = boxRect(gridOf(grid), area);
    const [across, down] = [picture.width / underlay.width, picture.height / underlay.height];
    const [left, top] = [(x - underlay.x) * across, (y - underlay.y) * down];
    parts.set(picture.fileName, {
      x: Math.floor(left),
      y: Math.floor(top),
      width: Math.ceil(left + width * across) - Math.floor(left),
      height: Math.ceil(top + height * down) - Math.floor(top),
    });
  }
  return parts;
}

export async function tileCutter(
  game: Game,
  part: Part,
  host: Host,
  leastSide = 1,
): Promise<TileCutter> {
  if (game.pictures.length === 0) return () => null;
  const graphics = await host.graphics();
  return cutter(
    graphics,
    await loadBitmaps(game, graphics),
    leastSide,
    backgroundParts(game, part),
  );
}
