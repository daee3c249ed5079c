import { canvasSurface } from '../../draw/canvas-surface.ts';
import { levelRect, paintLevel, type PaintOptions } from '../../draw/painter.ts';
import type { Frame } from '../../editor/camera.ts';
import type { Rect } from '../../grid/cell.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { encloseRects, growRect, intersectRects, scaleRect } from '../../grid/rect.ts';
import type { FloorPlan } from '../../model/floor-plan.ts';
import { bitmaps, createContext } from './browser-bitmaps.ts';

export type Appearance = Pick<PaintOptions, 'grid' | 'background'>;

/** A square of the sheet, in its pixels. */
export interface Tile extends Rect {
  /** Null until it is first painted. */
  context: CanvasRenderingContext2D | null;
  /** The pixels that are out of date. */
  stale: Rect | null;
  /** Whether every pixel has been painted at some time. Until then, the stale part is blank. */
  filled: boolean;
}

const SIDE = 256;
/** One call paints about this many cells at most, so that far out a tile takes several. */
const CELLS_AT_ONCE = 4096;
/** Walls on the Level's border stand this far outside it, in map units. */
const OVERHANG = 0.3;
/** Tiles out of view are dropped, the longest unseen first, beyond this many pixels in all. */
const MOST_PIXELS = 24_000_000;

/** One Level painted at one scale, in tiles that are made when they are first seen. */
export class TileSheet {
  readonly scale: number;
  /** In order of last use. */
  readonly #tiles = new Map<string, Tile>();

  constructor(scale: number) {
    this.scale = scale;
  }

  /** Marks part of the map, or all of it, as out of date. */
  damage(rect?: Rect): void {
    const pixels = rect && this.#toPixels(rect);
    for (const tile of this.#tiles.values()) {
      const hit = intersectRects(tile, pixels ?? tile);
      if (hit) tile.stale = tile.stale ? encloseRects(tile.stale, hit) : hit;
    }
  }

  /** The tiles of the Level that lie in a part of the map, painted or not. */
  tilesIn(plan: FloorPlan, rect: Rect): Tile[] {
    const seen = intersectRects(this.#toPixels(rect), this.#bounds(plan));
    if (!seen) return [];
    const tiles: Tile[] = [];
    for (let y = Math.floor(seen.y / SIDE) * SIDE; y < seen.y + seen.height; y += SIDE) {
      for (let x = Math.floor(seen.x / SIDE) * SIDE; x < seen.x + seen.width; x += SIDE) {
        const key = `${x} ${y}`;
        const square = { x, y, width: SIDE, height: SIDE };
        const tile = this.#tiles.get(key) ?? {
          ...square,
          context: null,
          stale: square,
          filled: false,
        };
        this.#tiles.delete(key);
        this.#tiles.set(key, tile);
        tiles.push(tile);
      }
    }
    const most = Math.max(tiles.length, MOST_PIXELS / SIDE ** 2);
    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size <= most) break;
      this.#tiles.delete(key);
    }
    return tiles;
  }

  /** Paints a tile's stale pixels, or the top of them. */
  repaint(tile: Tile, plan: FloorPlan, appearance: Appearance): void {
    const { scale } = this;
    if (!tile.stale) return;
    const rows = Math.ceil((CELLS_AT_ONCE * scale * scale) / tile.stale.width);
    const stale = { ...tile.stale, height: Math.min(rows, tile.stale.height) };
    const context = (tile.context ??= createContext(tile.width, tile.height));
    tile.stale = intersectRects(tile.stale, { ...tile.stale, y: stale.y + stale.height });
    tile.filled ||= tile.stale === null;
    context.setTransform(1, 0, 0, 1, -tile.x, -tile.y);
    context.clearRect(stale.x, stale.y, stale.width, stale.height);
    const pixels = intersectRects(stale, this.#bounds(plan));
    if (!pixels) return;
    context.save();
    context.beginPath();
    context.rect(pixels.x, pixels.y, pixels.width, pixels.height);
    context.clip();
    context.scale(scale, scale);
    const area = cellsUnder(plan.grid, scaleRect(pixels, 1 / scale));
    paintLevel(canvasSurface(context, bitmaps), plan, { ...appearance, scale, area });
    context.restore();
  }

  /** Copies a tile to the screen, stretched if the frame has another scale. */
  show(target: CanvasRenderingContext2D, tile: Tile, frame: Frame): void {
    if (!tile.context) return;
    const { x, y, width, height } = this.placeOf(tile, frame);
    target.drawImage(tile.context.canvas, x, y, width, height);
  }

  /** Where some of the sheet's pixels are on the screen. */
  placeOf(tile: Rect, frame: Frame): Rect {
    const stretch = frame.scale / this.scale;
    const x = Math.round(tile.x * stretch);
    const y = Math.round(tile.y * stretch);
    return {
      x: frame.x + x,
      y: frame.y + y,
      width: Math.round((tile.x + tile.width) * stretch) - x,
      height: Math.round((tile.y + tile.height) * stretch) - y,
    };
  }

  #bounds(plan: FloorPlan): Rect {
    return this.#toPixels(growRect(levelRect(plan.level), OVERHANG));
  }

  #toPixels(rect: Rect): Rect {
    const x = Math.floor(rect.x * this.scale);
    const y = Math.floor(rect.y * this.scale);
    const width = Math.ceil((rect.x + rect.width) * this.scale) - x;
    return { x, y, width, height: Math.ceil((rect.y + rect.height) * this.scale) - y };
  }
}
