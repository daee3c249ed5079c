import type { Point, Rect } from '../grid/cell.ts';
import { middleOf, rectRound } from '../grid/rect.ts';
import { minus, moved } from '../grid/vector.ts';
import type { ItemBox } from './item-kinds.ts';
import type { ItemOf } from './items.ts';
import { distanceToLine } from './runs.ts';

type Marker = ItemOf<'marker'>;

export const MARKER_COLOR = '#c026d3';

/** How wide a point marker is drawn, and a marker's line, in map units. */
export const POINT_MARKER_SIZE = 0.52;
export const MARKER_LINE_WIDTH = 0.07;

export const FEWEST_CORNERS = { polygon: 3, polyline: 2 };

export function hasCorners(shape: Marker['shape']): shape is keyof typeof FEWEST_CORNERS {
  return shape in FEWEST_CORNERS;
}

/** A polygon's or a polyline's corners in map units, measured from the middle of its upright box. */
export function uprightCorners({ points }: Marker, { width, height, unit }: ItemBox): Point[] {
  return points.map((point) => moved({ x: -width / 2, y: -height / 2 }, point, 1 / unit));
}

export function markerExtent(marker: Marker, box: ItemBox): Rect | null {
  const side = POINT_MARKER_SIZE;
  if (marker.shape === 'point') return { x: -side / 2, y: -side / 2, width: side, height: side };
  const isCornered = hasCorners(marker.shape) && marker.points.length > 0;
  return isCornered ? rectRound(uprightCorners(marker, box)) : null;
}

/** Whether a point, measured from the middle of what is drawn, is within `reach` of the shape. */
export function hitsMarker(marker: Marker, box: ItemBox, point: Point, reach: number): boolean {
  const [x, y] = [point.x / (box.width / 2 + reach), point.y / (box.height / 2 + reach)];
  if (marker.shape === 'ellipse') return Math.hypot(x, y) < 1;
  const corners = uprightCorners(marker, box);
  if (!hasCorners(marker.shape) || corners.length < 2) return Math.abs(x) < 1 && Math.abs(y) < 1;
  const middle = middleOf(rectRound(corners));
  const line = corners.map((corner) => minus(corner, middle));
  if (marker.shape === 'polygon') line.push(line[0]!);
  const isOnLine = distanceToLine(point, line) <= MARKER_LINE_WIDTH + reach;
  return isOnLine || (marker.shape === 'polygon' && encloses(line, point));
}

/** Whether a closed line winds round a point. */
function encloses(ring: readonly Point[], { x, y }: Point): boolean {
  const windings = ring.slice(1).reduce((sum, to, at) => {
    const from = ring[at]!;
    if (from.y > y === to.y > y) return sum;
    const crossing = from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
    return crossing > x ? sum + Math.sign(to.y - from.y) : sum;
  }, 0);
  return windings !== 0;
}
