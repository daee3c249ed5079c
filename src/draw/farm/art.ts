import type { Cell, Rect } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Color } from '../../model/values.ts';
import { iconPath, Path, type PathSink } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';
import { ICON_SIZE } from './icon-shapes.ts';

/** SVG path data in a 24 × 24 box: filled and outlined in ink, unless a `line` colour is given. */
type Shape =
  | { readonly path: string; readonly fill: Color; readonly outline?: false }
  | { readonly path: string; readonly line: Color; readonly width: number };

/** Back to front. */
export type Art = readonly Shape[];

export const FARM_INK = '#33261a';
export const OUTLINE_WIDTH = 1.3;

export function tileRect(grid: Grid, cell: Cell): Rect {
  const { x, y } = grid.centre(cell);
  const { cellWidth: width, cellHeight: height } = grid;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** One path that holds a copy of the icon data in each rectangle. */
function copiesOf(data: string, rects: readonly Rect[]): Path {
  const source = iconPath(data);
  const copies = new Path();
  for (const rect of rects) {
    const x = (value: number) => rect.x + (value * rect.width) / ICON_SIZE;
    const y = (value: number) => rect.y + (value * rect.height) / ICON_SIZE;
    const sink: PathSink = {
      moveTo: (x1, y1) => copies.moveTo(x(x1), y(y1)),
      lineTo: (x1, y1) => copies.lineTo(x(x1), y(y1)),
      bezierCurveTo: (x1, y1, x2, y2, x3, y3) =>
        copies.bezierCurveTo(x(x1), y(y1), x(x2), y(y2), x(x3), y(y3)),
      closePath: () => copies.closePath(),
    };
    source.trace(sink);
  }
  return copies;
}

/** Draws the art in every rectangle. The user's colours replace its first fill and its ink. */
export function paintArt(
  surface: Surface,
  art: Art,
  rects: readonly Rect[],
  own: { readonly color?: Color | null; readonly penColor?: Color | null } = {},
): void {
  if (rects.length === 0) return;
  const outline = { color: own.penColor ?? FARM_INK, width: OUTLINE_WIDTH / ICON_SIZE };
  art.forEach((shape, index) => {
    const path = copiesOf(shape.path, rects);
    const chosen = index === 0 ? own.color : null;
    if ('line' in shape) {
      return surface.stroke(path, { color: chosen ?? shape.line, width: shape.width / ICON_SIZE });
    }
    surface.fill(path, chosen ?? shape.fill);
    if (shape.outline !== false) surface.stroke(path, outline);
  });
}
