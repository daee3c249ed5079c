import type { Point } from '../../grid/cell.ts';

/** How long a ping lasts, in milliseconds. */
export const PING_TIME = 2400;
const PING_RINGS = 3;
const PING_COLOR = '#ffb020';

/** Rings that spread from a point, `age` milliseconds after it. `reach` is their size in map units. */
export function paintPing(target: CanvasRenderingContext2D, at: Point, age: number, reach: number) {
  const share = age / PING_TIME;
  const ring = (radius: number, width: number, opacity: number) => {
    target.globalAlpha = opacity;
    target.beginPath();
    target.arc(0, 0, radius, 0, 2 * Math.PI);
    for (const [color, wider] of [
      ['#2a1600', 0.04],
      [PING_COLOR, 0],
    ] as const) {
      target.strokeStyle = color;
      target.lineWidth = width + wider;
      target.stroke();
    }
  };
  target.save();
  target.transform(reach, 0, 0, reach, at.x, at.y);
  for (let count = 0; count < PING_RINGS; count++) {
    const own = (share - count * 0.22) / 0.56;
    if (own > 0 && own < 1) ring(1 - (1 - own) ** 2, 0.07 * (1.2 - own), 1 - own ** 2);
  }
  ring(0.06, 0.12, Math.max(0, Math.min(1, 5 * (1 - share))));
  target.restore();
}
