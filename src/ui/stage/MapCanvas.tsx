import { useEffect, useRef, type ComponentType } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { setViewport } from '../../editor/viewport/camera.ts';
import { useEditor } from '../editor-context.ts';
import { listenToCellCursor } from './cell-cursor.ts';
import { InteractionLayer } from './InteractionLayer.tsx';
import { Stage } from './konva.ts';
import { MapLayer } from './MapLayer.tsx';
import { OverlayLayer } from './OverlayLayer.tsx';
import { listenToPointers } from './pointer-input.ts';
import { RefusalBubble } from './RefusalBubble.tsx';

/** A viewport on the screen. Tools find what is under the pointer by arithmetic, not by Konva. */
export function MapCanvas({ Layers }: { readonly Layers?: ComponentType | undefined }) {
  const editor = useEditor();
  const element = useRef<HTMLDivElement>(null);
  const { width, height } = useStore(
    editor.viewport.camera,
    useShallow((camera) => ({ width: camera.width, height: camera.height })),
  );

  useEffect(() => {
    const map = element.current!;
    const listening = new AbortController();
    listenToPointers(editor, map, listening.signal);
    listenToCellCursor(editor, map, listening.signal);

    const measure = () => setViewport(editor, map.clientWidth, map.clientHeight, devicePixelRatio);
    const sizes = new ResizeObserver(measure);
    sizes.observe(map);
    window.addEventListener('resize', measure, { signal: listening.signal });
    measure();

    const stopCursor = editor.tools.subscribe(({ feedback }) => {
      map.style.cursor = feedback.cursor ?? '';
    });
    return () => {
      listening.abort();
      sizes.disconnect();
      stopCursor();
    };
  }, [editor]);

  return (
    <div
      ref={element}
      className="map"
      role="application"
      aria-label="Map"
      aria-describedby="map-keys"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it takes keys of its own
      tabIndex={0}
    >
      <p id="map-keys" hidden>
        Arrow keys move a cell cursor. Enter uses the tool, and Shift+Enter starts a drag.
      </p>
      {width > 0 && height > 0 && (
        <Stage width={width} height={height} listening={false}>
          <MapLayer element={element} />
          <OverlayLayer isSeldomUsed={Boolean(Layers)} />
          {Layers && <Layers />}
          <InteractionLayer isSeldomUsed={Boolean(Layers)} />
        </Stage>
      )}
      <RefusalBubble />
    </div>
  );
}
