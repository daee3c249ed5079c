import { shallow } from 'zustand/shallow';
import { backgroundOf } from '../../draw/looks/looks.ts';
import { redrawnRects } from '../../draw/redraw.ts';
import { sheetRect } from '../../draw/sheet.ts';
import type { Frame } from '../../editor/viewport/camera.ts';
import type { Rect } from '../../grid/cell.ts';
import { encloseRects, growRect, intersectRects } from '../../grid/rect.ts';
import type { Game, Level } from '../../model/records.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import {
  areaOf,
  changedPixels,
  levelPixels,
  partShown,
  toPixels,
  withPixels,
  type Appearance,
  type Placement,
} from './paint-pixels.ts';
import type { Pace } from './piece-size.ts';
import { TILE_SIDE, TileCache } from './tile-cache.ts';

/** How long the zoom has to rest before the map is painted at its scale, in milliseconds. */
const ZOOM_REST = 110;
/** A zoom out shrinks the tiles this much at most. Further out, too many would be in view. */
const MAX_SHRINK = 4;
/** An edit in more places than this waits its turn with the other stale pixels. */
const MAX_EDIT_PARTS = 32;
/** The longer side of the overview, in pixels. */
const OVERVIEW_SIDE = 512;

/**
 * The pictures of one Level: at the scale in view, and coarser ones that stand in wherever that is
 * not painted yet. Each frame calls `follow`, paints for as long as it can spare, and then shows.
 */
export class MapCache {
  readonly #sheet: Rect;
  #plan: FloorPlan;
  /** The plan moves on with each edit, so the version that the tiles know is kept beside it. */
  #game: Game;
  #levelId: number;
  #appearance: Appearance;
  #frame: Frame;
  #tiles: TileCache;
  /** The tiles of the last scales, oldest first. */
  #earlier: TileCache[] = [];
  /** The whole Level, small: the minimap, and the stand-in of last resort. */
  readonly #overview: TileCache;
  /** The pixels that the last edit changed. They are painted before all others. */
  #edited: Rect[] = [];
  #isEdited = false;
  #zoomedAt = -Infinity;

  constructor(plan: FloorPlan, appearance: Appearance, frame: Frame) {
    this.#plan = plan;
    this.#game = plan.game;
    this.#levelId = plan.level.id;
    this.#appearance = appearance;
    this.#frame = frame;
    this.#tiles = new TileCache(frame.scale);
    this.#sheet = sheetRect(plan.level);
    const scale = OVERVIEW_SIDE / Math.max(this.#sheet.width, this.#sheet.height);
    this.#overview = new TileCache(scale >= 3 ? Math.floor(scale) : scale);
  }

  get level(): Level {
    return this.#plan.level;
  }

  /** A cache serves sheets of one size only. */
  suits({ level }: FloorPlan): boolean {
    return shallow(sheetRect(level), this.#sheet);
  }

  /** Has parts or everything painted again, as when a picture or a font has arrived. */
  refresh(rects: readonly Rect[] | null): void {
    this.#damage(rects);
  }

  /** Has the tiles that play painted again. The overview keeps whichever frames it has. */
  animate(rects: readonly Rect[]): void {
    this.#tiles.damage(rects);
  }

  follow(plan: FloorPlan, appearance: Appearance, frame: Frame): void {
    const { game, level } = plan;
    const now = performance.now();
    if (frame.zoom !== this.#frame.zoom) this.#zoomedAt = now;
    // Stretched tiles are not painted, so an edit cannot wait for a zoom to rest.
    if (game !== this.#game) this.#zoomedAt = -Infinity;
    const { scale } = this.#tiles;
    const stretches = now - this.#zoomedAt < ZOOM_REST && scale <= frame.scale * MAX_SHRINK;
    if (scale !== frame.scale && !stretches) {
      this.#earlier = [...this.#earlier.slice(-1), this.#tiles];
      this.#tiles = new TileCache(frame.scale);
    }

    [this.#edited, this.#isEdited] = [[], false];
    if (level.id !== this.#levelId || appearance.grid !== this.#appearance.grid) this.#damage(null);
    else if (game !== this.#game) this.#damage(redrawnRects(this.#game, plan));
    this.#plan = plan;
    this.#game = game;
    this.#levelId = level.id;
    this.#appearance = appearance;
    this.#frame = frame;
  }

  /** Whether this frame brought a change to parts of the Level, and not to all of it. */
  get isEdited(): boolean {
    return this.#isEdited;
  }

  /** Whether all that is in view is up to date, and at its own scale. */
  get isComplete(): boolean {
    return !this.#isStretched && this.#tiles.isFresh(this.#plan, this.#inView);
  }

  /** Paints one piece of what is in view, and returns where it is on the screen. */
  paintInView(pace: Pace): Rect | null {
    if (this.#isStretched) return null;
    const edited = this.#edited.pop();
    const piece =
      (edited && this.#tiles.paintEdit(this.#plan, this.#appearance, edited)) ??
      this.#tiles.paintPiece(this.#plan, this.#appearance, this.#inView, pace);
    return piece && this.#tiles.placeOf(piece, this.#frame);
  }

  /** Paints one piece of what a pan or a zoom may need next. False when there is no more. */
  paintAhead(): boolean {
    this.#earlier = [];
    const around = growRect(this.#inView, TILE_SIDE);
    const piece =
      this.#tiles.paintPiece(this.#plan, this.#appearance, around, 'moving') ??
      this.#renewOverview(around);
    return piece !== null;
  }

  /** Where the `fresh` pixels hold the whole Level, the overview is shrunk from them. */
  #renewOverview(fresh: Rect): Rect | null {
    const [plan, tiles, overview] = [this.#plan, this.#tiles, this.#overview];
    const appearance = { ...this.#appearance, grid: false, guides: false };
    const whole = levelPixels(plan, tiles.scale);
    const isWhole = areaOf(encloseRects(whole, fresh)) === areaOf(fresh);
    return isWhole && tiles.scale >= overview.scale
      ? overview.copyPiece(plan, appearance, tiles)
      : overview.paintPiece(plan, appearance, levelPixels(plan, overview.scale), 'moving');
  }

  /** Whether `show` leaves nothing to be seen of what some pixels of the screen held. */
  hides(pixels: Rect): boolean {
    const { x, y } = this.#frame;
    const own = { ...pixels, x: pixels.x - x, y: pixels.y - y };
    return !this.#isStretched && this.#tiles.hides(this.#plan, own);
  }

  /** Draws the best picture that there is for some pixels of the screen. The caller clips. */
  show(target: CanvasRenderingContext2D, pixels: Rect): void {
    const part = partShown(this.#frame, pixels);
    const blanks = this.#tiles.blanksIn(this.#plan, toPixels(part, this.#tiles.scale));
    if (blanks.length > 0) this.#standIn(target, blanks, part);
    this.#tiles.show(target, this.#frame, part);
  }

  showOverview(target: CanvasRenderingContext2D, placement: Placement): void {
    this.#overview.show(target, placement, this.#sheet);
  }

  #standIn(target: CanvasRenderingContext2D, blanks: readonly Rect[], part: Rect): void {
    const frame = this.#frame;
    const { level } = this.#plan;
    target.save();
    target.beginPath();
    for (const blank of blanks) {
      const { x, y, width, height } = this.#tiles.placeOf(blank, frame);
      target.rect(x, y, width, height);
    }
    target.clip();
    if (this.#appearance.background !== false) {
      const { x, y, width, height } = toPixels(this.#sheet, frame.scale);
      target.fillStyle = backgroundOf(level);
      target.fillRect(frame.x + x, frame.y + y, width, height);
    }
    for (const tiles of [this.#overview, ...this.#earlier]) tiles.show(target, frame, part);
    target.restore();
  }

  get #isStretched(): boolean {
    return this.#tiles.scale !== this.#frame.scale;
  }

  /** The screen, in pixels from the map's origin. */
  get #inView(): Rect {
    const { x, y, width, height } = this.#frame;
    return { x: -x, y: -y, width, height };
  }

  #damage(rects: readonly Rect[] | null): void {
    this.#tiles.damage(rects);
    this.#overview.damage(rects);
    this.#isEdited = rects !== null;
    if (!rects) this.#earlier = [];
    if (!rects || rects.length > MAX_EDIT_PARTS) return;
    this.#edited = rects
      .map((rect) => changedPixels(rect, this.#tiles.scale))
      .flatMap((pixels) => intersectRects(pixels, this.#inView) ?? [])
      .reduce(withPixels, []);
  }
}
