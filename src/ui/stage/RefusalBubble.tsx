import { useEffect, useState } from 'react';
import { shownZoom } from '../../editor/viewport/camera.ts';
import type { Point } from '../../grid/cell.ts';
import { useEditor } from '../editor-context.ts';

const SECONDS_SHOWN = 6;

interface Shown {
  readonly text: string;
  /** Where the pointer was, as shares of the viewport's width and height. */
  readonly at: Point;
}

const share = (value: number, whole: number) => Math.max(0, Math.min(1, value / whole));

/** Says why a gesture did nothing, beside the pointer. The status bar tells a screen reader. */
export function RefusalBubble() {
  const { notices, tools, viewport } = useEditor();
  const [shown, setShown] = useState<Shown | null>(null);

  useEffect(
    () =>
      notices.subscribe(({ reason }, before) => {
        if (reason === before.reason) return;
        const { pointer } = tools.getState();
        const camera = viewport.camera.getState();
        const along = (axis: 'x' | 'y', length: number) =>
          pointer ? share(camera[axis] + pointer.point[axis] * shownZoom(camera), length) : 0.5;
        const at = { x: along('x', camera.width), y: along('y', camera.height) };
        setShown(reason === null ? null : { text: reason, at });
      }),
    [notices, tools, viewport],
  );

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(null), SECONDS_SHOWN * 1000);
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return null;
  // Shifting it by the same share of its own width keeps it on the map, and over the pointer.
  const { x, y } = shown.at;
  const rise = y > 0.3 ? 'calc(-100% - 28px)' : '36px';
  const style = { left: `${x * 100}%`, top: `${y * 100}%`, translate: `${-x * 100}% ${rise}` };
  return (
    <div className="refusal" style={style} aria-hidden>
      <p>{shown.text}</p>
    </div>
  );
}
