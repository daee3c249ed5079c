// The core of react-konva knows only the shapes that are imported here, which keeps the rest out.
/* oxlint-disable import/no-unassigned-import */
import 'konva/lib/shapes/Circle';
import 'konva/lib/shapes/Line';
import 'konva/lib/shapes/Rect';
import type Konva from 'konva';

export { Circle, Group, Layer, Line, Rect, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';

/** The canvas's own context, for code that draws without Konva. */
export function nativeContext(context: Konva.Context): CanvasRenderingContext2D {
  // oxlint-disable-next-line no-underscore-dangle -- Konva's name for it
  return context._context;
}
