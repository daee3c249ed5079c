import type { Editor } from '../../editor/editor.ts';
import { panBy, zoomBy } from '../../editor/viewport/camera.ts';
import type { Point } from '../../grid/cell.ts';

/** Pixels of travel that double the zoom. A pinch reports much smaller travel than a wheel. */
const WHEEL_DOUBLING = 400;
const PINCH_DOUBLING = 90;
/** A wheel's notch is at least this many pixels. */
const NOTCH = 33;
/** A trackpad's scroll may grow as coarse as a wheel's, but follows on within this many ms. */
export const SCROLL_GAP = 150;

function isFine(event: WheelEvent): boolean {
  return event.deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(event.deltaY) < NOTCH;
}

/** Two fingers on a trackpad pan. A pinch, which arrives with Ctrl, or a mouse wheel zooms. */
export function wheelTurner(editor: Editor): (event: WheelEvent, at: Point) => void {
  let lastScrollAt = -Infinity;

  /** Browsers do not say which device it was. A trackpad starts in small whole steps, or sideways. */
  function isTrackpadScroll(event: WheelEvent): boolean {
    const starts = event.deltaX !== 0 || (isFine(event) && Number.isInteger(event.deltaY));
    if (!starts && event.timeStamp - lastScrollAt > SCROLL_GAP) return false;
    lastScrollAt = event.timeStamp;
    return true;
  }

  return (event, at) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH;
    if (!event.ctrlKey && !event.metaKey && isTrackpadScroll(event)) {
      return panBy(editor, -event.deltaX * unit, -event.deltaY * unit);
    }
    const doubling = event.ctrlKey && isFine(event) ? PINCH_DOUBLING : WHEEL_DOUBLING;
    zoomBy(editor, 2 ** ((-event.deltaY * unit) / doubling), at);
  };
}
