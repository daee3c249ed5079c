import { faded } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import { inkPen, lit, mottle, SHADE, SUNLIGHT } from './marks.ts';
import type { Material, Patch } from './material.ts';
import { courses } from './noise.ts';
import { alongBorder, castShape } from './rims.ts';

const GOLD = '#d9b25f';
const MOTIF = 0.5;

function addDiamond(path: Path, x: number, y: number, radius: number): void {
  path
    .line(x, y - radius, x + radius, y)
    .lineTo(x, y + radius)
    .lineTo(x - radius, y)
    .lineTo(x, y - radius);
}

/** Open diamonds, with a dot in each and between them. */
function weave(patch: Patch): { lattice: Path; dots: Path } {
  const [lattice, dots] = [new Path(), new Path()];
  if (patch.scale < 14) return { lattice, dots };
  courses(patch, MOTIF, MOTIF, (col, row) => {
    const isLarge = (col + row) % 2 === 0;
    if (isLarge) addDiamond(lattice, col * MOTIF, row * MOTIF, 0.3);
    addDiamond(dots, col * MOTIF, row * MOTIF, isLarge ? 0.1 : 0.05);
  });
  return { lattice, dots };
}

/** Stripes along the border, from the innermost, with a row of studs. */
function hem(patch: Patch, line: Color, ground: Color, weight: number): void {
  const { surface, rim, color } = patch;
  const stripes = [
    [0.3, line],
    [0.3 - weight, ground],
    [0.08 + weight, line],
    [0.08, color],
  ] as const;
  for (const [depth, stripe] of stripes) {
    surface.stroke(rim, { color: stripe, width: 2 * depth, cap: 'butt' });
  }
  const studs = new Path();
  alongBorder(patch, 1 / 3, (inward) => {
    const { x, y } = inward(0.19);
    addDiamond(studs, x, y, 0.05);
  });
  surface.fill(studs, line);
}

export const CARPET: Material = {
  edge: 'straight',
  color: {
    under: (patch) => patch.surface.fill(castShape(patch, 0.035), faded(SHADE, 0.3)),
    texture(patch) {
      const { surface, color } = patch;
      const { lattice, dots } = weave(patch);
      surface.fill(lattice, lit(color, -0.2));
      surface.fill(dots, faded(GOLD, 0.5));
      hem(patch, GOLD, lit(color, -0.45), 0.03);
      mottle(patch, SUNLIGHT, SHADE, 0.035);
    },
    edge: ({ surface, rim, color }) =>
      surface.stroke(rim, { color: lit(color, -0.6), width: 0.025 }),
  },
  ink: {
    texture(patch) {
      const { surface, look, color } = patch;
      const { lattice, dots } = weave(patch);
      surface.stroke(lattice, inkPen(patch, 0.014, 0.4));
      surface.fill(dots, faded(look.ink, 0.35));
      hem(patch, look.ink, color, 0.016);
    },
    edge: (patch) => patch.surface.stroke(patch.rim, inkPen(patch, 0.03)),
  },
};
