import { faded, mixed } from '../../model/color.ts';
import { Path } from '../path.ts';
import { addDash, addRounded, inkPen, lit, lump, mottle, SHADE } from './marks.ts';
import type { Material, Patch } from './material.ts';
import { roll, scatter } from './noise.ts';
import { bands, ripple } from './rims.ts';

const FOAM = '#f2fbf7';

/** Short crests, in ones and twos. */
export function wavelets(patch: Patch, spacing: number, share: number, length: number): Path {
  const path = new Path();
  scatter(patch, { spacing, reach: length * 2, share }, (x, y, dice) => {
    const step = length * roll(dice, 0.6, 1);
    const at = (steps: number, drop = 0) => ({ x: x + steps * step, y: y + drop * step });
    addDash(path, at(-1), at(0.04), step * 0.1, -0.22);
    addDash(path, at(-0.04), at(1), step * 0.1, -0.22);
    if (dice() < 0.5) addDash(path, at(-0.3, 0.5), at(0.7, 0.5), step * 0.08, -0.2);
  });
  return path;
}

/** The net of light that ripples throw on the bottom. */
function caustics(patch: Patch): Path {
  const path = new Path();
  scatter(patch, { spacing: 0.56, reach: 0.5, share: 0.8 }, (x, y, dice) =>
    addRounded(path, lump(x, y, roll(dice, 0.25, 0.48), dice, { corners: 5, squash: 0.7 })),
  );
  return path;
}

export const SHALLOW_WATER: Material = {
  edge: 'wavy',
  hidesGrid: true,
  color: {
    under: (patch) => bands(patch, '#2e23142b', [0.17, 0.09]),
    texture(patch) {
      const { surface, color } = patch;
      mottle(patch, mixed(color, '#bdf0dc', 0.7), mixed(color, '#174d7a', 0.7), 0.1);
      surface.fill(caustics(patch), faded(FOAM, 0.07));
      bands(patch, faded(mixed(color, '#dff0cf', 0.75), 0.2), [0.46, 0.3, 0.16]);
      surface.fill(wavelets(patch, 1.25, 0.5, 0.24), faded(FOAM, 0.55));
    },
    edge(patch) {
      const { surface, rim, color } = patch;
      surface.stroke(ripple(patch, 0.05, 0.8), { color: faded(FOAM, 0.8), width: 0.05 });
      surface.stroke(ripple(patch, 0.2, 0.5), { color: faded(FOAM, 0.5), width: 0.026 });
      surface.stroke(rim, { color: faded(lit(color, -0.7), 0.8), width: 0.03 });
    },
  },
  ink: {
    texture: (patch) =>
      patch.surface.fill(wavelets(patch, 1.3, 0.75, 0.28), faded(patch.look.ink, 0.75)),
    edge(patch) {
      const { surface, rim } = patch;
      surface.stroke(ripple(patch, 0.15, 0.7), inkPen(patch, 0.024, 0.9));
      surface.stroke(ripple(patch, 0.3, 0.42), inkPen(patch, 0.018, 0.7));
      surface.stroke(rim, inkPen(patch, 0.05));
    },
  },
};

/** Drawn inside shallow water, which gives it its shore. */
export const DEEP_WATER: Material = {
  edge: 'wavy',
  hidesGrid: true,
  color: {
    under: (patch) => bands(patch, faded(patch.color, 0.25), [0.5, 0.34, 0.2, 0.09]),
    texture(patch) {
      const { surface, color } = patch;
      mottle(patch, lit(color, 0.25), mixed(color, SHADE, 0.6), 0.09);
      surface.fill(wavelets(patch, 1.05, 0.6, 0.3), faded(mixed(color, FOAM, 0.6), 0.55));
    },
  },
  ink: {
    texture: (patch) =>
      patch.surface.fill(wavelets(patch, 0.85, 1, 0.3), faded(patch.look.ink, 0.8)),
  },
};
