import { useEffect, useRef, type PointerEvent } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { sheetRect } from '../../draw/sheet.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { centreOn, visibleRect } from '../../editor/viewport/camera.ts';
import { intersectRects, scaleRect } from '../../grid/rect.ts';
import { useEditor, useEditorState } from '../editor-context.ts';
import { areaOf } from './paint-pixels.ts';
import { pictureOf } from './viewport-picture.ts';

const LONGER_SIDE = 168;
const NOTHING = { x: 0, y: 0, width: 0, height: 0 };

/** The whole Level in small. It shows while part of the Level is out of view. */
export function Minimap() {
  const editor = useEditor();
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const outline = useRef<HTMLDivElement>(null);
  const wanted = useStore(editor.viewport.display, (display) => display.minimap);
  const pixelRatio = useStore(editor.viewport.camera, (camera) => camera.pixelRatio);
  const whole = useEditorState(useShallow((each: Editor) => sheetRect(currentLevel(each))));
  const scale = LONGER_SIDE / Math.max(whole.width, whole.height);
  const { x: left, y: top, width, height } = scaleRect(whole, scale);

  // The view moves with every frame of a pan, so it is followed without a render.
  useEffect(() => {
    const { camera } = editor.viewport;
    function place(): void {
      const seen = intersectRects(visibleRect(camera.getState()), whole) ?? NOTHING;
      box.current!.toggleAttribute('hidden', !wanted || areaOf(seen) >= areaOf(whole) - 0.01);
      const rect = scaleRect(seen, scale);
      Object.assign(outline.current!.style, {
        translate: `${Math.round(rect.x - left)}px ${Math.round(rect.y - top)}px`,
        width: `${Math.round(rect.width)}px`,
        height: `${Math.round(rect.height)}px`,
      });
    }
    place();
    return camera.subscribe(place);
  }, [editor, wanted, whole, scale, left, top]);

  useEffect(() => {
    const { picture, overviews } = pictureOf(editor);
    function paint(): void {
      const context = canvas.current!.getContext('2d')!;
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      context.imageSmoothingQuality = 'medium';
      const [x, y] = [Math.round(-left * pixelRatio), Math.round(-top * pixelRatio)];
      picture.showOverview(
        context,
        { x, y, scale: scale * pixelRatio },
        editor.viewport.shownPlan(),
      );
    }
    paint();
    return overviews.subscribe(paint);
  }, [editor, scale, left, top, pixelRatio]);

  function goThere(event: PointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { x, y } = event.currentTarget.getBoundingClientRect();
    centreOn(editor, {
      x: (event.clientX - x + left) / scale,
      y: (event.clientY - y + top) / scale,
    });
  }

  return (
    <div
      ref={box}
      className="minimap"
      style={{ width, height }}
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
