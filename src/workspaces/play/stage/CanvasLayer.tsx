import type Konva from 'konva';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { useEditor } from '../../../ui/editor-context.ts';
import { Layer, nativeContext, Shape } from '../../../ui/stage/konva.ts';
import { drawStill, type Painting } from './painting.ts';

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
    redraw();
    const stops = [camera.subscribe(redraw), painting.subscribe(redraw)];
    return () => stops.forEach((stop) => stop());
  }, [camera, painting]);

  function draw(konva: Konva.Context): void {
    const view = camera.getState();
    const still = painting.next();
    // Any new size of the stage empties the canvas, even if a coarse one gets no more pixels by it.
    const setting = [painting, view, layer.current?.width(), layer.current?.height()];
    const changed = shallow(setting, lastSetting.current) ? still.changed : null;
    lastSetting.current = setting;
    drawStill(nativeContext(konva), { ...still, changed }, view);
    // Konva ignores a request for a frame that is made while it draws one.
    if (still.isMoving) queueMicrotask(() => layer.current?.batchDraw());
  }

  return (
    <Layer ref={layer} listening={false} clearBeforeDraw={false}>
      <Shape sceneFunc={draw} />
    </Layer>
  );
}
