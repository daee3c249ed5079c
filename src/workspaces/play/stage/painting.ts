import { frameOf, shownZoom, visibleRect, type Camera } from '../../../editor/viewport/camera.ts';
import type { Rect } from '../../../grid/cell.ts';
import { encloseRects, intersectRects } from '../../../grid/rect.ts';
import { toPixels } from '../../../ui/stage/paint-pixels.ts';

/** What a Painting shows in one frame. */
export interface Still {
  /** Where it differs from the last, in map units. Null is anywhere. */
  readonly changed: readonly Rect[] | null;
  /** Whether it has to be drawn in the next frame too. */
  readonly isMoving?: boolean;
  /** The context is in map units. */
  readonly paint: (context: CanvasRenderingContext2D, seen: Rect) => void;
}

/** Something that draws itself over the map, straight from the stores. */
export interface Painting {
  next(): Still;
  /** Asks for a frame whenever it has changed. Returns what stops that. */
  subscribe(redraw: () => void): () => void;
}

/**
 * Draws on a canvas that is stretched over the view and holds the last Still. Only the changed part
 * is touched, so the browser has only that to blend with the map.
 */
export function drawStill(
  context: CanvasRenderingContext2D,
  { changed, paint }: Still,
  view: Camera,
): void {
  if (changed?.length === 0) return;
  const { x, y } = frameOf(view);
  const [across, down] = [context.canvas.width / view.width, context.canvas.height / view.height];
  context.save();
  context.setTransform(across, 0, 0, down, 0, 0);
  context.translate(x / view.pixelRatio, y / view.pixelRatio);
  context.scale(shownZoom(view), shownZoom(view));
  const seen = clearWithin(context, changed?.reduce(encloseRects) ?? visibleRect(view));
  if (seen) paint(context, seen);
  context.restore();
}

/** Clears the whole pixels under a part of the map and clips to them. Returns what they show. */
function clearWithin(context: CanvasRenderingContext2D, part: Rect): Rect | null {
  const onMap = context.getTransform();
  const { a, d, e, f } = onMap;
  const touched = {
    x: part.x * a + e,
    y: part.y * d + f,
    width: part.width * a,
    height: part.height * d,
  };
  const { width, height } = context.canvas;
  const pixels = intersectRects(toPixels(touched, 1), { x: 0, y: 0, width, height });
  if (!pixels) return null;
  context.resetTransform();
  context.clearRect(pixels.x, pixels.y, pixels.width, pixels.height);
  context.beginPath();
  context.rect(pixels.x, pixels.y, pixels.width, pixels.height);
  context.clip();
  context.setTransform(onMap);
  return {
    x: (pixels.x - e) / a,
    y: (pixels.y - f) / d,
    width: pixels.width / a,
    height: pixels.height / d,
  };
}
