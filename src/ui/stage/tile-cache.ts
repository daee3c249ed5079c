import { backgroundOf } from '../../draw/looks/looks.ts';
import { sheetRect } from '../../draw/sheet.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { encloseRects, intersectRects, middleOf, scaleRect } from '../../grid/rect.ts';
import { colorChannels } from '../../model/color.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { createContext } from './browser-bitmaps.ts';
import {
  areaOf,
  changedPixels,
  levelPixels,
  paintPixels,
  toPixels,
  withoutPixels,
  withPixels,
  type Appearance,
  type Placement,
} from './paint-pixels.ts';
import { cutPiece, PieceSize, type Pace } from './piece-size.ts';

/** A square of the picture, or as much of it as the Level reaches, in the cache's pixels. */
interface Tile extends Rect {
  /** Null until it is first painted. */
  context: CanvasRenderingContext2D | null;
  /** Whether the context has no alpha, which makes it a third quicker to copy. */
  opaque: boolean;
  /** The pixels that are out of date. */
  stale: Rect[];
  /** Those of them that were never painted. */
  blank: Rect[];
  /** How many changes the cache had seen when the tile went stale. The longest stale goes first. */
  staleSince: number;
}

export const TILE_SIDE = 256;
/** Tiles out of view are dropped, the longest unseen first, beyond this many pixels in all. */
const MAX_PIXELS = 24_000_000;
/** An edit should show all at once, so it may be this many times the size of a piece. */
const LARGEST_EDIT = 3;

/** One Level at one scale, in tiles that are painted a piece at a time. */
export class TileCache {
  readonly scale: number;
  /** In order of last use. */
  readonly #tiles = new Map<number, Tile>();
  readonly #pieceSizes: Readonly<Record<Pace, PieceSize>>;
  /** Each piece is painted here. Copying it out makes the browser finish it, so it can be timed. */
  readonly #easel = createContext(1, 1);
  #changes = 0;
  /** Whether the last change was to everything. */
  #isReplaced = false;

  constructor(scale: number) {
    this.scale = scale;
    this.#pieceSizes = {
      moving: new PieceSize(scale, 'moving'),
      resting: new PieceSize(scale, 'resting'),
      replacing: new PieceSize(scale, 'replacing'),
    };
  }

  /** Marks parts of the map, or all of it, as out of date. */
  damage(rects: readonly Rect[] | null): void {
    const changed = rects?.map((rect) => changedPixels(rect, this.scale));
    this.#changes++;
    this.#isReplaced = rects === null;
    for (const tile of this.#tiles.values()) {
      if (tile.stale.length === 0) tile.staleSince = this.#changes;
      for (const pixels of changed ?? [tile]) {
        const hit = intersectRects(tile, pixels);
        if (hit) tile.stale = withPixels(tile.stale, hit);
      }
    }
  }

  /** Whether all of some pixels are up to date. */
  isFresh(plan: FloorPlan, pixels: Rect): boolean {
    return this.#tilesIn(plan, pixels).every((tile) => tile.stale.length === 0);
  }

  /** Paints one piece of the stale tiles among some pixels, from the middle out, and returns it. */
  paintPiece(plan: FloorPlan, appearance: Appearance, pixels: Rect, pace: Pace): Rect | null {
    const { x, y } = middleOf(pixels);
    const distance = (tile: Tile) => Math.hypot(middleOf(tile).x - x, middleOf(tile).y - y);
    const [next, ...others] = this.#tilesIn(plan, pixels)
      .filter((tile) => tile.stale.length > 0)
      .toSorted((a, b) => a.staleSince - b.staleSince || distance(a) - distance(b));
    if (!next) return null;
    const isReplacing = pace === 'resting' && this.#isReplaced && next.blank.length === 0;
    const size = this.#pieceSizes[isReplacing ? 'replacing' : pace];
    const beside = isReplacing ? others.flatMap(({ stale }) => stale) : [];
    const piece = cutPiece(widened(next.stale[0]!, beside), size.pixels);
    const start = performance.now();
    this.#paint(plan, appearance, piece);
    size.learn(piece, performance.now() - start);
    return piece;
  }

  /** Paints a small change in one run, whichever tiles it crosses. Null if it is not small. */
  paintEdit(plan: FloorPlan, appearance: Appearance, pixels: Rect): Rect | null {
    const piece = intersectRects(pixels, levelPixels(plan, this.scale));
    if (!piece || areaOf(piece) > LARGEST_EDIT * this.#pieceSizes.moving.pixels) return null;
    this.#paint(plan, appearance, piece);
    return piece;
  }

  /** Takes all that is stale from a finer picture of the whole Level, and returns that part. */
  copyPiece(plan: FloorPlan, appearance: Appearance, finer: TileCache): Rect | null {
    const parts = this.#tilesIn(plan, levelPixels(plan, this.scale)).flatMap(({ stale }) => stale);
    if (parts.length === 0) return null;
    const piece = parts.reduce(encloseRects);
    const placement = { x: -piece.x, y: -piece.y, scale: this.scale };
    this.#easel.canvas.width = piece.width;
    this.#easel.canvas.height = piece.height;
    finer.show(this.#easel, placement, scaleRect(piece, 1 / this.scale));
    this.#keep(plan, appearance, piece);
    return piece;
  }

  /** The parts of the map's picture among some pixels that have never been painted. */
  blanksIn(plan: FloorPlan, pixels: Rect): Rect[] {
    return this.#tilesIn(plan, pixels)
      .flatMap((tile) => tile.blank)
      .flatMap((blank) => intersectRects(blank, pixels) ?? []);
  }

  /** Whether the tiles hide all that lay under some pixels. */
  hides(plan: FloorPlan, pixels: Rect): boolean {
    const hidden = this.#tilesIn(plan, pixels)
      .filter((tile) => tile.opaque && tile.blank.length === 0)
      .reduce((sum, tile) => sum + areaOf(intersectRects(tile, pixels)!), 0);
    return hidden === areaOf(pixels);
  }

  /** Copies what is painted of a part of the map to a target, stretched to the target's scale. */
  show(target: CanvasRenderingContext2D, placement: Placement, part: Rect): void {
    const pixels = toPixels(part, this.scale);
    for (const tile of this.#tiles.values()) {
      if (!tile.context || !intersectRects(tile, pixels)) continue;
      for (const painted of tile.blank.reduce(withoutPixels, [tile])) {
        const { x, y, width, height } = this.placeOf(painted, placement);
        const source = [
          painted.x - tile.x,
          painted.y - tile.y,
          painted.width,
          painted.height,
        ] as const;
        target.drawImage(tile.context.canvas, ...source, x, y, width, height);
      }
    }
  }

  /** Where some of the cache's pixels are on a target. */
  placeOf(pixels: Rect, placement: Placement): Rect {
    const stretch = placement.scale / this.scale;
    const x = Math.round(pixels.x * stretch);
    const y = Math.round(pixels.y * stretch);
    return {
      x: placement.x + x,
      y: placement.y + y,
      width: Math.round((pixels.x + pixels.width) * stretch) - x,
      height: Math.round((pixels.y + pixels.height) * stretch) - y,
    };
  }

  #paint(plan: FloorPlan, appearance: Appearance, piece: Rect): void {
    paintPixels(this.#easel, piece, plan, { ...appearance, scale: this.scale });
    this.#keep(plan, appearance, piece);
  }

  /** Copies the piece that is on the easel to its tiles. */
  #keep(plan: FloorPlan, appearance: Appearance, piece: Rect): void {
    for (const tile of this.#tilesIn(plan, piece)) {
      const context = this.#contextOf(tile, plan, appearance);
      if (!tile.opaque) context.clearRect(piece.x, piece.y, piece.width, piece.height);
      context.drawImage(this.#easel.canvas, piece.x, piece.y);
      tile.stale = withoutPixels(tile.stale, piece);
      tile.blank = withoutPixels(tile.blank, piece);
    }
  }

  /** The tiles of the Level among some pixels, painted or not. */
  #tilesIn(plan: FloorPlan, pixels: Rect): Tile[] {
    const bounds = levelPixels(plan, this.scale);
    const inside = intersectRects(pixels, bounds);
    // Tiles start on the cell before the picture: that leaves no slivers there, and cuts few cells.
    const onCell = (at: number) => Math.floor(Math.floor(at / this.scale) * this.scale);
    const corner = { x: onCell(bounds.x), y: onCell(bounds.y) };
    const tiles = (inside ? squaresUnder(inside, corner) : []).map((square) => {
      const key = keyOf(square);
      const tile = this.#tiles.get(key) ?? this.#blankTile(intersectRects(square, bounds)!);
      this.#tiles.delete(key);
      this.#tiles.set(key, tile);
      return tile;
    });
    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size <= Math.max(tiles.length, MAX_PIXELS / TILE_SIDE ** 2)) break;
      this.#tiles.delete(key);
    }
    return tiles;
  }

  #blankTile(rect: Rect): Tile {
    const staleSince = this.#changes;
    return { ...rect, context: null, opaque: false, stale: [rect], blank: [rect], staleSince };
  }

  /** A change of background leaves the whole tile stale, so a new context loses nothing. */
  #contextOf(tile: Tile, { level }: FloorPlan, { background = true }: Appearance) {
    const covered = intersectRects(tile, scaleRect(sheetRect(level), this.scale));
    const opaque =
      background &&
      colorChannels(backgroundOf(level))[3] === 255 &&
      covered !== null &&
      areaOf(covered) === areaOf(tile);
    if (tile.context && tile.opaque === opaque) return tile.context;
    const context = createContext(tile.width, tile.height, { alpha: !opaque });
    context.translate(-tile.x, -tile.y);
    tile.opaque = opaque;
    tile.blank = [{ x: tile.x, y: tile.y, width: tile.width, height: tile.height }];
    return (tile.context = context);
  }
}

/** A rectangle with those that continue it to the left and the right. */
function widened(rect: Rect, others: readonly Rect[]): Rect {
  const next = others.find(
    ({ x, y, width, height }) =>
      y === rect.y && height === rect.height && (x === rect.x + rect.width || x + width === rect.x),
  );
  return next ? widened(encloseRects(rect, next), others) : rect;
}

/** No picture is 65,536 tiles wide. */
const keyOf = ({ x, y }: Rect) => Math.floor(y / TILE_SIDE) * 65536 + Math.floor(x / TILE_SIDE);

function squaresUnder({ x: left, y: top, width, height }: Rect, corner: Point): Rect[] {
  const squares: Rect[] = [];
  for (let y = top - ((top - corner.y) % TILE_SIDE); y < top + height; y += TILE_SIDE) {
    for (let x = left - ((left - corner.x) % TILE_SIDE); x < left + width; x += TILE_SIDE) {
      squares.push({ x, y, width: TILE_SIDE, height: TILE_SIDE });
    }
  }
  return squares;
}
