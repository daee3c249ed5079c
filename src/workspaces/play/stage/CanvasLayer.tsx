import type Konva from 'konva';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { frameOf, shownZoom, visibleRect } from '../../../editor/viewport/camera.ts';
import type { Rect } from '../../../grid/cell.ts';
import { useEditor } from '../../../ui/editor-context.ts';
import { Layer, nativeContext, Shape } from '../../../ui/stage/konva.ts';

/** Something that draws itself over the map, straight from the stores. */
export interface Painting {
  /** The context is in map units. Returns true while it moves, to be drawn in the next frame too. */
  paint(context: CanvasRenderingContext2D, seen: Rect): boolean | void;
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
  const ratio = useStore(camera, ({ pixelRatio }) => (isCoarse ? COARSE_RATIO : pixelRatio));

  useLayoutEffect(() => {
    layer.current!.getCanvas().setPixelRatio(ratio);
    layer.current!.getNativeCanvasElement().className = className;
    layer.current!.batchDraw();
  }, [ratio, className]);

  useEffect(() => {
    const redraw = () => void layer.current?.batchDraw();
    const stops = [camera.subscribe(redraw), painting.subscribe(redraw)];
    return () => stops.forEach((stop) => stop());
  }, [camera, painting]);

  function draw(konva: Konva.Context): void {
    const view = camera.getState();
    const { x, y } = frameOf(view);
    const context = nativeContext(konva);
    const [across, down] = [context.canvas.width / view.width, context.canvas.height / view.height];
    context.save();
    context.setTransform(across, 0, 0, down, 0, 0);
    context.translate(x / view.pixelRatio, y / view.pixelRatio);
    context.scale(shownZoom(view), shownZoom(view));
    const isMoving = painting.paint(context, visibleRect(view));
    context.restore();
    // Konva ignores a request for a frame that is made while it draws one.
    if (isMoving) queueMicrotask(() => layer.current?.batchDraw());
  }

  return (
    <Layer ref={layer} listening={false}>
      <Shape sceneFunc={draw} />
    </Layer>
  );
}
