import type { Rect } from '../../grid/cell.ts';
import { growRect, rectRound } from '../../grid/rect.ts';
import type { Matrix } from '../matrix.ts';
import type { Surface } from './surface.ts';

/** A mitred corner may stand out from its line by a few times the line's width. */
const MITRE = 2;

/** An upright rectangle that holds all that a matrix takes into the given one. */
function rectBefore([a, b, c, d, e, f]: Matrix, { x, y, width, height }: Rect): Rect {
  const area = a * d - b * c;
  const corners = [x - e, x + width - e].flatMap((across) =>
    [y - f, y + height - f].map((down) => ({
      x: (d * across - c * down) / area,
      y: (a * down - b * across) / area,
    })),
  );
  return rectRound(corners);
}

/**
 * Passes on only the shapes that may show in a rectangle. Passes draw generously round what is
 * seen, and handing a point to a canvas costs far more than leaving it out.
 */
export function culling(surface: Surface, whole: Rect): Surface {
  let seen = whole;
  return {
    // A canvas has optional methods too.
    ...surface,
    fill: (path, color) => surface.fill(path.touching(seen), color),
    stroke: (path, pen) => surface.stroke(path.touching(growRect(seen, MITRE * pen.width)), pen),
    clip: (path, draw) => surface.clip(path.touching(seen), draw),
    glow: (...given) => surface.glow(...given),
    multiply: (...given) => surface.multiply(...given),
    text: (...given) => surface.text(...given),
    picture: (...given) => surface.picture(...given),
    group(settings, draw) {
      const outer = seen;
      if (settings.matrix) seen = rectBefore(settings.matrix, seen);
      surface.group(settings, draw);
      seen = outer;
    },
  };
}
