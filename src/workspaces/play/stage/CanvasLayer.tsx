import type Konva from 'konva';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { frameOf, shownZoom, visibleRect } from '../../../editor/viewport/camera.ts';
import type { Rect } from '../../../grid/cell.ts';
import { encloseRects, intersectRects } from '../../../grid/rect.ts';
import { useEditor } from '../../../ui/editor-context.ts';
import { Layer, nativeContext, Shape } from '../../../ui/stage/konva.ts';
import { toPixels } from '../../../ui/stage/paint-pixels.ts';

/** What a Painting shows in one frame. */
export interface Still {
  /** Where it differs from the last, in map units. Null is anywhere. */
  readonly changed: readonly Rect[] | null;
  /** Whether it has to be drawn in the next frame too. */
  readonly isMoving?: boolean;
  /** The context is in map units. */
  paint(context: CanvasRenderingContext2D, seen: Rect): void;
}

/** Something that draws itself over the map, straight from the stores. */
export interface Painting {
  next(): Still;
  /** Asks for a frame whenever it has changed. Returns what stops that. */
  subscribe(redraw: () => void): () => void;
}

interface Props {
  readonly painting: Painting;
  /** For what is blurred anyway: the canvas has few pixels, and the browser enlarges it. */
  readonly isCoarse?: boolean;
  readonly className?: string;
}

const COARSE_RATIO = 1 / 3;

export function CanvasLayer({ painting, isCoarse, className = '' }: Props) {
  const { camera } = useEditor().viewport;
  const layer = useRef<Konva.Layer>(null);
  /** While this stays the same, the canvas still holds the last frame. */
  const lastSetting = useRef<unknown[]>([]);
  const ratio = useStore(camera, ({ pixelRatio }) => (isCoarse ? COARSE_RATIO : pixelRatio));

  useLayoutEffect(() => {
    layer.current!.getCanvas().setPixelRatio(ratio);
    lastSetting.current = [];
    layer.current!.getNativeCanvasElement().className = className;
    layer.current!.batchDraw();
  }, [ratio, className]);

  useEffect(() => {
    const redraw = () => void layer.current?.batchDraw();
    const stops = [camera.subscribe(redraw), painting.subscribe(redraw)];
    return () => stops.forEach((stop) => stop());
  }, [camera, painting]);

  /** The browser blends only the changed part of a canvas with what lies under it. */
  function draw(konva: Konva.Context): void {
    const view = camera.getState();
    const context = nativeContext(konva);
    const { changed, isMoving, paint } = painting.next();
    // Konva ignores a request for a frame that is made while it draws one.
    if (isMoving) queueMicrotask(() => layer.current?.batchDraw());
    const setting = [painting, view, konva.canvas.width, konva.canvas.height];
    const isKept = changed && shallow(setting, lastSetting.current);
    lastSetting.current = setting;
    if (isKept && changed.length === 0) return;

    const { x, y } = frameOf(view);
    const [across, down] = [context.canvas.width / view.width, context.canvas.height / view.height];
    context.save();
    context.setTransform(across, 0, 0, down, 0, 0);
    context.translate(x / view.pixelRatio, y / view.pixelRatio);
    context.scale(shownZoom(view), shownZoom(view));
    const seen = clearWithin(context, isKept ? changed.reduce(encloseRects) : visibleRect(view));
    if (seen) paint(context, seen);
    context.restore();
  }

  return (
    <Layer ref={layer} listening={false} clearBeforeDraw={false}>
      <Shape sceneFunc={draw} />
    </Layer>
  );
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
