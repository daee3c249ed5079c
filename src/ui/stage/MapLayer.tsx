import type Konva from 'konva';
import { useEffect, useRef, type RefObject } from 'react';
import { loadArt, needsArt } from '../../draw/art.ts';
import { useStore } from 'zustand';
import { report } from '../../editor/notices.ts';
import { isGestureRunning } from '../../editor/tools/gestures.ts';
import { frameOf, shownZoom } from '../../editor/viewport/camera.ts';
import { hasAnimations } from '../../model/animation.ts';
import type { Game } from '../../model/records.ts';
import { useDocument, useEditor } from '../editor-context.ts';
import { bitmaps } from './browser-bitmaps.ts';
import { Layer, nativeContext, Shape } from './konva.ts';
import { usePixelRatio } from './use-pixel-ratio.ts';
import { contentOf, pictureOf } from './viewport-picture.ts';

/**
 * The map: one Shape over the tile cache, which redraws straight from the stores. `element` is told
 * where the map is, and is `aria-busy` until all that is in view has been painted.
 */
export function MapLayer({ element }: { readonly element: RefObject<HTMLElement | null> }) {
  const editor = useEditor();
  const layer = useRef<Konva.Layer>(null);
  const overviewIsStale = useRef(true);
  const awaitsArt = useRef(false);
  const { picture, overviews } = pictureOf(editor);
  usePixelRatio(layer);

  function draw(context: Konva.Context): void {
    if (awaitsArt.current) return;
    const { width, height } = context.canvas;
    const frame = { ...frameOf(editor.viewport.camera.getState()), width, height };
    const work = picture.draw(nativeContext(context), frame, contentOf(editor));
    mark(element.current, { 'aria-busy': String(work === 'view'), 'data-work': work });
    // Konva ignores a request for a frame that is made while it draws one.
    if (work !== 'nothing') return queueMicrotask(() => layer.current?.batchDraw());
    if (overviewIsStale.current && !isGestureRunning(editor)) {
      overviewIsStale.current = false;
      overviews.setState((count) => count + 1);
    }
  }

  useEffect(() => {
    const { document, viewport } = editor;
    function redraw(): void {
      const camera = viewport.camera.getState();
      const place = `${camera.x} ${camera.y} ${shownZoom(camera)}`;
      mark(element.current, { 'aria-busy': 'true', 'data-work': 'view', 'data-camera': place });
      layer.current?.batchDraw();
    }
    function showChange(): void {
      overviewIsStale.current = true;
      redraw();
    }
    async function loadPictures(): Promise<void> {
      await Promise.all([
        bitmaps.load(document.getState().game.pictures),
        window.document.fonts.ready,
      ]);
      picture.refresh();
      showChange();
    }

    let lastDrawable: Game | undefined;
    /** The map waits for it, so that a farm is never first seen as plain cells. */
    async function awaitArt(): Promise<void> {
      const { committed } = document.getState();
      if (awaitsArt.current) return;
      if (!needsArt(committed, lastDrawable)) return void (lastDrawable = committed);
      awaitsArt.current = true;
      await loadArt(committed).catch((error) => report(editor, error));
      awaitsArt.current = false;
      picture.refresh();
      showChange();
    }

    picture.forgetCanvas();
    redraw();
    void awaitArt();
    void loadPictures();
    const stops = [
      document.subscribe(({ game, committed }, before) => {
        if (committed !== before.committed) void awaitArt();
        if (game.pictures !== before.game.pictures) void loadPictures();
        showChange();
      }),
      viewport.subscribe(showChange),
      viewport.display.subscribe(redraw),
      viewport.camera.subscribe(redraw),
      editor.tools.subscribe(({ running }, before) => {
        if (before.running && !running && overviewIsStale.current) layer.current?.batchDraw();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [editor, element, picture]);

  const isSwitchedOn = useStore(editor.viewport.display, ({ animations }) => animations);
  const plays = useDocument(({ committed }) => hasAnimations(committed)) && isSwitchedOn;
  useEffect(() => {
    if (!plays) return;
    const redraw = () => void layer.current?.batchDraw();
    const playing = import('./animation.ts').then(
      ({ playAnimations }) => playAnimations(editor, element, redraw),
      (error) => report(editor, error),
    );
    return () => void playing.then((stop) => stop?.());
  }, [editor, element, plays]);

  return (
    <Layer ref={layer} listening={false} clearBeforeDraw={false}>
      <Shape sceneFunc={draw} />
    </Layer>
  );
}

function mark(element: HTMLElement | null, attributes: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
  }
}
