import { paintLevel, type PaintOptions } from '../../draw/painter.ts';
import { FAR_SHADE_REACH } from '../../draw/passes/hatching.ts';
import { DETAIL } from '../../draw/scene.ts';
import { sheetRect } from '../../draw/sheet.ts';
import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { encloseRects, growRect, intersectRects, scaleRect } from '../../grid/rect.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { bitmaps } from './browser-bitmaps.ts';

export type Appearance = Pick<
  PaintOptions,
  'grid' | 'background' | 'margins' | 'guides' | 'markers' | 'time'
>;

/** Where the map's origin is on a canvas, and how many of its pixels make a map unit. */
export interface Placement extends Point {
  readonly scale: number;
}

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

/** The part of the map that some pixels of a canvas show. */
export function partShown({ x, y, scale }: Placement, pixels: Rect): Rect {
  return scaleRect({ ...pixels, x: pixels.x - x, y: pixels.y - y }, 1 / scale);
}

export function levelPixels(plan: FloorPlan, scale: number): Rect {
  return toPixels(growRect(sheetRect(plan.level), OVERHANG), scale);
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

/** What is left of some pixels when others are taken out, from the top down. */
export function withoutPixels(list: readonly Rect[], taken: Rect): Rect[] {
  return list.flatMap((rect) => {
    const hole = intersectRects(rect, taken);
    if (!hole) return [rect];
    const { x, y, width, height } = rect;
    const [right, bottom] = [hole.x + hole.width, hole.y + hole.height];
    return [
      { x, y, width, height: hole.y - y },
      { ...hole, x, width: hole.x - x },
      { ...hole, x: right, width: x + width - right },
      { x, y: bottom, width, height: y + height - bottom },
    ].filter((part) => areaOf(part) > 0);
  });
}

/** Makes a context's canvas the picture of some pixels. All that the screen shows is painted here. */
export function paintPixels(
  context: CanvasRenderingContext2D,
  pixels: Rect,
  plan: FloorPlan,
  options: Appearance & { readonly scale: number },
): void {
  const { scale } = options;
  context.canvas.width = pixels.width;
  context.canvas.height = pixels.height;
  context.setTransform(scale, 0, 0, scale, -pixels.x, -pixels.y);
  const seen = scaleRect(pixels, 1 / scale);
  paintLevel(canvasSurface(context, bitmaps), plan, { markers: false, ...options, seen });
}
