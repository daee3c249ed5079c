import { useEffect, useRef, type PointerEvent } from 'react';
import { levelRect } from '../../draw/painter.ts';
import { centreOn, useCamera, visibleRect } from '../../editor/camera.ts';
import { useDisplay } from '../../editor/display.ts';
import { shownPlan } from '../../editor/plans.ts';
import { currentLevel, useEditor } from '../../editor/store.ts';
import { intersectRects, scaleRect } from '../../grid/rect.ts';
import { mapCache } from './map-layer.ts';

const LONGER_SIDE = 168;
/** It is painted in pauses, a little at a time, so that it never costs the map a frame. */
const PAUSE = 200;
const BUDGET = 6;

/** The whole Level in small. It shows while part of the Level is out of view. */
export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outline = useRef<HTMLDivElement>(null);
  const wanted = useDisplay((display) => display.minimap);
  const game = useEditor((state) => state.committed);
  const view = useEditor((state) => state.view);
  const level = useEditor(currentLevel);
  const pixelRatio = useCamera((camera) => camera.pixelRatio);

  const whole = levelRect(level);
  const scale = LONGER_SIDE / Math.max(whole.width, whole.height);
  const { width, height } = scaleRect(whole, scale);
  const allInView = useCamera((camera) => {
    const seen = intersectRects(visibleRect(camera), whole);
    return seen !== null && seen.width * seen.height >= whole.width * whole.height - 0.01;
  });
  const shown = wanted && !allInView;

  // The outline of the view moves with every frame of a pan, so it is placed without a render.
  useEffect(() => {
    let placed = '';
    function place(): void {
      const seen = intersectRects(visibleRect(), levelRect(currentLevel()));
      const rect = scaleRect(seen ?? { x: 0, y: 0, width: 0, height: 0 }, scale);
      const [x, y, across, down] = [rect.x, rect.y, rect.width, rect.height].map(Math.round);
      const style = `left: ${x}px; top: ${y}px; width: ${across}px; height: ${down}px`;
      if (style !== placed) outline.current!.style.cssText = placed = style;
    }
    place();
    return useCamera.subscribe(place);
  }, [scale]);

  useEffect(() => {
    let timer = setTimeout(paint, PAUSE);
    function paint() {
      const { game: previewed, committed } = useEditor.getState();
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
      if (!mapCache.drawOverview(context, shownPlan(), frame, BUDGET))
        timer = setTimeout(paint, 20);
    }
    return () => clearTimeout(timer);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `shownPlan` reads these from the store
  }, [game, level.id, view, scale, pixelRatio, shown]);

  function goThere(event: PointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    centreOn({ x: (event.clientX - left) / scale, y: (event.clientY - top) / scale });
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
