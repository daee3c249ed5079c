import type { Cell, Rect } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { iconPath, Path } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';
import { ICON_SIZE } from './icon-shapes.ts';

/** SVG path data: filled and outlined in a dark tone of its fill, unless a `line` colour is given. */
export type Shape =
  | { readonly path: string; readonly fill: Color; readonly outline?: false }
  | { readonly path: string; readonly line: Color; readonly width: number };

/** Back to front. Its tile is a 24 × 24 square at the origin, which it may overhang. */
export type Art = readonly Shape[];

export const FARM_INK = '#2b1c17';
export const OUTLINE_WIDTH = 1;

export function outlineOf(fill: Color): Color {
  return mixed(fill, FARM_INK, 0.72);
}

export function tileRect(grid: Grid, cell: Cell): Rect {
  const { x, y } = grid.centre(cell);
  const { cellWidth: width, cellHeight: height } = grid;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** One path that holds a copy of the data on each tile. */
function copiesOf(data: string, tiles: readonly Rect[]): Path {
  const copies = new Path();
  for (const { x, y, width, height } of tiles) {
    iconPath(data)
      .transformed([width / ICON_SIZE, 0, 0, height / ICON_SIZE, x, y])
      .trace(copies);
  }
  return copies;
}

/** Draws the art on every tile. `ink` is for outlines, in place of their own tones. */
export function paintArt(surface: Surface, art: Art, tiles: readonly Rect[], ink?: Color | null) {
  if (tiles.length === 0) return;
  for (const shape of art) {
    const path = copiesOf(shape.path, tiles);
    if ('line' in shape) {
      surface.stroke(path, { color: shape.line, width: shape.width / ICON_SIZE });
      continue;
    }
    surface.fill(path, shape.fill);
    if (shape.outline === false) continue;
    surface.stroke(path, { color: ink ?? outlineOf(shape.fill), width: OUTLINE_WIDTH / ICON_SIZE });
  }
}

/** A rectangle that holds all of it, in the art's own units. */
export function boundsOf(art: Art): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const shape of art) {
    const margin = 0.5 + ('line' in shape ? shape.width : OUTLINE_WIDTH) / 2;
    const reach = (x: number, y: number) => {
      [left, right] = [Math.min(left, x - margin), Math.max(right, x + margin)];
      [top, bottom] = [Math.min(top, y - margin), Math.max(bottom, y + margin)];
    };
    iconPath(shape.path).trace({
      moveTo: reach,
      lineTo: reach,
      bezierCurveTo(x1, y1, x2, y2, x, y) {
        reach(x1, y1);
        reach(x2, y2);
        reach(x, y);
      },
      closePath() {},
    });
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
