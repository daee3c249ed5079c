import { useEffect, useRef, type PointerEvent } from 'react';
import { useStore } from 'zustand';
import { levelRect } from '../../draw/painter.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { centreOn, visibleRect } from '../../editor/viewport/camera.ts';
import { intersectRects, scaleRect } from '../../grid/rect.ts';
import { useDocument, useEditor, useEditorState, useViewport } from '../editor-context.ts';
import { mapCachesOf } from './map-layer.ts';

const LONGER_SIDE = 168;
/** It is painted in pauses, a little at a time, so that it never costs the map a frame. */
const PAUSE = 200;
const BUDGET = 6;

/** The whole Level in small. It shows while part of the Level is out of view. */
export function Minimap() {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const outline = useRef<HTMLDivElement>(null);
  const wanted = useStore(editor.viewport.display, (display) => display.minimap);
  const game = useDocument((state) => state.committed);
  const view = useViewport((state) => state.audience);
  const level = useEditorState(currentLevel);
  const pixelRatio = useStore(editor.viewport.camera, (camera) => camera.pixelRatio);

  const whole = levelRect(level);
  const scale = LONGER_SIDE / Math.max(whole.width, whole.height);
  const { width, height } = scaleRect(whole, scale);
  const allInView = useStore(editor.viewport.camera, (camera) => {
    const seen = intersectRects(visibleRect(camera), whole);
    return seen !== null && seen.width * seen.height >= whole.width * whole.height - 0.01;
  });
  const shown = wanted && !allInView;

  // The outline of the view moves with every frame of a pan, so it is placed without a render.
  useEffect(() => {
    let placed = '';
    function place(): void {
      const seen = intersectRects(
        visibleRect(editor.viewport.camera.getState()),
        levelRect(currentLevel(editor)),
      );
      const rect = scaleRect(seen ?? { x: 0, y: 0, width: 0, height: 0 }, scale);
      const [x, y, across, down] = [rect.x, rect.y, rect.width, rect.height].map(Math.round);
      const style = `left: ${x}px; top: ${y}px; width: ${across}px; height: ${down}px`;
      if (style !== placed) outline.current!.style.cssText = placed = style;
    }
    place();
    return editor.viewport.camera.subscribe(place);
  }, [editor, scale]);

  useEffect(() => {
    let timer = setTimeout(paint, PAUSE);
    function paint() {
      const { game: previewed, committed } = editor.document.getState();
      if (previewed !== committed) return void (timer = setTimeout(paint, PAUSE));
      const context = canvas.current!.getContext('2d')!;
      const frame = {
        x: 0,
        y: 0,
        width: context.canvas.width,
        height: context.canvas.height,
        scale: scale * pixelRatio,
      };
      context.clearRect(0, 0, frame.width, frame.height);
      context.imageSmoothingQuality = 'high';
      if (
        !mapCachesOf(editor).mapCache.drawOverview(
          context,
          editor.viewport.shownPlan(),
          frame,
          BUDGET,
        )
      )
        timer = setTimeout(paint, 20);
    }
    return () => clearTimeout(timer);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `shownPlan` reads these from the store
  }, [editor, game, level.id, view, scale, pixelRatio, shown]);

  function goThere(event: PointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    centreOn(editor, { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale });
  }

  return (
    <div
      className="minimap"
      style={{ width, height }}
      hidden={!shown}
      aria-hidden
      onPointerDown={goThere}
      onPointerMove={goThere}
    >
      <canvas
        ref={canvas}
        width={Math.ceil(width * pixelRatio)}
        height={Math.ceil(height * pixelRatio)}
        style={{ width, height }}
      />
      <div ref={outline} />
    </div>
  );
}
