import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { setViewport } from '../../editor/viewport/camera.ts';
import { useEditor } from '../editor-context.ts';
import { listenToCellCursor } from './cell-cursor.ts';
import { showMap } from './map-stage.ts';
import { listenToPointers } from './pointer-input.ts';

export function MapCanvas() {
  const editor = useEditor();
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const cursor = useStore(editor.tools, (state) => state.feedback.cursor ?? 'crosshair');

  useEffect(() => {
    const element = frame.current!;
    const listening = new AbortController();
    listenToPointers(editor, element, listening.signal);
    listenToCellCursor(editor, element, listening.signal);

    const measure = () =>
      setViewport(editor, element.clientWidth, element.clientHeight, devicePixelRatio);
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    window.addEventListener('resize', measure, { signal: listening.signal });
    measure();

    const takeDown = showMap(editor, stage.current!, element);
    return () => {
      listening.abort();
      sizes.disconnect();
      takeDown();
    };
  }, [editor]);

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
      <div ref={stage} />
    </div>
  );
}
