import { faded, mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import { addTuft } from './grass.ts';
import { addBlade, addDash, addRounded, inkPen, lit, lump, mottle, specks } from './marks.ts';
import type { Form, Material, Patch } from './material.ts';
import { roll, scatter } from './noise.ts';
import { bands, ripple } from './rims.ts';
import { wavelets } from './water.ts';

/** The colour of the lines of a terrain: the look's ink, or a dark shade of the ground. */
export function lineOf({ look, color }: Patch): Color {
  return look.form === 'ink' ? look.ink : mixed(color, '#261c12', 0.78);
}

/** Land whose colour melts into its neighbour's, with the same things standing on it in any look. */
export function country(standing: NonNullable<Form['standing']>): Material {
  return {
    edge: 'wavy',
    color: {
      under: (patch) => bands(patch, faded(patch.color, 0.28), [0.22, 0.14, 0.07]),
      texture: (patch) =>
        mottle(patch, lit(patch.color, 0.6), mixed(patch.color, '#3a4a22', 0.5), 0.08),
      standing,
    },
    ink: { standing },
  };
}

export const PLAINS = country((patch) => {
  const tufts = new Path();
  scatter(patch, { spacing: 0.42, reach: 0.15, share: 0.5 }, (x, y, dice) => {
    if (patch.hasRoom(x, y)) addTuft(tufts, x, y, roll(dice, 0.07, 0.1), dice);
  });
  patch.surface.fill(tufts, faded(lineOf(patch), 0.5));
});

export const SWAMP = country((patch) => {
  const { surface, look } = patch;
  const [pools, levels, reeds] = [new Path(), new Path(), new Path()];
  scatter(patch, { spacing: 0.44, reach: 0.35 }, (x, y, dice) => {
    if (!patch.hasRoom(x, y)) return;
    if (dice() < 0.55) addRounded(pools, lump(x + 0.04, y + 0.04, 0.27, dice, { squash: 0.4 }));
    addDash(levels, { x: x - 0.15, y: y + 0.02 }, { x: x + 0.15, y: y + 0.02 }, 0.016);
    addDash(levels, { x: x - 0.04, y: y + 0.065 }, { x: x + 0.13, y: y + 0.065 }, 0.013);
    addTuft(reeds, x, y, 0.13, dice);
    if (dice() < 0.5) return;
    addBlade(reeds, { x, y }, { x: x + 0.02, y: y - 0.25 }, 0.018);
    reeds.ellipse(x + 0.015, y - 0.18, 0.014, 0.036);
  });
  if (look.form === 'color') surface.fill(pools, '#7fb0adcc');
  surface.fill(levels, faded(lineOf(patch), 0.7));
  surface.fill(reeds, faded(lineOf(patch), 0.9));
});

export const DESERT = country((patch) => {
  const { surface, look, color } = patch;
  const [crests, lees] = [new Path(), new Path()];
  scatter(patch, { spacing: 0.52, reach: 0.4 }, (x, y, dice) => {
    if (!patch.hasRoom(x, y)) return;
    const half = roll(dice, 0.18, 0.3);
    const [peak, top] = [x + half * 0.15, y - half * 0.42];
    const lee = (path: Path) =>
      path.bezierCurveTo(peak + half * 0.25, top + half * 0.12, x + half * 0.6, y, x + half, y);
    lee(
      crests
        .moveTo(x - half, y)
        .bezierCurveTo(x - half * 0.5, y - half * 0.05, x - half * 0.2, top, peak, top),
    );
    lee(lees.moveTo(peak, top))
      .lineTo(x - half * 0.1, y + half * 0.12)
      .bezierCurveTo(
        peak + half * 0.2,
        y - half * 0.1,
        peak - half * 0.15,
        y - half * 0.2,
        peak,
        top,
      )
      .closePath();
  });
  surface.fill(lees, look.form === 'ink' ? faded(look.ink, 0.16) : mixed(color, '#a8642a', 0.4));
  surface.stroke(crests, { color: faded(lineOf(patch), 0.7), width: 0.016 });
  specks({ ...patch, isNear: patch.hasRoom }, [faded(lineOf(patch), 0.4)], {
    spacing: 0.2,
    share: 0.4,
    size: 0.008,
  });
});

const SURF = '#e9f5ee';

export const SEA: Material = {
  edge: 'rugged',
  color: {
    under: (patch) => bands(patch, '#f1e3b566', [0.15, 0.08]),
    texture(patch) {
      const { surface, color } = patch;
      mottle(patch, lit(color, 0.3), mixed(color, '#12365c', 0.6), 0.06);
      bands(patch, faded(mixed(color, '#b4e0d8', 0.9), 0.19), [0.95, 0.62, 0.38, 0.2, 0.09]);
      surface.stroke(ripple(patch, 0.1, 0.8), { color: faded(SURF, 0.65), width: 0.016 });
      surface.fill(wavelets(patch, 1.15, 0.55, 0.17), faded(SURF, 0.55));
    },
    edge: (patch) => patch.surface.stroke(patch.rim, { color: '#2f4a50', width: 0.03 }),
  },
  ink: {
    texture(patch) {
      const { surface, look, color, softRim } = patch;
      for (const [depth, strength] of [
        [0.34, 0.2],
        [0.2, 0.38],
        [0.09, 0.6],
      ] as const) {
        surface.stroke(softRim(), {
          color: mixed(color, look.ink, strength),
          width: 2 * depth + 0.028,
        });
        surface.stroke(softRim(), { color, width: 2 * depth });
      }
      surface.fill(wavelets(patch, 1.15, 0.55, 0.17), faded(look.ink, 0.6));
    },
    edge: (patch) => patch.surface.stroke(patch.rim, inkPen(patch, 0.04)),
  },
};
