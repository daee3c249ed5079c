import type { Bitmaps } from '../../draw/surfaces/bitmaps.ts';
import type { Rect } from '../../grid/cell.ts';
import type { Game, Picture } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import type { Graphics, Host } from '../format.ts';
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
function cutter(graphics: Graphics, bitmaps: Bitmaps, leastSide: number): TileCutter {
  const tiles = new Map<string, Tile>();
  return (picture, { x, y, width, height }, tint) => {
    const key = [picture.fileName, x, y, width, height, tint].join();
    const image = bitmaps.get(picture, tint);
    if (!image || width * height === 0) return null;
    if (!tiles.has(key)) {
      const zoom = Math.ceil(leastSide / Math.max(width, height));
      const context = graphics.createContext(width * zoom, height * zoom);
      context.imageSmoothingEnabled = false;
      context.drawImage(image, x, y, width, height, 0, 0, width * zoom, height * zoom);
      const png = encodePng(context.getImageData(0, 0, width * zoom, height * zoom));
      tiles.set(key, { id: `tile${tiles.size}`, png });
    }
    return tiles.get(key)!;
  };
}

export async function tileCutter(game: Game, host: Host, leastSide = 1): Promise<TileCutter> {
  if (game.pictures.length === 0) return () => null;
  const graphics = await host.graphics();
  return cutter(graphics, await loadBitmaps(game, graphics), leastSide);
}
