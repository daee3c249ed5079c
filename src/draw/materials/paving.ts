import type { Point, Rect } from '../../grid/cell.ts';
import { between } from '../../grid/vector.ts';
import { faded, mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import {
  addBlade,
  addCrack,
  addLoop,
  addRounded,
  inkPen,
  lit,
  mottle,
  SHADE,
  shifted,
  specks,
  SUNLIGHT,
} from './marks.ts';
import type { Material, Patch } from './material.ts';
import { roll, courses, diceAt, hash, noise, pick, scatter, type Dice } from './noise.ts';
import { alongBorder, bands, castShape } from './rims.ts';

/** The pixels per cell from which single stones are drawn, and from which they have relief. */
const SHOWS = { flagstones: 13, cobbles: 17, relief: 26 };
const COBBLE = 1 / 3;

function stoneTones(color: Color): Color[] {
  const [warm, cool] = [mixed(color, '#b8966a', 0.16), mixed(color, '#76838c', 0.16)];
  return [color, lit(color, 0.08), lit(color, -0.07), warm, cool];
}

/** Cuts each cell into one to four slabs, so that the joints help to count cells. */
function forEachSlab(patch: Patch, visit: (slab: Rect, dice: Dice) => void): void {
  courses(patch, 1, 1, (col, row) => {
    const dice = diceAt(col, row, 21);
    const cut = (slab: Rect, isUpright: boolean, chance: number): void => {
      if (dice() >= chance) return visit(slab, dice);
      const { x, y, width, height } = slab;
      const share = pick(dice, [0.4, 0.5, 0.6]);
      const parts = isUpright
        ? [{ width: width * share }, { x: x + width * share, width: width * (1 - share) }]
        : [{ height: height * share }, { y: y + height * share, height: height * (1 - share) }];
      for (const part of parts) cut({ ...slab, ...part }, !isUpright, chance > 0.7 ? 0.6 : 0);
    };
    cut({ x: col, y: row, width: 1, height: 1 }, (col + row) % 2 === 0, 0.88);
  });
}

/** Eight corners, clockwise from the bottom of the left side. */
function wornSlab({ x, y, width, height }: Rect, joint: number, dice: Dice): Point[] {
  const gap = () => joint * roll(dice, 0.55, 1.45);
  const chip = () => 0.014 + 0.075 * dice() ** 4;
  const [left, right, top, bottom] = [x, x + width, y, y + height];
  return [
    { x: left + gap(), y: bottom - joint - chip() },
    { x: left + gap(), y: top + joint + chip() },
    { x: left + joint + chip(), y: top + gap() },
    { x: right - joint - chip(), y: top + gap() },
    { x: right - gap(), y: top + joint + chip() },
    { x: right - gap(), y: bottom - joint - chip() },
    { x: right - joint - chip(), y: bottom - gap() },
    { x: left + joint + chip(), y: bottom - gap() },
  ];
}

function addBevel(path: Path, side: readonly Point[], depth: number): void {
  path.polygon([...side, ...shifted(side, depth).toReversed()]);
}

function slabCracks(patch: Patch): Path {
  const path = new Path();
  scatter(patch, { spacing: 1.5, reach: 0.6, share: 0.4 }, (x, y, dice) =>
    addCrack(path, x, y, 0.55, dice),
  );
  return path;
}

function paintFlagstones(patch: Patch): void {
  const { surface, color, scale, seen } = patch;
  if (scale >= SHOWS.flagstones) {
    const tones = stoneTones(color);
    const slabs = tones.map(() => new Path());
    const [lights, darks] = [new Path(), new Path()];
    const hasRelief = scale >= SHOWS.relief;
    forEachSlab(patch, (slab, dice) => {
      const path = pick(dice, slabs);
      const { x, y, width, height } = slab;
      if (!hasRelief) {
        path.rect({ x: x + 0.015, y: y + 0.015, width: width - 0.03, height: height - 0.03 });
        return;
      }
      const corners = wornSlab(slab, 0.015, dice);
      path.polygon(corners);
      addBevel(lights, corners.slice(0, 4), 0.025);
      addBevel(darks, corners.slice(4), -0.025);
    });
    surface.fill(new Path().rect(seen), lit(color, -0.48));
    slabs.forEach((path, at) => surface.fill(path, tones[at]!));
    surface.fill(lights, faded(SUNLIGHT, 0.2));
    surface.fill(darks, faded(SHADE, 0.12));
    if (hasRelief) surface.stroke(slabCracks(patch), { color: faded(SHADE, 0.4), width: 0.015 });
  }
  mottle(patch, SUNLIGHT, '#2c2a1c', 0.05);
  specks(patch, [faded(SHADE, 0.2)], { spacing: 0.34, share: 0.4, size: 0.014 });
}

function inkFlagstones(patch: Patch): void {
  if (patch.scale < SHOWS.flagstones) return;
  const slabs = new Path();
  forEachSlab(patch, (slab, dice) => addLoop(slabs, wornSlab(slab, 0.028, dice)));
  patch.surface.stroke(slabs, { ...inkPen(patch, 0.015, 0.55), cap: 'butt' });
  patch.surface.stroke(slabCracks(patch), inkPen(patch, 0.014, 0.6));
}

export const FLAGSTONES: Material = {
  edge: 'straight',
  color: {
    texture: paintFlagstones,
    edge: (patch) =>
      patch.surface.stroke(patch.rim, { color: lit(patch.color, -0.5), width: 0.035 }),
  },
  ink: { texture: inkFlagstones },
};

/** Cobbles lie in wandering courses, and share their corners with their neighbours. */
function forEachCobble(patch: Patch, visit: (corners: Point[], dice: Dice) => void): void {
  if (patch.scale < SHOWS.cobbles) return;
  const height = COBBLE * 0.8;
  courses(patch, COBBLE, height, (col, row) => {
    const joint = (at: number) => (at + (row & 1) / 2 + (hash(at, row, 31) - 0.5) * 0.55) * COBBLE;
    const dice = diceAt(col, row, 32);
    const corner = (x: number, line: number, inset: number): Point => ({
      x: x + roll(dice, -0.014, 0.014),
      y: line * height + inset + (noise(x * 1.6, line * 0.7, 33) - 0.5) * 0.16,
    });
    const [left, right] = [joint(col) + 0.014, joint(col + 1) - 0.014];
    const top = [corner(left, row, 0.012), corner(right, row, 0.012)];
    visit([...top, corner(right, row + 1, -0.012), corner(left, row + 1, -0.012)], dice);
  });
}

export const COBBLES: Material = {
  edge: 'frayed',
  color: {
    under: (patch) => bands(patch, faded(lit(patch.color, -0.45), 0.4), [0.09, 0.04]),
    texture(patch) {
      const { surface, color, scale, seen } = patch;
      const tones = [...stoneTones(color), lit(color, 0.17), lit(color, -0.14)];
      const cobbles = tones.map(() => new Path());
      const crowns = new Path();
      forEachCobble(patch, (corners, dice) => {
        const path = pick(dice, cobbles);
        if (scale < SHOWS.relief) return void path.polygon(corners);
        addRounded(path, corners, 0.85);
        const peak = between(corners[0]!, corners[2]!, 0.27);
        addRounded(
          crowns,
          corners.map((corner) => between(corner, peak, 0.36)),
        );
      });
      if (scale >= SHOWS.cobbles) surface.fill(new Path().rect(seen), lit(color, -0.45));
      cobbles.forEach((path, at) => surface.fill(path, tones[at]!));
      surface.fill(crowns, faded(SUNLIGHT, 0.13));
      mottle(patch, SUNLIGHT, '#25301a', 0.06);
    },
  },
  ink: {
    texture(patch) {
      const cobbles = new Path();
      forEachCobble(patch, (corners, dice) => {
        const { x, y } = corners[0]!;
        if (noise(x * 0.8, y * 0.8, 34) + dice() * 0.4 > 0.55) addRounded(cobbles, corners, 0.8);
      });
      patch.surface.stroke(cobbles, inkPen(patch, 0.016, 0.65));
    },
    edge: (patch) => patch.surface.stroke(patch.rim, inkPen(patch, 0.02, 0.7)),
  },
};

const LEDGE = 0.2;

/** The joints between the stones of the ledge. */
function ledgeJoints(patch: Patch): Path {
  const joints = new Path();
  alongBorder(patch, 0.5, (inward) => joints.polyline([inward(0), inward(LEDGE)]));
  return joints;
}

export const RAISED_FLOOR: Material = {
  edge: 'straight',
  color: {
    under(patch) {
      for (const drop of [0.08, 0.15, 0.22])
        patch.surface.fill(castShape(patch, drop), faded(SHADE, 0.15));
      bands(patch, faded(SHADE, 0.14), [0.08]);
    },
    texture(patch) {
      const { surface, rim, color } = patch;
      paintFlagstones(patch);
      surface.stroke(rim, { color: lit(color, -0.5), width: 2 * LEDGE + 0.05, cap: 'butt' });
      surface.stroke(rim, { color: lit(color, 0.25), width: 2 * LEDGE, cap: 'butt' });
      surface.stroke(ledgeJoints(patch), { color: lit(color, -0.4), width: 0.022, cap: 'butt' });
    },
    edge: ({ surface, rim, color }) =>
      surface.stroke(rim, { color: lit(color, -0.72), width: 0.045 }),
  },
  ink: {
    under(patch) {
      const hachures = new Path();
      alongBorder(patch, 0.125, (inward, dice) =>
        addBlade(hachures, inward(0), inward(-roll(dice, 0.17, 0.27)), 0.04),
      );
      patch.surface.fill(castShape(patch, 0.14), faded(patch.look.ink, 0.14));
      patch.surface.fill(hachures, patch.look.ink);
    },
    edge: (patch) => patch.surface.stroke(patch.rim, inkPen(patch, 0.055)),
  },
};
