import type { Point } from '../../grid/cell.ts';
import { rectRound } from '../../grid/rect.ts';
import { colorChannels, faded, mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import type { Mark } from './marks.ts';
import { polar } from './shapes.ts';

/** What decides how marks come out. */
export interface Finish {
  readonly form: 'ink' | 'color';
  readonly ink: Color;
  readonly paper: Color;
  /** The shadow of the ink form. */
  readonly shadow: Color | null;
  /** Where the light comes from, in degrees clockwise from the symbol's own top. */
  readonly light: number;
}

/** One fill, or with a `pen`, one stroke. */
export interface Coat {
  readonly path: Path;
  readonly color: Color;
  /** The width of a line, which keeps most of its weight when the symbol is scaled. */
  readonly pen?: number;
  /** Width that is added to the pen's, and scales with the symbol. */
  readonly body?: number;
  /** Whether it is left out where the symbol is small. */
  readonly fine?: boolean;
}

const OUTLINE = { ink: 2.2, color: 1.6 };
const SILHOUETTE = { ink: 5.6, color: 4.2 };
const SHADOW = '#120c1a';

/** Shade is cool and light is warm, as a painter would mix them. */
export const darker = (color: Color, share: number): Color => mixed(color, '#1a1226', share);
export const lighter = (color: Color, share: number): Color => mixed(color, '#fff6d8', share);

function joined(shapes: readonly Path[]): Path {
  const all = new Path();
  for (const shape of shapes) shape.trace(all);
  return all;
}

function boundsOf(shape: Path) {
  const points: Point[] = [];
  const add = (x: number, y: number) => void points.push({ x, y });
  shape.trace({
    moveTo: add,
    lineTo: add,
    bezierCurveTo: (_x1, _y1, _x2, _y2, x, y) => add(x, y),
    closePath() {},
  });
  return rectRound(points);
}

/**
 * Each shape shrunk by a margin, and pushed `push` margins in a direction. Laid over the whole
 * shape, it leaves a crescent, which shades a part with no need for clipping or gradients.
 */
function inset(
  { shapes }: Mark,
  marginOf: (side: number) => number,
  toward: number,
  push = 1,
): Path {
  return joined(
    shapes.map((shape) => {
      const { x, y, width, height } = boundsOf(shape);
      const margin = marginOf(Math.min(width, height));
      const [across, down] = [1 - (2 * margin) / (width || 1), 1 - (2 * margin) / (height || 1)];
      const [left, top] = polar(toward, margin * push);
      const [middleX, middleY] = [x + width / 2, y + height / 2];
      return shape.transformed([
        across,
        0,
        0,
        down,
        middleX * (1 - across) + left,
        middleY * (1 - down) + top,
      ]);
    }),
  );
}

const share =
  (part: number, most = Infinity) =>
  (side: number) =>
    Math.min(side * part, most);

function shifted(path: Path, toward: number, distance: number): Path {
  return path.transformed([1, 0, 0, 1, ...polar(toward, distance)]);
}

/** From 1 for a facet that faces the light to -1 for one that faces away. */
const litness = ({ facing = 0 }: Mark, light: number) =>
  Math.cos(((facing - light) * Math.PI) / 180);

function brightness(color: Color): number {
  const [red, green, blue] = colorChannels(color);
  return red + green + blue;
}

function inInk(mark: Mark, { ink, paper, shadow, light }: Finish): Coat[] {
  const { kind, width, height = 0 } = mark;
  const path = joined(mark.shapes);
  // Where the ink is the lighter, a pit or a shaded side must not come out as a glow.
  const isNegative = brightness(ink) > brightness(paper);
  const shade = isNegative && kind !== 'tint' ? '#000000' : ink;
  const tone = (more = 0) => mixed(paper, shade, Math.min(1, (mark.ink ?? 0) + more));
  const outline = { path, color: ink, pen: OUTLINE.ink };
  switch (kind) {
    case 'footing': {
      const edge = { path, color: ink, pen: SILHOUETTE.ink, body: width };
      if (!shadow || height === 0) return [edge];
      const cast = shifted(path, light + 180, 3 + height * 0.6);
      return [{ path: cast, color: shadow, pen: width && 0, body: width, fine: true }, edge];
    }
    case 'dome':
    case 'hollow': {
      const lit = inset(mark, share(0.07, 5), kind === 'dome' ? light : light + 180);
      return [{ path, color: tone(0.16) }, { path: lit, color: tone() }, outline];
    }
    case 'facet':
    case 'slope': {
      const face = { path, color: tone(Math.max(0, -litness(mark, light)) * 0.22) };
      return kind === 'facet' ? [face, outline] : [face];
    }
    case 'rod':
      return [
        { ...outline, pen: OUTLINE.ink * 1.6, body: width },
        { path, color: paper, pen: 0, body: width },
      ];
    case 'line':
      return [{ path, color: ink, pen: width, fine: width! < OUTLINE.ink }];
    case 'tint':
      return mark.ink === undefined ? [] : [{ path, color: tone() }];
    case 'tuft':
      return [];
    case 'flat':
    case 'slab':
      return [{ path, color: tone() }, outline];
  }
}

function inColor(mark: Mark, { light }: Finish): Coat[] {
  const { kind, color, width, height = 0 } = mark;
  const path = joined(mark.shapes);
  const outline = { path, color: mixed(color, '#140d0a', 0.74), pen: OUTLINE.color, fine: true };
  const toLight = (part: number, tone: Color, push = 1): Coat => ({
    path: inset(mark, share(part), light, push),
    color: tone,
    fine: true,
  });
  switch (kind) {
    case 'footing': {
      const edge = { path, color, pen: SILHOUETTE.color, body: width };
      if (height === 0) return [edge];
      // Thin shadows of several lengths add up to one with a soft edge.
      const casts = [0.5, 0.85, 1.2].map((reach, index) => ({
        path: shifted(path, light + 180, 2 + height * reach),
        color: faded(SHADOW, 0.13),
        pen: width && 0,
        body: width,
        fine: index !== 1,
      }));
      return [{ ...edge, color: faded(SHADOW, 0.11), pen: 11, fine: true }, ...casts, edge];
    }
    case 'slab':
      return [
        { path, color: darker(color, 0.28) },
        {
          path: inset(mark, share(0.08, 2.2), light, 1.2),
          color: lighter(color, 0.26),
          fine: true,
        },
        { path: inset(mark, share(0.14, 3.4), light, 0.15), color },
        outline,
      ];
    case 'dome':
    case 'tuft':
      return [
        { path, color: darker(color, 0.3) },
        toLight(0.05, darker(color, 0.15)),
        { ...toLight(0.11, color), fine: false },
        toLight(0.22, lighter(color, 0.12), 0.75),
        toLight(0.33, lighter(color, 0.24), 0.6),
        ...(kind === 'dome' ? [outline] : []),
      ];
    case 'hollow':
      return [
        { path, color: darker(color, 0.42) },
        {
          path: inset(mark, share(0.04, 2.5), light + 180),
          color: darker(color, 0.22),
          fine: true,
        },
        { path: inset(mark, share(0.09, 5.5), light + 180), color },
        outline,
      ];
    case 'facet':
    case 'slope': {
      const lit = litness(mark, light);
      const face = {
        path,
        color: lit > 0 ? lighter(color, lit * 0.24) : darker(color, -lit * 0.36),
      };
      return kind === 'facet' ? [face, outline] : [face];
    }
    case 'rod':
      return [
        { ...outline, pen: OUTLINE.color * 1.6, body: width, fine: false },
        { path, color: darker(color, 0.15), pen: 0, body: width },
        {
          path: shifted(path, light, width! * 0.18),
          color: lighter(color, 0.14),
          pen: 0,
          body: width! * 0.45,
          fine: true,
        },
      ];
    case 'line':
      return [{ path, color, pen: width, fine: width! < OUTLINE.ink }];
    case 'tint':
      return [{ path, color, pen: width && 0, body: width }];
    case 'flat':
      return [{ path, color }, outline];
  }
}

/** The fills and strokes that draw a mark. */
export function coatsOf(mark: Mark, finish: Finish): Coat[] {
  if (mark.shapes.length === 0) return [];
  return finish.form === 'ink' ? inInk(mark, finish) : inColor(mark, finish);
}
