import { backgroundOf } from '../../draw/looks/looks.ts';
import { levelRect } from '../../draw/painter.ts';
import type { Frame } from '../../editor/viewport/camera.ts';
import type { Rect } from '../../grid/cell.ts';
import { encloseRects, intersectRects, scaleRect } from '../../grid/rect.ts';
import { colorChannels } from '../../model/color.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { createContext } from './browser-bitmaps.ts';
import {
  areaOf,
  changedPixels,
  levelPixels,
  paintPixels,
  toPixels,
  withPixels,
  type Appearance,
} from './paint-pixels.ts';

/** A square of the sheet, or as much of it as the Level reaches, in the sheet's pixels. */
export interface Tile extends Rect {
  /** Null until it is first painted. */
  context: CanvasRenderingContext2D | null;
  /** Whether the context has no alpha, which makes it a third quicker to copy. */
  opaque: boolean;
  /** The pixels that are out of date. */
  stale: Rect[];
  /** Whether every pixel has been painted at some time. Until then, the stale part is blank. */
  filled: boolean;
}

const SIDE = 256;
/** One call paints about this many cells at most, so that far out a tile takes several. */
export const CELLS_AT_ONCE = 4096;
/** Tiles out of view are dropped, the longest unseen first, beyond this many pixels in all. */
const MAX_PIXELS = 24_000_000;

/** One Level painted at one scale, in tiles that are made when they are first seen. */
export class TileCache {
  readonly scale: number;
  /** In order of last use. */
  readonly #tiles = new Map<number, Tile>();

  constructor(scale: number) {
    this.scale = scale;
  }

  /** Marks part of the map, or all of it, as out of date. */
  damage(rect?: Rect): void {
    const pixels = rect && changedPixels(rect, this.scale);
    // A small change looks its few tiles up; a large one asks the tiles that there are.
    const tiles =
      pixels && areaOf(pixels) < SIDE * SIDE
        ? squaresUnder(pixels).flatMap((square) => this.#tiles.get(keyOf(square)) ?? [])
        : this.#tiles.values();
    for (const tile of tiles) {
      const hit = intersectRects(tile, pixels ?? tile);
      if (hit) tile.stale = withPixels(tile.stale, hit);
    }
  }

  /** The tiles of the Level that lie in a part of the map, painted or not. */
  tilesIn(plan: FloorPlan, rect: Rect): Tile[] {
    const bounds = levelPixels(plan, this.scale);
    const seen = intersectRects(toPixels(rect, this.scale), bounds);
    const tiles = (seen ? squaresUnder(seen) : []).map((square) => {
      const key = keyOf(square);
      const tile = this.#tiles.get(key) ?? blankTile(intersectRects(square, bounds)!);
      this.#tiles.delete(key);
      this.#tiles.set(key, tile);
      return tile;
    });
    const most = Math.max(tiles.length, MAX_PIXELS / SIDE ** 2);
    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size <= most) break;
      this.#tiles.delete(key);
    }
    return tiles;
  }

  /** Paints a tile's stale pixels, or the top of them. */
  repaint(tile: Tile, plan: FloorPlan, appearance: Appearance): void {
    const { scale } = this;
    const [first, ...others] = tile.stale;
    if (!first) return;
    const rows = Math.ceil((CELLS_AT_ONCE * scale * scale) / first.width);
    const stale = { ...first, height: Math.min(rows, first.height) };
    const context = this.#contextOf(tile, plan, appearance);
    const below = intersectRects(first, { ...first, y: stale.y + stale.height });
    tile.stale = below ? [below, ...others] : others;
    tile.filled ||= tile.stale.length === 0;
    paintPixels(context, stale, plan, { ...appearance, scale });
  }

  /** Whether the tiles hide all that lay under a part of the map. */
  hides(tiles: readonly Tile[], rect: Rect): boolean {
    if (tiles.length === 0 || tiles.some((tile) => !tile.opaque || tile.stale.length > 0))
      return false;
    const pixels = toPixels(rect, this.scale);
    const covered = intersectRects(pixels, encloseRects(tiles[0]!, tiles.at(-1)!));
    return covered !== null && areaOf(covered) === areaOf(pixels);
  }

  /** Copies a tile to the screen, stretched if the frame has another scale. */
  show(target: CanvasRenderingContext2D, tile: Tile, frame: Frame): void {
    if (!tile.context) return;
    const { x, y, width, height } = this.placeOf(tile, frame);
    target.drawImage(tile.context.canvas, x, y, width, height);
  }

  /** Copies whatever tiles there are, and makes no more. */
  showPainted(target: CanvasRenderingContext2D, frame: Frame): void {
    for (const tile of this.#tiles.values()) this.show(target, tile, frame);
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

  /** A change of background leaves the whole tile stale, so a new context loses nothing. */
  #contextOf(tile: Tile, { level }: FloorPlan, { background = true }: Appearance) {
    const color = backgroundOf(level);
    const covered = intersectRects(tile, scaleRect(levelRect(level), this.scale));
    const opaque =
      background &&
      colorChannels(color)[3] === 255 &&
      !!covered &&
      areaOf(covered) === areaOf(tile);
    if (tile.context && tile.opaque === opaque) return tile.context;
    const context = createContext(tile.width, tile.height, { alpha: !opaque });
    // It would be black until it is painted.
    context.fillStyle = color;
    if (opaque) context.fillRect(0, 0, tile.width, tile.height);
    context.translate(-tile.x, -tile.y);
    tile.opaque = opaque;
    return (tile.context = context);
  }
}

function blankTile(rect: Rect): Tile {
  return { ...rect, context: null, opaque: false, stale: [rect], filled: false };
}

/** No sheet is 65,536 tiles wide. */
const keyOf = ({ x, y }: Rect) => (y / SIDE) * 65536 + x / SIDE;

function squaresUnder({ x: left, y: top, width, height }: Rect): Rect[] {
  const squares: Rect[] = [];
  for (let y = Math.floor(top / SIDE) * SIDE; y < top + height; y += SIDE) {
    for (let x = Math.floor(left / SIDE) * SIDE; x < left + width; x += SIDE) {
      squares.push({ x, y, width: SIDE, height: SIDE });
    }
  }
  return squares;
}
