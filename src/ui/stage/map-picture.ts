import type { Frame } from '../../editor/viewport/camera.ts';
import type { Rect } from '../../grid/cell.ts';
import { intersectRects } from '../../grid/rect.ts';
import type { Game } from '../../model/records.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { MapCache } from './map-cache.ts';
import { withPixels, type Appearance, type Placement } from './paint-pixels.ts';

/**
 * A frame starts no more pieces after this many milliseconds: while the view or the map is
 * changing, while they are at rest and pieces are large, and for what is not in view yet.
 */
const BUDGET = { moving: 5, resting: 4, ahead: 2 };
/**
 * At rest, pieces are held back for up to this many milliseconds. A new map then appears whole, and
 * the browser is spared a copy of the whole canvas in every frame.
 */
const MAX_HOLD = 200;
const GHOST_OPACITY = 0.22;
const GHOST: Appearance = { grid: false, background: false, margins: false, markers: true };

export interface MapContent {
  readonly plan: FloorPlan;
  /** Another Level, shown faintly over it. */
  readonly ghost: FloorPlan | null;
  readonly grid: boolean;
}

/**
 * What the next frame has to do: go on with what is in `view`, paint `ahead` of it while the screen
 * is already right, or `nothing`.
 */
export type WorkLeft = 'view' | 'ahead' | 'nothing';

/** The map on one canvas. However slow the painter is, a frame paints for a few milliseconds only. */
export class MapPicture {
  #map: MapCache | null = null;
  #ghost: MapCache | null = null;
  /** That of the last Level of another size, so that the way back from a room starts on a picture. */
  #left: MapCache | null = null;
  /** What the canvas holds. While that stays the same, only newly painted pieces are copied. */
  #shown: Frame | null = null;
  /** The pieces that are painted and not yet shown, and when the first of them was. */
  #held: Rect[] = [];
  #heldSince = 0;
  /** The version of the game that the last frame did not finish painting. */
  #unfinished: Game | null = null;
  #time: number | undefined;

  /** Has parts or everything painted again, as when a picture or a font has arrived. */
  refresh(rects: readonly Rect[] | null = null): void {
    this.#map?.refresh(rects);
    this.#ghost?.refresh(rects);
    this.#left?.refresh(null);
  }

  /** Moves animations on to a time, or stops them. `changed` is where that shows; null is anywhere. */
  showTime(time: number | undefined, changed: readonly Rect[] | null): void {
    this.#time = time;
    if (changed) this.#map?.animate(changed);
    else this.refresh();
  }

  /** To be called when the canvas was emptied, as setting its size does. */
  forgetCanvas(): void {
    this.#shown = null;
  }

  draw(target: CanvasRenderingContext2D, frame: Frame, content: MapContent): WorkLeft {
    const start = performance.now();
    const hasTime = (budget: number) => performance.now() - start < budget;
    const caches = this.#follow(frame, content);
    const isStill = isSameView(frame, this.#shown);
    // Changes that come faster than they are painted are a drag, and have to be seen as they come.
    const isOvertaken = this.#unfinished !== null && this.#unfinished !== content.plan.game;
    const isEdited = isOvertaken || caches.some((cache) => cache.isEdited);
    const pace = isStill && !isEdited ? 'resting' : 'moving';

    // Each frame paints at least one piece, so the picture is finished on the slowest machine too.
    const pieces: Rect[] = [];
    for (const cache of caches) {
      while (pieces.length === 0 || hasTime(BUDGET[pace])) {
        const piece = cache.paintInView(pace);
        if (!piece) break;
        pieces.push(piece);
      }
    }

    if (this.#held.length === 0) this.#heldSince = start;
    this.#held.push(...pieces);
    const isComplete = caches.every((cache) => cache.isComplete);
    this.#unfinished = isComplete ? null : content.plan.game;
    if (pace === 'resting' && !isComplete && start - this.#heldSince < MAX_HOLD) return 'view';

    const screen = { x: 0, y: 0, width: frame.width, height: frame.height };
    const changed = isStill
      ? this.#held.flatMap((piece) => intersectRects(piece, screen) ?? []).reduce(withPixels, [])
      : [screen];
    for (const pixels of changed) this.#show(target, pixels);
    [this.#shown, this.#held] = [frame, []];

    if (!isComplete) return 'view';
    if (pieces.length > 0) return 'ahead';
    do {
      if (!caches.some((cache) => cache.paintAhead())) return 'nothing';
    } while (hasTime(BUDGET.ahead));
    return 'ahead';
  }

  /** Draws the whole Level small, as far as it has been painted ahead, and never the one before it. */
  showOverview(target: CanvasRenderingContext2D, placement: Placement, plan: FloorPlan): void {
    this.#cacheFor(plan)?.showOverview(target, placement);
  }

  #cacheFor(plan: FloorPlan): MapCache | null {
    if (this.#map?.suits(plan)) return this.#map;
    return this.#left?.level === plan.level ? this.#left : null;
  }

  #follow(frame: Frame, { plan, ghost, grid }: MapContent): MapCache[] {
    const follow = (old: MapCache | null, next: FloorPlan, appearance: Appearance) => {
      const cache = old?.suits(next) ? old : new MapCache(next, appearance, frame);
      cache.follow(next, appearance, frame);
      return cache;
    };
    const map = follow(this.#cacheFor(plan), plan, { grid, guides: grid, time: this.#time });
    const faint = ghost && follow(this.#ghost, ghost, GHOST);
    if (map !== this.#map || faint !== this.#ghost) this.forgetCanvas();
    if (map !== this.#map) this.#left = this.#map;
    [this.#map, this.#ghost] = [map, faint];
    return faint ? [map, faint] : [map];
  }

  #show(target: CanvasRenderingContext2D, pixels: Rect): void {
    const { x, y, width, height } = pixels;
    target.save();
    target.resetTransform();
    // Smoothing a stretched tile costs several times as much as copying it.
    target.imageSmoothingEnabled = false;
    if (!this.#map!.hides(pixels)) target.clearRect(x, y, width, height);
    target.beginPath();
    target.rect(x, y, width, height);
    target.clip();
    this.#map!.show(target, pixels);
    target.globalAlpha = GHOST_OPACITY;
    this.#ghost?.show(target, pixels);
    target.restore();
  }
}

function isSameView(frame: Frame, other: Frame | null): boolean {
  const sides = ['x', 'y', 'width', 'height', 'scale'] as const;
  return sides.every((side) => frame[side] === other?.[side]);
}
