import { useEffect, useRef } from 'react';
import { setViewport } from '../../editor/camera.ts';
import { useTool } from '../../editor/gestures.ts';
import { listenToCellCursor } from './cell-cursor.ts';
import { showMap } from './map-stage.ts';
import { listenToPointers } from './pointer-input.ts';

export function MapCanvas() {
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const cursor = useTool((state) => state.feedback.cursor ?? 'crosshair');

  useEffect(() => {
    const element = frame.current!;
    const listening = new AbortController();
    listenToPointers(element, listening.signal);
    listenToCellCursor(element, listening.signal);

    const measure = () => setViewport(element.clientWidth, element.clientHeight, devicePixelRatio);
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    window.addEventListener('resize', measure, { signal: listening.signal });
    measure();

    const takeDown = showMap(stage.current!, element);
    return () => {
      listening.abort();
      sizes.disconnect();
      takeDown();
    };
  }, []);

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
