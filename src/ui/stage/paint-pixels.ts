import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { FAR_SHADE_REACH } from '../../draw/passes/hatching.ts';
import { levelRect, paintLevel, type PaintOptions } from '../../draw/painter.ts';
import { DETAIL } from '../../draw/scene.ts';
import type { Rect } from '../../grid/cell.ts';
import { encloseRects, growRect, intersectRects, scaleRect } from '../../grid/rect.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { bitmaps } from './browser-bitmaps.ts';

export type Appearance = Pick<PaintOptions, 'grid' | 'background'>;

/** Walls on the Level's border stand this far outside it, in map units. */
const OVERHANG = 0.3;
/** Setting the painter up costs about as much as painting this many pixels. */
const SET_UP_PIXELS = 3000;

export const areaOf = ({ width, height }: Rect) => width * height;

/** The whole pixels that a part of the map touches, counted from the map's origin. */
export function toPixels(rect: Rect, scale: number): Rect {
  const x = Math.floor(rect.x * scale);
  const y = Math.floor(rect.y * scale);
  const width = Math.ceil((rect.x + rect.width) * scale) - x;
  return { x, y, width, height: Math.ceil((rect.y + rect.height) * scale) - y };
}

/** The pixels to paint again for one of `redrawnRects`. */
export function changedPixels(rect: Rect, scale: number): Rect {
  return toPixels(scale < DETAIL.walls ? growRect(rect, FAR_SHADE_REACH) : rect, scale);
}

export function levelPixels(plan: FloorPlan, scale: number): Rect {
  return toPixels(growRect(levelRect(plan.level), OVERHANG), scale);
}

/** Adds pixels to a list, joining them to those with which they are cheaper to paint as one. */
export function withPixels(list: readonly Rect[], added: Rect): Rect[] {
  const partner = list.find(
    (rect) => areaOf(encloseRects(rect, added)) <= areaOf(rect) + areaOf(added) + SET_UP_PIXELS,
  );
  if (!partner) return [...list, added];
  return withPixels(
    list.filter((rect) => rect !== partner),
    encloseRects(partner, added),
  );
}

/** Replaces some pixels of a context that is translated to the map's origin. */
export function paintPixels(
  context: CanvasRenderingContext2D,
  pixels: Rect,
  plan: FloorPlan,
  options: Appearance & { readonly scale: number },
): void {
  const { scale } = options;
  context.clearRect(pixels.x, pixels.y, pixels.width, pixels.height);
  const inside = intersectRects(pixels, levelPixels(plan, scale));
  if (!inside) return;
  context.save();
  context.beginPath();
  context.rect(inside.x, inside.y, inside.width, inside.height);
  context.clip();
  context.scale(scale, scale);
  const seen = scaleRect(inside, 1 / scale);
  paintLevel(canvasSurface(context, bitmaps), plan, { ...options, seen });
  context.restore();
}
