import type Konva from 'konva';
import { useEffect, useRef } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import { setViewport, shownZoom, useCamera } from '../../editor/camera.ts';
import { useDisplay } from '../../editor/display.ts';
import { useTool } from '../../editor/gestures.ts';
import { useOverlays } from '../../editor/overlays.ts';
import { useEditor } from '../../editor/store.ts';
import { bitmaps } from './browser-bitmaps.ts';
import { listenToCellCursor } from './cell-cursor.ts';
import { drawMap, forgetCanvas, refreshMap } from './map-layer.ts';
import { drawOverlays, hasOverlays } from './overlay-layer.ts';
import { listenToPointers } from './pointer-input.ts';

/** Two Konva layers of one Shape each. They redraw from the stores, without a React render. */
export function MapCanvas() {
  const frame = useRef<HTMLDivElement>(null);
  const map = useRef<Konva.Layer>(null);
  const overlays = useRef<Konva.Layer>(null);
  const width = useCamera((camera) => camera.width);
  const height = useCamera((camera) => camera.height);
  const pixelRatio = useCamera((camera) => camera.pixelRatio);
  const cursor = useTool((state) => state.feedback.cursor ?? 'crosshair');
  const pictures = useEditor((state) => state.game.pictures);

  useEffect(() => {
    const element = frame.current!;
    const listening = new AbortController();
    listenToPointers(element, listening.signal);
    listenToCellCursor(element, listening.signal);

    const measure = () => setViewport(element.clientWidth, element.clientHeight, devicePixelRatio);
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    window.addEventListener('resize', measure, { signal: listening.signal });

    let overlaid = false;
    const redrawOverlays = () => {
      const wasOverlaid = overlaid;
      overlaid = hasOverlays();
      if (overlaid || wasOverlaid) overlays.current?.batchDraw();
    };
    const redraw = () => {
      const { x, y } = useCamera.getState();
      // For tests and assistive scripts: where the map's origin is, and how large a cell.
      element.dataset.camera = `${x} ${y} ${shownZoom()}`;
      element.ariaBusy = 'true';
      map.current?.batchDraw();
      redrawOverlays();
    };
    const stops = [
      useEditor.subscribe(redraw),
      useCamera.subscribe(redraw),
      useDisplay.subscribe(redraw),
      useTool.subscribe(redrawOverlays),
      useOverlays.subscribe(redrawOverlays),
    ];
    redraw();
    return () => {
      listening.abort();
      sizes.disconnect();
      for (const stop of stops) stop();
    };
  }, []);

  useEffect(() => {
    forgetCanvas();
    for (const layer of [map.current, overlays.current]) {
      layer?.getCanvas().setPixelRatio(pixelRatio);
      layer?.batchDraw();
    }
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a new size empties the canvas
  }, [pixelRatio, width, height]);

  useEffect(() => {
    void Promise.all([bitmaps.load(pictures), document.fonts.ready]).then(() => {
      refreshMap();
      map.current?.batchDraw();
    });
  }, [pictures]);

  function paintMap(context: Konva.Context): void {
    const finished = drawMap(nativeContext(context));
    if (frame.current) frame.current.ariaBusy = String(!finished);
    if (!finished) requestAnimationFrame(() => map.current?.batchDraw());
  }

  return (
    <div
      ref={frame}
      className="map"
      role="application"
      aria-label="Map"
      aria-describedby="map-keys"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it takes keys of its own
      tabIndex={0}
      style={{ cursor }}
    >
      <p id="map-keys" hidden>
        Arrow keys move a cell cursor. Enter uses the tool, and Shift+Enter starts a drag.
      </p>
      <Stage width={Math.max(1, width)} height={Math.max(1, height)} listening={false}>
        <Layer ref={map} listening={false} clearBeforeDraw={false}>
          <Shape sceneFunc={paintMap} />
        </Layer>
        <Layer ref={overlays} listening={false}>
          <Shape sceneFunc={(context) => drawOverlays(nativeContext(context))} />
        </Layer>
      </Stage>
    </div>
  );
}

function nativeContext(context: Konva.Context): CanvasRenderingContext2D {
  // oxlint-disable-next-line no-underscore-dangle -- Konva's documented way to the real context
  return context._context;
}
