// What the farm's pictures are built from. Things are seen from the front and a little above,
// stand on the foot of their tile, and are lit from the upper left.
import svgpath from 'svgpath';
import { mixed } from '../../../model/color.ts';
import type { Color } from '../../../model/values.ts';
import { outlineOf, type Art, type Shape } from '../art.ts';
import { box, oval } from '../icon-shapes.ts';

export const WOOD = '#c08445';
export const PALE_WOOD = '#e3b674';
export const DARK_WOOD = '#7f4e2c';
export const STONE = '#a9a9b0';
export const IRON = '#5c6474';
export const STEEL = '#c3ccd6';
export const COPPER = '#d9803f';
export const GOLD = '#f6c63f';
export const IRIDIUM = '#a468ea';
export const RED = '#dc4a3d';
export const GREEN = '#58ad48';
export const BLUE = '#4b9fe0';
export const CREAM = '#fff5dc';
export const SOOT = '#33272a';
export const GLASS = '#b5e5ee';
export const SNOW = '#f8fbff';

export const lighter = (color: Color, share = 0.25) => mixed(color, '#fffbe0', share);
export const darker = (color: Color, share = 0.25) => mixed(color, '#2a1832', share);

export const solid = (path: string, fill: Color): Shape => ({ path, fill });
export const flat = (path: string, fill: Color): Shape => ({ path, fill, outline: false });
export const line = (path: string, color: Color, width = 1): Shape => ({
  path,
  line: color,
  width,
});
export const shade = (path: string) => flat(path, '#2a183230');
export const shine = (path: string) => flat(path, '#ffffff55');
export const shadow = (path: string) => flat(path, '#2a1c2838');

export type Part = Shape | Art | false;

export function art(...parts: readonly Part[]): Art {
  return parts.flatMap((part) => part || []);
}

/** With the shadow of something that stands on one tile. */
export function standing(...parts: readonly Part[]): Art {
  return art(shadow(oval(13, 21.3, 10.5, 3)), ...parts);
}

/** Scaled about the origin, and then shifted. */
export function moved(parts: Art, x: number, y: number, scale = 1): Art {
  return parts.map((shape) => ({
    ...shape,
    path: svgpath(shape.path).scale(scale).translate(x, y).round(2).toString(),
    ...('line' in shape && { width: shape.width * scale }),
  }));
}

/** Overlapping shapes with one outline round them all. */
export function merged(path: string, fill: Color, outline = 1): Art {
  return [line(path, outlineOf(fill), 2 * outline), flat(path, fill)];
}

/** A thick line with an outline: a pole, a pipe or a branch. */
export function rod(path: string, color: Color, width = 2): Art {
  return [line(path, outlineOf(color), width + 1.7), line(path, color, width)];
}

/** A box whose top shows. */
export function block(x: number, y: number, width: number, height: number, color: Color, top = 4) {
  return art(
    solid(box(x, y, width, height, 1), color),
    flat(box(x + 0.5, y + 0.5, width - 1, top - 0.5), lighter(color, 0.35)),
    shade(box(x + width * 0.78, y + top, width * 0.22, height - top)),
  );
}

/** An upright cylinder. Its top is an oval whose middle is at `y`. */
export function drum(
  x: number,
  y: number,
  width: number,
  height: number,
  color: Color,
  top?: Color,
) {
  const [across, down] = [width / 2, width / 5.5];
  const side = `M${x} ${y}v${height}a${across} ${down} 0 0 0 ${width} 0V${y}Z`;
  const [dim, drop] = [width * 0.24, down * 0.85];
  return art(
    solid(side, color),
    shade(`M${x + width} ${y}v${height}q0 ${drop * 0.6} ${-dim} ${drop}V${y}Z`),
    solid(oval(x + across, y, across, down), top ?? lighter(color, 0.3)),
  );
}

/** Bands round a cylinder, at these heights. */
export function hoops(
  x: number,
  width: number,
  heights: readonly number[],
  color: Color,
  bold = 1.3,
) {
  const path = heights.map((y) => `M${x} ${y}q${width / 2} ${width / 3} ${width} 0`).join('');
  return line(path, color, bold);
}

/** Its foot is at the point. */
export function flame(x: number, y: number, size = 1): Art {
  const fire = art(
    flat('M0 0C-6 0-6-6-3-9l1.2 2C-2-10-.5-12 1-14c0 4 4.5 5 4.5 9.5C5.5-1.5 3 0 0 0Z', '#f2682a'),
    flat('M0-.5C-3-.5-3-4 .4-8 1-5.5 3-5 3-3 3-1.5 1.8-.5 0-.5Z', '#ffe066'),
  );
  return art(glow(x, y - 5 * size, 10 * size), moved(fire, x, y, size));
}

export function glow(x: number, y: number, radius: number): Art {
  return [1, 0.68].map((share) => flat(oval(x, y, radius * share, radius * share), '#ffe9803c'));
}

/** With across and down exchanged. */
export function transposed(parts: Art): Art {
  const swap = [0, 1, 1, 0, 0, 0];
  return parts.map((shape) => ({ ...shape, path: svgpath(shape.path).matrix(swap).toString() }));
}
