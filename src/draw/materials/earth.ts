import { faded, mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import { addCrack, addDash, inkPen, lit, mottle, SHADE, specks, stones } from './marks.ts';
import type { Material, Patch } from './material.ts';
import { roll, noise, scatter } from './noise.ts';
import { bands, castShape, ripple } from './rims.ts';

const PEBBLE = '#a39c90';

/** Lets the ground colour thin out over whatever lies beside it. */
function feather(patch: Patch): void {
  bands(patch, faded(patch.color, 0.35), [0.13, 0.06]);
}

function grit(patch: Patch, spacing: number, share: number): void {
  const { color } = patch;
  const colors = [faded(lit(color, -0.5), 0.45), faded(lit(color, 0.5), 0.5)];
  specks(patch, colors, { spacing, share, size: 0.018 });
}

function stipple(patch: Patch, spacing: number, share: number): void {
  specks(patch, [faded(patch.look.ink, 0.75)], { spacing, share, size: 0.017 });
}

function dottedEdge(patch: Patch): void {
  patch.surface.stroke(ripple(patch, 0, 0.6), inkPen(patch, 0.022, 0.75));
}

/** Strokes that all lean as the wind or the current goes there. */
export function drifts(patch: Patch, spacing: number, length: number, width: number): Path {
  const path = new Path();
  scatter(patch, { spacing, reach: length, share: 0.7 }, (x, y, dice) => {
    const slope = noise(x / 4, y / 4, 5) - 0.7;
    const half = (length / 2) * roll(dice, 0.5, 1);
    const [from, to] = [-half, half].map((step) => ({ x: x + step, y: y + step * slope }));
    addDash(path, from!, to!, width, roll(dice, -0.06, 0.16));
  });
  return path;
}

function ridges(patch: Patch, path: Path, shadow: Color, crest: Color): void {
  patch.surface.fill(path.transformed([1, 0, 0, 1, 0.015, 0.04]), shadow);
  patch.surface.fill(path, crest);
}

function cracks(patch: Patch, spacing: number, share: number): Path {
  const path = new Path();
  scatter(patch, { spacing, reach: 0.9, share }, (x, y, dice) => {
    for (let arm = 0; arm < 3; arm++) addCrack(path, x, y, 0.85 - arm * 0.25, dice);
  });
  return path;
}

export const DIRT: Material = {
  edge: 'frayed',
  color: {
    under: feather,
    texture(patch) {
      mottle(patch, lit(patch.color, 0.45), lit(patch.color, -0.5), 0.12);
      grit(patch, 0.27, 0.6);
      stones(patch, mixed(PEBBLE, patch.color, 0.45), { spacing: 0.8, share: 0.4, size: 0.075 });
    },
  },
  ink: {
    texture(patch) {
      stipple(patch, 0.33, 0.55);
      stones(patch, PEBBLE, { spacing: 1.2, share: 0.35, size: 0.06 });
    },
    edge: dottedEdge,
  },
};

export const ROAD: Material = {
  edge: 'frayed',
  color: {
    under: feather,
    texture(patch) {
      const { surface, color } = patch;
      const verged = { ...patch, border: patch.ownBorder() };
      const worn = lit(color, -0.6);
      mottle(patch, lit(color, 0.5), lit(color, -0.35), 0.11);
      for (const width of [0.6, 0.36])
        surface.stroke(ripple(verged, 0, 1), { color: faded(worn, 0.08), width });
      surface.stroke(ripple(verged, 0.56, 0.8), { color: faded(worn, 0.09), width: 0.17 });
      surface.stroke(ripple(verged, 0.53, 0.5), { color: faded(worn, 0.16), width: 0.04 });
      grit(patch, 0.29, 0.6);
      stones(patch, mixed(PEBBLE, color, 0.3), { spacing: 0.62, share: 0.4, size: 0.07 });
    },
  },
  ink: {
    texture(patch) {
      const verged = { ...patch, border: patch.ownBorder() };
      patch.surface.stroke(ripple(verged, 0.5, 0.5), inkPen(patch, 0.02, 0.6));
      stipple(patch, 0.5, 0.3);
    },
    edge: dottedEdge,
  },
};

export const SAND: Material = {
  edge: 'frayed',
  color: {
    under: feather,
    texture(patch) {
      const { color } = patch;
      const shadow = mixed(color, '#8a5a2c', 0.7);
      mottle(patch, lit(color, 0.7), shadow, 0.09);
      ridges(patch, drifts(patch, 0.5, 1, 0.04), faded(shadow, 0.22), faded(lit(color, 0.5), 0.6));
      grit(patch, 0.25, 0.4);
    },
  },
  ink: {
    texture(patch) {
      stipple(patch, 0.24, 0.6);
      patch.surface.fill(drifts(patch, 1.3, 0.8, 0.018), faded(patch.look.ink, 0.6));
    },
    edge: dottedEdge,
  },
};

const SNOW_SHADOW = '#7f9cc4';

export const SNOW: Material = {
  edge: 'wavy',
  color: {
    under(patch) {
      patch.surface.fill(castShape(patch, 0.06), faded(SHADE, 0.16));
      feather(patch);
    },
    texture(patch) {
      mottle(patch, '#ffffff', mixed(patch.color, SNOW_SHADOW, 0.45), 0.2);
      ridges(patch, drifts(patch, 1.1, 1.5, 0.1), faded(SNOW_SHADOW, 0.25), '#ffffffd0');
      bands(patch, faded(SNOW_SHADOW, 0.13), [0.13, 0.05]);
      specks(patch, ['#ffffff', faded(SNOW_SHADOW, 0.5)], {
        spacing: 0.4,
        share: 0.4,
        size: 0.016,
      });
    },
  },
  ink: {
    texture: (patch) =>
      patch.surface.fill(drifts(patch, 1.1, 1.1, 0.022), faded(patch.look.ink, 0.5)),
    edge: (patch) => patch.surface.stroke(patch.rim, inkPen(patch, 0.02, 0.7)),
  },
};

export const BARE_ROCK: Material = {
  edge: 'jagged',
  color: {
    under: feather,
    texture(patch) {
      const { surface, color } = patch;
      mottle(patch, lit(color, 0.45), lit(color, -0.55), 0.13);
      const path = cracks(patch, 1.7, 0.6);
      const glint = { color: faded(lit(color, 0.6), 0.3), width: 0.022 };
      surface.stroke(path.transformed([1, 0, 0, 1, 0.018, 0.018]), glint);
      surface.stroke(path, { color: faded(lit(color, -0.7), 0.55), width: 0.022 });
      grit(patch, 0.31, 0.5);
      stones(patch, color, { spacing: 0.7, share: 0.35, size: 0.09 });
    },
  },
  ink: {
    texture(patch) {
      patch.surface.stroke(cracks(patch, 1.7, 0.6), inkPen(patch, 0.018, 0.8));
      stipple(patch, 0.45, 0.3);
    },
    edge: dottedEdge,
  },
};

/** Stones lie whole, so those at the border overhang it. */
function heap(patch: Patch): void {
  const stray = (x: number, y: number, salt: number) => (noise(x * 2.3, y * 2.3, salt) - 0.5) * 0.7;
  const isNear = (x: number, y: number) => patch.isInside(x + stray(x, y, 6), y + stray(x, y, 7));
  const onHeap = { ...patch, isNear };
  const { color } = patch;
  stones(onHeap, lit(color, 0.05), { spacing: 0.29, size: 0.1 });
  stones(onHeap, mixed(lit(color, 0.2), '#b79b78', 0.3), { spacing: 0.45, size: 0.21 });
  stones(onHeap, lit(color, 0.25), { spacing: 0.87, size: 0.38 });
}

export const RUBBLE: Material = {
  edge: 'frayed',
  color: {
    under: feather,
    texture(patch) {
      mottle(patch, lit(patch.color, 0.3), lit(patch.color, -0.6), 0.16);
      grit(patch, 0.21, 0.9);
    },
    standing: heap,
  },
  ink: { texture: (patch) => stipple(patch, 0.22, 0.7), standing: heap },
};
