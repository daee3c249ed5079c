import { shallow } from 'zustand/shallow';
import { Path } from '../../../draw/path.ts';
import { canvasSurface } from '../../../draw/surfaces/canvas.ts';
import { ACCENT, DANGER } from '../../../editor/viewport/overlays.ts';
import type { Rect } from '../../../grid/cell.ts';
import { growRect, rectRound } from '../../../grid/rect.ts';
import { heading, moved } from '../../../grid/vector.ts';
import { paintTag } from '../../../ui/stage/tag.ts';
import type { Drag } from '../session.ts';

/** In CSS pixels: the gap between a token and its tag, and how far the tag may reach. */
const TAG = { gap: 10, reach: 36, reachPerLetter: 7 };

/** The way that a dragged token has come and its length. `zoom` is CSS pixels to a map unit. */
export function paintTrail(context: CanvasRenderingContext2D, drag: Drag, zoom: number): void {
  const { way, barredFrom, distance, token } = drag;
  const surface = canvasSurface(context);
  const end = way.at(-1)!;
  if (barredFrom) {
    const pen = { color: DANGER, width: 1.5 / zoom, dash: [8 / zoom, 6 / zoom] };
    surface.stroke(new Path().polyline([end, barredFrom]), pen);
  }
  if (!distance) return;
  const rim = moved(end, heading(end, way.at(-2)!), token.size / 2);
  surface.stroke(new Path().polyline([...way.slice(0, -1), rim]), {
    color: ACCENT,
    width: 2 / zoom,
  });
  context.save();
  context.transform(1 / zoom, 0, 0, 1 / zoom, end.x, end.y - token.size / 2 - TAG.gap / zoom);
  paintTag(context, distance);
  context.restore();
}

/** Where a drag looks different from another state of it, or from none. The start that they share is left out. */
export function dragChange(drag: Drag, other: Drag | null, zoom: number): Rect {
  const { way, barredFrom, distance, token } = drag;
  const fork = way.findIndex((point, at) => !shallow(point, other?.way[at]));
  const tail = way.slice(fork < 0 ? -2 : Math.max(0, fork - 2));
  const tag = TAG.gap + Math.max(TAG.reach, TAG.reachPerLetter * distance.length);
  return growRect(rectRound(barredFrom ? [...tail, barredFrom] : tail), token.size + tag / zoom);
}
