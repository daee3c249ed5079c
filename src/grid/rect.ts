import type { Point, Rect } from './cell.ts';

export function intersectRects(a: Rect, b: Rect): Rect | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

/** Whether a point is no further than `reach` outside a rectangle, across and down. */
export function isNearRect(rect: Rect, x: number, y: number, reach: number): boolean {
  return (
    x > rect.x - reach &&
    y > rect.y - reach &&
    x < rect.x + rect.width + reach &&
    y < rect.y + rect.height + reach
  );
}

export function encloseRects(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

export function growRect({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function scaleRect({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The smallest rectangle that holds some points, of which there is at least one. */
export function rectRound(points: readonly Point[]): Rect {
  return points.map(({ x, y }) => ({ x, y, width: 0, height: 0 })).reduce(encloseRects);
}
