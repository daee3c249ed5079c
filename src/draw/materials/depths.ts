import type { Point } from '../../grid/cell.ts';
import { growRect } from '../../grid/rect.ts';
import { between } from '../../grid/vector.ts';
import { colorChannels, faded, mixed } from '../../model/color.ts';
import { Path } from '../path.ts';
import { drifts } from './earth.ts';
import { addBlade, addRounded, inkPen, lit, mottle, SHADE, specks } from './marks.ts';
import type { Material, Patch } from './material.ts';
import { courses, hash, noise, roll } from './noise.ts';
import { alongBorder, bands, ripple } from './rims.ts';

const CRUST = '#38201c';
const WHITE_HOT = '#ffd95a';
const CLIFF = '#857868';

const PLATE = 0.62;

/** Plates of cooled rock that fit together, and melt away to nothing where the flow is hottest. */
function crust(patch: Patch): Path {
  const path = new Path();
  if (patch.scale < 16) return path;
  const corner = (col: number, row: number): Point => ({
    x: (col / 2 + (hash(col, row, 81) - 0.5) * 0.42) * PLATE,
    y: (row + ((col + row) & 1 ? 0.15 : -0.15) + (hash(col, row, 82) - 0.5) * 0.5) * PLATE,
  });
  courses({ ...patch, seen: growRect(patch.seen, PLATE) }, PLATE, PLATE, (col, row) => {
    const left = 2 * col + (row & 1 ? 0 : 1);
    const corners = [0, 1, 2].map((step) => corner(left + step, row));
    corners.push(...[2, 1, 0].map((step) => corner(left + step, row + 1)));
    const middle = between(corners[1]!, corners[4]!);
    const heat = noise(middle.x / 1.4, middle.y / 1.4, 83) + hash(col, row, 84) * 0.2;
    if (heat > 0.76) return;
    addRounded(
      path,
      corners.map((point) => between(point, middle, 0.09 + 1.3 * heat ** 3)),
      1.05,
    );
  });
  return path;
}

export const LAVA: Material = {
  edge: 'wavy',
  hidesGrid: true,
  color: {
    under(patch) {
      bands(patch, faded(patch.color, 0.1), [0.55, 0.4, 0.27]);
      bands(patch, faded(CRUST, 0.55), [0.15]);
    },
    texture(patch) {
      const { surface, color } = patch;
      const ember = mixed(color, '#a01808', 0.7);
      mottle(patch, WHITE_HOT, mixed(color, '#c22a08', 0.6), 0.26);
      surface.fill(drifts(patch, 0.4, 0.9, 0.05), faded(WHITE_HOT, 0.6));
      specks(patch, ['#fff3b8'], { spacing: 0.45, share: 0.4, size: 0.028 });
      const rafts = crust(patch);
      surface.fill(rafts, CRUST);
      surface.stroke(rafts, { color: faded(ember, 0.6), width: 0.06 });
      bands(patch, faded(ember, 0.35), [0.3, 0.19, 0.12]);
    },
    edge: (patch) => patch.surface.stroke(patch.rim, { color: CRUST, width: 0.12 }),
  },
  ink: {
    texture(patch) {
      const { surface, look, color } = patch;
      const rafts = crust(patch);
      surface.fill(drifts(patch, 0.55, 0.8, 0.022), faded(look.ink, 0.6));
      surface.fill(rafts, mixed(color, look.ink, 0.4));
      surface.stroke(rafts, inkPen(patch, 0.025));
    },
    edge(patch) {
      patch.surface.stroke(ripple(patch, 0.12, 0.7), inkPen(patch, 0.02));
      patch.surface.stroke(patch.rim, inkPen(patch, 0.075));
    },
  },
};

/** Lines that fall from the brink, up to `depth` long. */
function fallLines(patch: Patch, spacing: number, depth: number, width: number): Path {
  const path = new Path();
  alongBorder(patch, spacing, (inward, dice) =>
    addBlade(path, inward(-0.02), inward(depth * roll(dice, 0.4, 1)), width),
  );
  return path;
}

export const CHASM: Material = {
  edge: 'jagged',
  hidesGrid: true,
  color: {
    under: (patch) => bands(patch, faded(SHADE, 0.1), [0.2, 0.1]),
    texture(patch) {
      const { surface, color } = patch;
      for (const [depth, light] of [
        [0.8, 0.12],
        [0.58, 0.28],
        [0.38, 0.52],
        [0.19, 0.85],
      ] as const) {
        const face = mixed(color, CLIFF, light);
        bands(patch, face, [depth * 0.72]);
        surface.fill(fallLines(patch, 0.14 + depth * 0.2, depth * 1.2, 0.45), face);
      }
      surface.fill(fallLines(patch, 0.2, 0.75, 0.045), faded(color, 0.6));
    },
    edge(patch) {
      patch.surface.stroke(ripple(patch, -0.045, 0.7), {
        color: faded(lit(CLIFF, 0.6), 0.5),
        width: 0.035,
      });
      patch.surface.stroke(patch.rim, { color: lit(CLIFF, -0.8), width: 0.045 });
    },
  },
  ink: {
    texture(patch) {
      const { surface, look, seen } = patch;
      // A look with pale ink still has a dark pit.
      const dark = colorChannels(look.ink)[1] < colorChannels(look.floor)[1] ? look.ink : '#000000';
      const tone = (share: number) => mixed(look.floor, dark, share);
      surface.fill(new Path().rect(seen), tone(0.88));
      bands(patch, tone(0.55), [0.4]);
      surface.fill(fallLines(patch, 0.2, 0.8, 0.34), tone(0.55));
      bands(patch, tone(0.14), [0.17]);
      surface.fill(fallLines(patch, 0.17, 0.5, 0.3), tone(0.14));
      surface.fill(fallLines(patch, 0.1, 0.6, 0.032), look.ink);
    },
    edge: (patch) => patch.surface.stroke(patch.rim, inkPen(patch, 0.065)),
  },
};
