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

/** A drawing that never changes and is used many times, as a tree is in a wood. */
export interface Stamp {
  /** All that `draw` may touch, in its own units. */
  readonly bounds: Rect;
  draw(surface: Surface): void;
}

/** All that the painter needs of a canvas, an SVG file or a PDF page. Lengths are in map units. */
export interface Surface {
  /** Fills by the non-zero rule. */
  fill(path: Path, color: Color): void;
  stroke(path: Path, pen: Pen): void;
  /** A disc of colour that fades from its middle to nothing at its rim. */
  glow(at: Point, radius: number, color: Color): void;
  /** Shows only what `draw` puts inside the path, by the non-zero rule. */
  clip(path: Path, draw: () => void): void;
  /**
   * Lights what is already drawn in a rectangle: multiplies it by the picture that `draw` makes on
   * the surface that it is handed. That picture may be coarse, so its edges may be soft.
   */
  multiply(rect: Rect, draw: (surface: Surface) => void): void;
  /** One line, whose vertical middle is at `at`. */
  text(text: string, at: Point, style: TextStyle): void;
  /** Draws the `source` pixels of a picture on the unit square round the origin, under `matrix`. */
  picture(
    picture: Picture,
    source: Rect,
    matrix: Matrix,
    tint: Color | null,
    enlarged?: 'crisp' | 'smooth',
  ): void;
  /** Draws a stamp under a matrix, where a surface can do better than to draw it anew. */
  stamp?(stamp: Stamp, matrix: Matrix, edges?: 'soft' | 'sharp'): void;
  /** The opacity applies to each mark separately, as Tiled's does. */
  group(settings: { readonly matrix?: Matrix; readonly opacity?: number }, draw: () => void): void;
}

/** The colour of text that is not drawn, but can be searched for and copied in a document. */
export const UNSEEN = '#00000000';

export const FONT_FAMILY =
  '"Inter Variable", Inter, "Helvetica Neue", Arial, "DejaVu Sans", sans-serif';

/** How much of a glow's colour is left, from its middle (0) to its rim (1). */
export function glowStrength(distance: number): number {
  return (1 - distance ** 2) ** 2;
}

/** The distances at which a gradient follows `glowStrength`. */
export const GLOW_STOPS = Array.from({ length: 11 }, (_, step) => step / 10);
