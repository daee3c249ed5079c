import { useEffect, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { editorStore } from '../../../editor/per-editor.ts';
import { useEditor } from '../../../ui/editor-context.ts';

/** More tiles than this across the panel are too small to tell apart. */
const MAX_TILES_ACROSS = 16;
/** In widths of the panel. */
const ZOOMS = { least: 0.3, most: 32 };
const STEP = 1.5;
/** The wheel's travel that doubles the size, in pixels. */
const WHEEL_DOUBLING = 300;

/** By the picture's name, so that a sheet keeps its zoom while another panel is showing. */
const zooms = editorStore<Readonly<Record<string, number>>>(() => ({}));

const allowed = (zoom: number) => Math.min(ZOOMS.most, Math.max(ZOOMS.least, zoom));

/** How many times wider than its scrolling frame a sheet is. Ctrl and the wheel, or a pinch, zoom. */
export function useSheetZoom(frame: RefObject<HTMLElement | null>, fileName: string, cols: number) {
  const store = zooms(useEditor());
  const usual = allowed(Math.max(1, cols / MAX_TILES_ACROSS));
  const zoom = useStore(store, (all) => all[fileName] ?? usual);

  /** The tile at a point of the frame stays there. */
  function zoomAbout(factor: number, x: number, y: number): void {
    const element = frame.current!;
    const next = allowed(zoom * factor);
    const { scrollLeft, scrollTop } = element;
    flushSync(() => store.setState({ [fileName]: next }));
    element.scrollTo(((scrollLeft + x) * next) / zoom - x, ((scrollTop + y) * next) / zoom - y);
  }

  useEffect(() => {
    const element = frame.current!;
    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const { left, top } = element.getBoundingClientRect();
      zoomAbout(2 ** (-event.deltaY / WHEEL_DOUBLING), event.clientX - left, event.clientY - top);
    }
    // React's own wheel listener is passive, and could not keep the browser from zooming the page.
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  });

  return {
    zoom,
    zoomIn: zoom < ZOOMS.most ? () => zoomAbout(STEP, 0, 0) : undefined,
    zoomOut: zoom > ZOOMS.least ? () => zoomAbout(1 / STEP, 0, 0) : undefined,
  };
}
