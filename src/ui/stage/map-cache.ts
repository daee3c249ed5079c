import { levelRect } from '../../draw/painter.ts';
import { redrawnRects } from '../../draw/redraw.ts';
import type { Frame } from '../../editor/viewport/camera.ts';
import type { Rect } from '../../grid/cell.ts';
import { encloseRects, intersectRects } from '../../grid/rect.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { Game } from '../../model/records.ts';
import { areaOf, changedPixels, paintPixels, withPixels, type Appearance } from './paint-pixels.ts';
import { CELLS_AT_ONCE, TileCache, type Tile } from './tile-sheet.ts';

/** How long the scale has to rest before the map is painted at it, in milliseconds. */
const ZOOM_REST = 110;
/** A zoom out shrinks the tiles this much at most. Further out, too many would be in view. */
const MAX_SHRINK = 4;
/** How long one frame may spend painting tiles, in milliseconds. The rest wait for the next. */
const FRAME_BUDGET = 24;
/** More separate changes than this in one frame go through the tiles. */
const MAX_TOUCH_UPS = 32;
/** The longer side of the overview, in pixels. */
const OVERVIEW_SIDE = 512;

/**
 * A Level on the screen. A pan copies finished tiles, an edit repaints only what it touched, and
 * a zoom stretches what there is until it comes to rest.
 */
export class MapCache {
  #game: Game | null = null;
  #levelId = -1;
  #appearance: Appearance = {};
  #sheet: TileCache | null = null;
  /** The sheet of the scale before. It stands in until the new one's tiles are painted. */
  #previous: TileCache | null = null;
  /** The whole Level, small: the minimap, and the stand-in of last resort. */
  #overview: TileCache | null = null;
  /** The parts of the map that changed since the screen was last complete. Null means any. */
  #unshown: Rect[] | null = null;
  #lastZoom = 0;
  #zoomedAt = 0;

  /** Has everything painted again, as when a picture or a font has arrived. */
  refresh(): void {
    this.#damage();
  }

  /**
   * Paints a small change straight on a target that holds the same frame, and leaves the tiles to
   * the next `draw`. The steps of a drag overlap, so the tiles are painted far less by waiting for
   * its end. Returns false, having painted nothing, if the change is too large.
   */
  touchUp(
    target: CanvasRenderingContext2D,
    plan: FloorPlan,
    frame: Frame,
    appearance: Appearance,
  ): boolean {
    this.#follow(plan, appearance);
    if (!this.#unshown) return false;
    const { x, y, width, height, scale } = frame;
    const screen = { x: -x, y: -y, width, height };
    const changes = this.#unshown
      .flatMap((rect) => intersectRects(changedPixels(rect, scale), screen) ?? [])
      .reduce(withPixels, []);
    const size = changes.reduce((sum, pixels) => sum + areaOf(pixels), 0);
    if (size > CELLS_AT_ONCE * scale * scale) return false;
    target.setTransform(1, 0, 0, 1, x, y);
    for (const pixels of changes) paintPixels(target, pixels, plan, { ...appearance, scale });
    target.resetTransform();
    this.#unshown = [];
    return true;
  }

  /**
   * Draws in device pixels: in place of what the target shows, over it, or as an `update` of the
   * same frame, where only changed tiles are copied. Returns false if another frame is needed.
   */
  draw(
    target: CanvasRenderingContext2D,
    plan: FloorPlan,
    frame: Frame,
    appearance: Appearance,
    mode: 'replace' | 'overlay' | 'update',
  ): boolean {
    const holds = mode === 'update';
    this.#follow(plan, appearance);
    const deadline = performance.now() + FRAME_BUDGET;
    const sheet = this.#sheetFor(frame);
    const stretched = sheet.scale !== frame.scale;
    // Smoothing a stretched tile costs several times as much as copying it.
    target.imageSmoothingEnabled = false;
    const tiles = sheet.tilesIn(plan, seenRect(frame));
    if (mode === 'replace' && !sheet.hides(tiles, seenRect(frame)))
      target.clearRect(0, 0, target.canvas.width, target.canvas.height);
    for (const tile of tiles) {
      if (holds && isFresh(tile)) continue;
      if (!stretched || tile.filled) repaintUntil(deadline, sheet, tile, plan, appearance);
      // The target may have been touched up, and so be newer than the tile.
      if (holds && !isFresh(tile)) continue;
      if (holds) target.clearRect(tile.x + frame.x, tile.y + frame.y, tile.width, tile.height);
      sheet.show(target, tile, frame);
    }
    const holes = tiles.filter((tile) => !tile.filled);
    if (holes.length > 0) this.#standIn(target, frame, holes);
    else this.#previous = null;
    const finished = !stretched && tiles.every(isFresh);
    this.#unshown = finished ? [] : null;
    return finished;
  }

  /** Whether a zoom is under way that has not been painted at its own scale yet. */
  isStretching(frame: Frame): boolean {
    return this.#sheetFor(frame).scale !== frame.scale;
  }

  /** Draws the whole Level to fit a frame. Returns false if another call is needed to finish. */
  drawOverview(
    target: CanvasRenderingContext2D,
    plan: FloorPlan,
    frame: Frame,
    budget: number,
  ): boolean {
    this.#follow(plan, this.#appearance);
    const rect = levelRect(plan.level);
    const scale = OVERVIEW_SIDE / Math.max(rect.width, rect.height);
    const sheet = (this.#overview ??= new TileCache(scale >= 3 ? Math.floor(scale) : scale));
    const deadline = performance.now() + budget;
    const tiles = sheet.tilesIn(plan, rect);
    for (const tile of tiles) {
      repaintUntil(deadline, sheet, tile, plan, { grid: false });
      sheet.show(target, tile, frame);
    }
    return tiles.every(isFresh);
  }

  /** The sheet of this scale, or the one before while a zoom is still under way. */
  #sheetFor({ scale, zoom = scale }: Frame): TileCache {
    const now = performance.now();
    if (zoom !== this.#lastZoom) [this.#lastZoom, this.#zoomedAt] = [zoom, now];
    const zooming = now - this.#zoomedAt < ZOOM_REST;
    const sheet = this.#sheet;
    if (sheet && (sheet.scale === scale || (zooming && sheet.scale <= scale * MAX_SHRINK)))
      return sheet;
    this.#previous = sheet;
    return (this.#sheet = new TileCache(scale));
  }

  #standIn(target: CanvasRenderingContext2D, frame: Frame, holes: Tile[]): void {
    target.save();
    target.beginPath();
    for (const hole of holes) {
      const { x, y, width, height } = this.#sheet!.placeOf(hole.stale.reduce(encloseRects), frame);
      target.rect(x, y, width, height);
    }
    target.clip();
    for (const sheet of [this.#overview, this.#previous]) sheet?.showPainted(target, frame);
    target.restore();
  }

  #follow({ game, level }: FloorPlan, appearance: Appearance): void {
    const before = this.#game;
    const was = before?.levels.records[this.#levelId];
    const sameShape =
      was?.height === level.height &&
      was.width === level.width &&
      (was.grid === level.grid || JSON.stringify(was.grid) === JSON.stringify(level.grid));
    if (!before || !sameShape) {
      this.#sheet = this.#previous = this.#overview = this.#unshown = null;
    } else if (level.id !== this.#levelId || appearance.grid !== this.#appearance.grid) {
      this.#damage();
    } else if (game !== before) {
      const rects = redrawnRects(before, game, level.id);
      if (rects) for (const rect of rects) this.#damage(rect);
      else this.#damage();
    }
    this.#game = game;
    this.#levelId = level.id;
    this.#appearance = appearance;
  }

  #damage(rect?: Rect): void {
    const unshown = this.#unshown;
    this.#unshown = rect && unshown && unshown.length < MAX_TOUCH_UPS ? [...unshown, rect] : null;
    this.#sheet?.damage(rect);
    this.#overview?.damage(rect);
  }
}

const isFresh = (tile: Tile) => tile.stale.length === 0;

function repaintUntil(
  deadline: number,
  sheet: TileCache,
  tile: Tile,
  plan: FloorPlan,
  appearance: Appearance,
): void {
  while (!isFresh(tile) && performance.now() < deadline) sheet.repaint(tile, plan, appearance);
}

export function seenRect({ x, y, width, height, scale }: Frame): Rect {
  return { x: -x / scale, y: -y / scale, width: width / scale, height: height / scale };
}
