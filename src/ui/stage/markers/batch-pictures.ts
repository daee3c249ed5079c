import type Konva from 'konva';
import { NAMES_FROM } from '../../../draw/markers.ts';
import { DETAIL } from '../../../draw/scene.ts';
import { frameOf, visibleRect, type Camera } from '../../../editor/viewport/camera.ts';
import type { Rect } from '../../../grid/cell.ts';
import { growRect, intersectRects } from '../../../grid/rect.ts';
import { toPixels } from '../paint-pixels.ts';
import type { Batch } from './batches.ts';

/** A frame makes pictures of about this many markers. */
const MARKERS_PER_FRAME = 150;
/** A batch that needs more pixels than this is drawn anew: few of that size fit in view. */
const MAX_PIXELS = 1024 * 1024;
/** How long the zoom has to rest before stretched pictures are made again, in milliseconds. */
const ZOOM_REST = 110;

/**
 * Keeps thousands of markers cheap to pan, with no React render. It hides the batches that are out
 * of view, and has Konva cache each of the others as a picture, a few in each frame.
 */
export class BatchPictures {
  readonly #pictured = new WeakMap<Konva.Node, { readonly batch: Batch; readonly scale: number }>();
  #scale = 0;
  #zoomedAt = -Infinity;

  /** `groups` are the batches' nodes. Returns whether there is work left for another frame. */
  update(groups: readonly Konva.Node[], batches: readonly Batch[], camera: Camera): boolean {
    const { scale } = frameOf(camera);
    if (scale !== this.#scale) [this.#scale, this.#zoomedAt] = [scale, performance.now()];
    const isZooming = performance.now() - this.#zoomedAt < ZOOM_REST;
    const seen = visibleRect(camera);
    const near = growRect(seen, seen.width / 2);
    let budget = MARKERS_PER_FRAME;
    let hasWorkLeft = false;

    for (const [index, batch] of batches.entries()) {
      const group = groups[index]!;
      const bounds = scale >= NAMES_FROM ? batch.boundsWithName : batch.bounds;
      const isInView = scale >= DETAIL.items && intersectRects(bounds, seen) !== null;
      const isLive = batches.length === 1 || bounds.width * bounds.height * scale ** 2 > MAX_PIXELS;
      const picture = this.#pictured.get(group);
      const isCurrent = picture?.batch === batch;
      if (isLive || !isInView) {
        if (isLive || !isCurrent || !intersectRects(bounds, near)) this.#forget(group);
        group.visible(isInView);
      } else if (isCurrent && picture.scale === scale) {
        group.visible(true);
      } else if (budget > 0 && !(isCurrent && isZooming)) {
        budget -= batch.markers.length;
        this.#picture(group.visible(true), batch, bounds);
      } else {
        hasWorkLeft = true;
        group.visible(picture !== undefined);
      }
    }
    return hasWorkLeft;
  }

  #picture(group: Konva.Node, batch: Batch, bounds: Rect): void {
    const scale = this.#scale;
    // In whole map units, which are whole pixels, so that it is copied without blurring.
    group.cache({ ...toPixels(bounds, 1), pixelRatio: scale });
    this.#pictured.set(group, { batch, scale });
  }

  #forget(group: Konva.Node): void {
    if (this.#pictured.delete(group)) group.clearCache();
  }
}
