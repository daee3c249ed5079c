import type { Point, Rect } from '../../grid/cell.ts';
import type { Picture } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import type { Matrix } from '../matrix.ts';
import type { Path } from '../path.ts';

export interface Pen {
  readonly color: Color;
  readonly width: number;
  /** Round unless stated. Corners are round with round caps, and mitred otherwise. */
  readonly cap?: 'round' | 'butt' | 'square';
  readonly dash?: readonly number[];
}

export interface TextStyle {
  readonly color: Color;
  readonly size: number;
  readonly bold?: boolean;
  /** Centred unless stated. */
  readonly align?: 'left' | 'center' | 'right';
  /** An outline that keeps the text readable on any ground. */
  readonly halo?: Color;
}

/** All that the painter needs of a canvas, an SVG file or a PDF page. Lengths are in map units. */
export interface Surface {
  /** Fills by the non-zero rule. */
  fill(path: Path, color: Color): void;
  stroke(path: Path, pen: Pen): void;
  /** One line, whose vertical middle is at `at`. */
  text(text: string, at: Point, style: TextStyle): void;
  /** Draws the `source` pixels of a picture on the unit square round the origin, under `matrix`. */
  picture(picture: Picture, source: Rect, matrix: Matrix, tint: Color | null): void;
  /** The opacity applies to each mark separately, as Tiled's does. */
  group(settings: { readonly matrix?: Matrix; readonly opacity?: number }, draw: () => void): void;
}

export const FONT_FAMILY =
  '"Inter Variable", Inter, "Helvetica Neue", Arial, "DejaVu Sans", sans-serif';
