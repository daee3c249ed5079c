import type { Color } from '../../model/values.ts';
import { placement } from '../matrix.ts';
import type { Path } from '../path.ts';
import type { Vary } from './shapes.ts';

// The vocabulary of symbols. A mark says what a part is, and shading.ts draws that in ink or in
// colour, so that one definition gives both forms.

export interface Mark {
  readonly kind:
    | 'flat'
    | 'slab'
    | 'dome'
    | 'hollow'
    | 'facet'
    | 'slope'
    | 'rod'
    | 'line'
    | 'tint'
    | 'tuft'
    | 'footing';
  readonly shapes: readonly Path[];
  readonly color: Color;
  /** How wide a rod or a line is. Other marks are filled. */
  readonly width?: number;
  /** How much of the ink fills it in the ink form, from 0 to 1. */
  readonly ink?: number;
  /** The way that a facet slopes down. */
  readonly facing?: number;
  /** How far a footing's shadow falls. */
  readonly height?: number;
}

/** Marks from back to front. `false` stands for a part that a variant lacks. */
export type Drawing = Mark | false | readonly Drawing[];
type Shapes = Path | readonly Shapes[];

/** What a symbol is drawn for. Its back, or its head, is toward the top. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** The symbol's main colour, or the one that the user gave it. */
  readonly color: Color;
  readonly variant: number;
  /** Gives the same numbers each time that a variant is drawn. */
  readonly vary: Vary;
}

export interface SymbolDefinition {
  /** Its true width and height in cells, if that is not one cell. */
  readonly size?: readonly [width: number, height: number];
  /** With this, it is drawn anew for any box of at least so many cells. Otherwise it is scaled. */
  readonly least?: readonly [width: number, height: number];
  readonly color: Color;
  readonly variants?: number;
  /** Whether it is a picture or a sign, which a brush does not turn. */
  readonly upright?: boolean;
  /** The light that it gives, with a radius in cells. */
  readonly light?: { readonly color: Color; readonly radius: number };
  /** Other words that a search finds it by. */
  readonly words?: string;
  draw(sheet: Sheet): Drawing;
}

export type SymbolSet = Readonly<Record<string, SymbolDefinition>>;

const listed = (shapes: Shapes): Path[] => ('trace' in shapes ? [shapes] : shapes.flatMap(listed));

export function marksOf(drawing: Drawing): Mark[] {
  if (!drawing) return [];
  return 'kind' in drawing ? [drawing] : drawing.flatMap(marksOf);
}

const filled =
  (kind: Mark['kind']) =>
  (shapes: Shapes, color: Color, ink = 0): Mark => ({ kind, shapes: listed(shapes), color, ink });

/** An outlined patch of one colour. */
export const flat = filled('flat');
/** Something with a flat top, whose edges catch the light. */
export const slab = filled('slab');
/** Something rounded. */
export const dome = filled('dome');
/** An opening, with a shadow inside its rim. */
export const hollow = filled('hollow');
/** Colour with no outline. In ink it shows only if `ink` is given, and 0 is bare paper. */
export function tint(shapes: Shapes, color: Color, ink?: number): Mark {
  return { kind: 'tint', shapes: listed(shapes), color, ink };
}
/** A rounded mass with no outline, such as leaves. It shows only in colour. */
export const tuft = filled('tuft');

/** A sloping face, which is lighter or darker by the way that it faces. */
export function facet(shapes: Shapes, color: Color, facing: number): Mark {
  return { kind: 'facet', shapes: listed(shapes), color, facing };
}

/** A facet with no outline. */
export function slope(shapes: Shapes, color: Color, facing: number): Mark {
  return { kind: 'slope', shapes: listed(shapes), color, facing };
}

/** An outlined bar, pole or rope. */
export function rod(shapes: Shapes, width: number, color: Color): Mark {
  return { kind: 'rod', shapes: listed(shapes), color, width };
}

/** A fine line of detail. It has the colour only in the coloured form. */
export function line(shapes: Shapes, color: Color = '#1d141070', width = 1.6): Mark {
  return { kind: 'line', shapes: listed(shapes), color, width };
}

/** A stroke that shows only in colour. */
export function stain(shapes: Shapes, color: Color, width: number): Mark {
  return { kind: 'tint', shapes: listed(shapes), color, width };
}

/** Gives parts a heavy outline round them all, and a shadow as long as `height`. */
export function standing(height: number, ...parts: Drawing[]): Drawing {
  const marks = marksOf(parts);
  const bodies = marks.filter(({ kind }) => kind !== 'line' && kind !== 'tint');
  const footings = [...new Set(bodies.map(({ width }) => width))].map((width): Mark => {
    const shapes = bodies.filter((mark) => mark.width === width).flatMap((mark) => mark.shapes);
    return { kind: 'footing', shapes, color: '#1d1410', width, height };
  });
  return [footings, marks];
}

/** Puts parts that were drawn round the origin somewhere else. */
export function at(x: number, y: number, parts: Drawing, turn = 0, scale = 1): Drawing {
  const matrix = placement({ x, y }, scale, scale, { flipX: false, flipY: false, turn });
  return marksOf(parts).map((mark) => ({
    ...mark,
    shapes: mark.shapes.map((shape) => shape.transformed(matrix)),
    width: mark.width && mark.kind !== 'line' ? mark.width * scale : mark.width,
    facing: (mark.facing ?? 0) + turn,
  }));
}
