import type { Color } from '../../model/values.ts';
import type { Matrix } from '../matrix.ts';
import { iconPath } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';

/** SVG path data in a 24 × 24 box, drawn in this order. */
export interface Icon {
  /** Filled with paper and outlined. */
  readonly body?: string;
  readonly lines?: string;
  /** Filled with ink. */
  readonly solid?: string;
}

export const ICON_SIZE = 24;
const LINE_WIDTH = 1.25;

/** `matrix` places the unit square round the origin, as it does for a picture. */
export function paintIcon(
  surface: Surface,
  icon: Icon,
  matrix: Matrix,
  ink: Color,
  paper: Color,
): void {
  const [a, b, c, d, e, f] = matrix;
  const fromIcon: Matrix = [
    a / ICON_SIZE,
    b / ICON_SIZE,
    c / ICON_SIZE,
    d / ICON_SIZE,
    e - (a + c) / 2,
    f - (b + d) / 2,
  ];
  // Lines keep their weight on a symbol that is stretched over several cells.
  const size = Math.min(1, Math.hypot(a, b), Math.hypot(c, d));
  const pen = { color: ink, width: (LINE_WIDTH / ICON_SIZE) * size };
  const placed = (data: string) => iconPath(data).transformed(fromIcon);
  if (icon.body) {
    const body = placed(icon.body);
    surface.fill(body, paper);
    surface.stroke(body, pen);
  }
  if (icon.lines) surface.stroke(placed(icon.lines), pen);
  if (icon.solid) surface.fill(placed(icon.solid), ink);
}

export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 1`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}
