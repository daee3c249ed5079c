import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import { Stage } from 'konva/lib/Stage';
import type { Editor } from '../../editor/editor.ts';
import { shownZoom, type Camera } from '../../editor/viewport/camera.ts';
import { bitmaps } from './browser-bitmaps.ts';
import { drawMap, forgetCanvas, refreshMap } from './map-layer.ts';
import { drawOverlays, hasOverlays } from './overlay-layer.ts';

/** A Konva layer of one Shape, which is handed the canvas's own context. */
function layerOf(draw: (context: CanvasRenderingContext2D) => void, clearBeforeDraw: boolean) {
  const layer = new Layer({ listening: false, clearBeforeDraw });
  const sceneFunc = () => draw(layer.getNativeCanvasElement().getContext('2d')!);
  return layer.add(new Shape({ sceneFunc }));
}

/**
 * Shows the map in a container, on two Konva layers that redraw straight from the stores. `frame`
 * is told where the map is and whether it is still being painted. Returns how to take it down.
 */
export function showMap(editor: Editor, container: HTMLDivElement, frame: HTMLElement): () => void {
  const map = layerOf((context) => {
    const finished = drawMap(editor, context);
    frame.ariaBusy = String(!finished);
    if (!finished) requestAnimationFrame(() => map.batchDraw());
  }, false);
  const overlays = layerOf((context) => drawOverlays(editor, context), true);
  const stage = new Stage({ container, width: 1, height: 1, listening: false });

  let overlaid = false;
  function redrawOverlays(): void {
    const wasOverlaid = overlaid;
    overlaid = hasOverlays(editor);
    if (overlaid || wasOverlaid) overlays.batchDraw();
  }

  function redraw(): void {
    frame.ariaBusy = 'true';
    map.batchDraw();
    redrawOverlays();
  }

  function follow(camera: Camera, before?: Camera): void {
    const { x, y, width, height, pixelRatio } = camera;
    // For browser tests: where the map's origin is, and how large a cell.
    frame.dataset.camera = `${x} ${y} ${shownZoom(camera)}`;
    if (width !== before?.width || height !== before.height || pixelRatio !== before.pixelRatio) {
      for (const layer of [map, overlays]) layer.getCanvas().setPixelRatio(pixelRatio);
      stage.size({ width: Math.max(1, width), height: Math.max(1, height) });
      forgetCanvas(editor);
    }
    redraw();
  }

  async function loadPictures(): Promise<void> {
    await Promise.all([
      bitmaps.load(editor.document.getState().game.pictures),
      document.fonts.ready,
    ]);
    refreshMap(editor);
    redraw();
  }

  stage.add(map, overlays);
  follow(editor.viewport.camera.getState());
  void loadPictures();
  const stops = [
    editor.viewport.subscribe(redraw),
    editor.document.subscribe(({ game }, before) => {
      if (game.pictures !== before.game.pictures) void loadPictures();
      redraw();
    }),
    editor.viewport.camera.subscribe(follow),
    editor.viewport.display.subscribe(redraw),
    editor.tools.subscribe(redrawOverlays),
    editor.viewport.overlays.subscribe(redrawOverlays),
  ];
  return () => {
    for (const stop of stops) stop();
    stage.destroy();
  };
}
