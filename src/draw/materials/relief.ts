import type { Point } from '../../grid/cell.ts';
import { between } from '../../grid/vector.ts';
import { faded, mixed } from '../../model/color.ts';
import { Path } from '../path.ts';
import { country, lineOf } from './country.ts';
import { addBlade, lit, SHADE } from './marks.ts';
import type { Patch } from './material.ts';
import { diceAt, noise, roll, type Dice } from './noise.ts';

/** The pixels per cell below which nothing stands on the land, and below which it is only sketched. */
const MIN_SCALE = 11;
const FINE_SCALE = 21;

interface Stand extends Point {
  readonly dice: Dice;
}

/** Staggered rows of places, from the back. One row is drawn at a time, and hides the one behind. */
function rowsOf(patch: Patch, across: number, down: number, reach: number): Stand[][] {
  const { seen, scale } = patch;
  const rows: Stand[][] = [];
  if (scale < MIN_SCALE) return rows;
  for (
    let row = Math.floor((seen.y - reach) / down);
    row * down < seen.y + seen.height + reach;
    row++
  ) {
    const stands: Stand[] = [];
    for (
      let col = Math.floor((seen.x - reach) / across) - 1;
      col * across < seen.x + seen.width + reach;
      col++
    ) {
      const dice = diceAt(col, row, 71);
      const x = (col + (row & 1) / 2 + roll(dice, -0.2, 0.2)) * across;
      const y = (row + roll(dice, -0.25, 0.25)) * down;
      if (patch.hasRoom(x, y)) stands.push({ x, y, dice });
    }
    if (stands.length > 0) rows.push(stands);
  }
  return rows;
}

/** A tree's dark outline, its crown within that, and the side of the crown that is in the sun. */
interface Foliage {
  readonly outlines: Path;
  readonly crowns: Path;
  readonly lights: Path;
}

const OUTLINE = 0.015;

function addBroadleaf({ outlines, crowns, lights }: Foliage, { x, y, dice }: Stand): void {
  const size = roll(dice, 0.095, 0.12);
  for (const [across, down, radius] of [
    [-0.5, -0.2, 0.66],
    [0.5, -0.2, 0.66],
    [roll(dice, -0.15, 0.15), -0.8, 0.76],
  ] as const) {
    outlines.ellipse(x + across * size, y + down * size, radius * size + OUTLINE);
    crowns.ellipse(x + across * size, y + down * size, radius * size);
    if (across < 0.3)
      lights.ellipse(x + (across - 0.08) * size, y + (down - 0.1) * size, radius * size * 0.8);
  }
}

/** The right side of a conifer from its tip down, in widths. */
const BOUGHS = [
  [0, -2.4],
  [0.5, -1.4],
  [0.28, -1.4],
  [0.78, -0.5],
  [0.48, -0.5],
  [1, 0.4],
] as const;

function addConifer({ outlines, crowns, lights }: Foliage, { x, y, dice }: Stand): void {
  const size = roll(dice, 0.09, 0.115);
  const side = (way: number, pad: number) =>
    BOUGHS.map(([out, down]) => ({
      x: x + way * (out * size + (out > 0 ? 1.7 * pad : 0)),
      y: y + down * size + (out > 0 ? 0.8 * pad : -2.4 * pad),
    }));
  outlines.polygon([...side(1, OUTLINE), ...side(-1, OUTLINE).toReversed()]);
  crowns.polygon([...side(1, 0), ...side(-1, 0).toReversed()]);
  lights.polygon([{ x: x + size * 0.1, y: y + size * 0.3 }, ...side(-1, 0).toReversed()]);
}

/** From afar a wood is a stipple of dark treetops. */
function paintFarForest(patch: Patch): void {
  const tops = new Path();
  for (const { x, y } of rowsOf(patch, 0.46, 0.36, 0.35).flat()) {
    addBlade(tops, { x, y: y + 0.12 }, { x, y: y - 0.24 }, 0.3);
  }
  patch.surface.fill(tops, faded(lineOf(patch), 0.55));
}

export const FOREST = country((patch) => {
  const { surface, look, color, scale } = patch;
  if (scale < FINE_SCALE) return paintFarForest(patch);
  const isInk = look.form === 'ink';
  const line = lineOf(patch);
  const greens = ['#93b04e', '#3f7a58'].map((leaf) => ({
    crown: isInk ? mixed(color, look.ink, 0.18) : lit(mixed(color, leaf, 0.6), -0.25),
    light: isInk ? look.floor : lit(mixed(color, leaf, 0.6), 0.06),
  }));
  for (const row of rowsOf(patch, 0.29, 0.21, 0.35)) {
    const [shadows, outlines] = [new Path(), new Path()];
    const kinds = greens.map((green) => ({
      ...green,
      outlines,
      crowns: new Path(),
      lights: new Path(),
    }));
    for (const stand of row) {
      const { x, y, dice } = stand;
      if (dice() < 0.08) continue;
      const isConifer = noise(x / 2.3, y / 2.3, 72) + dice() * 0.25 > 0.72;
      (isConifer ? addConifer : addBroadleaf)(kinds[Number(isConifer)]!, stand);
      outlines.rect({ x: x - 0.013, y, width: 0.026, height: 0.11 });
      shadows.ellipse(x + 0.04, y + 0.1, 0.11, 0.035);
    }
    if (!isInk && scale >= 2 * FINE_SCALE) surface.fill(shadows, faded(SHADE, 0.16));
    surface.fill(outlines, line);
    for (const { crown, light, crowns, lights } of kinds) {
      surface.fill(crowns, crown);
      surface.fill(lights, light);
    }
  }
});

export const HILLS = country((patch) => {
  const { surface, look, color } = patch;
  const isInk = look.form === 'ink';
  for (const row of rowsOf(patch, 0.66, 0.36, 0.5)) {
    const [mounds, lees, hachures] = [new Path(), new Path(), new Path()];
    for (const { x, y, dice } of row) {
      const [half, foot] = [roll(dice, 0.24, 0.35), y + 0.1];
      const [peak, top] = [x + roll(dice, -0.05, 0.04), foot - half * roll(dice, 0.62, 0.85)];
      const fall = (path: Path) =>
        path.bezierCurveTo(
          peak + half * 0.45,
          top,
          x + half * 0.6,
          foot - half * 0.2,
          x + half,
          foot,
        );
      fall(
        mounds
          .moveTo(x - half, foot)
          .bezierCurveTo(x - half * 0.6, foot - half * 0.2, peak - half * 0.45, top, peak, top),
      );
      fall(lees.moveTo(peak, top))
        .lineTo(x + half * 0.05, foot + 0.025)
        .bezierCurveTo(
          x + half * 0.4,
          foot - half * 0.2,
          peak + half * 0.3,
          top + half * 0.2,
          peak,
          top,
        )
        .closePath();
      for (const share of [0.3, 0.48, 0.66]) {
        const root = { x: peak + half * share, y: top + (foot - top) * (share * 1.15 - 0.12) };
        addBlade(hachures, root, { x: root.x - 0.04, y: root.y + 0.08 }, 0.016);
      }
    }
    surface.fill(mounds, isInk ? color : lit(color, 0.2));
    surface.fill(lees, isInk ? faded(look.ink, 0.13) : mixed(color, '#5a5a2a', 0.4));
    surface.fill(hachures, faded(lineOf(patch), 0.7));
    surface.stroke(mounds, { color: lineOf(patch), width: 0.02 });
  }
});

/** A broken line from a summit to a foot. */
function slope(summit: Point, foot: Point, stray: number, dice: Dice): Point[] {
  const steps = [0.24, 0.42, 0.7].map((share, at) => {
    const { x, y } = between(summit, foot, share);
    return { x: x + (at % 2 ? 1 : -1) * stray * roll(dice, 0.3, 1), y };
  });
  return [summit, ...steps, foot];
}

export const MOUNTAINS = country((patch) => {
  const { surface, look, color } = patch;
  const isInk = look.form === 'ink';
  const [line, sunny] = [lineOf(patch), isInk ? look.floor : lit(color, 0.32)];
  for (const row of rowsOf(patch, 0.74, 0.42, 0.8)) {
    for (const { x, y, dice } of row) {
      const isDeep =
        patch.isInside(x - 0.6, y) && patch.isInside(x + 0.6, y) && patch.isInside(x, y - 0.6);
      const height = isDeep ? roll(dice, 0.58, 0.88) : roll(dice, 0.4, 0.58);
      const [half, foot] = [height * roll(dice, 0.56, 0.68), y + 0.2];
      const summit = { x: x + roll(dice, -0.05, 0.05), y: foot - height };
      const left = slope(summit, { x: x - half, y: foot }, 0.04, dice);
      const right = slope(summit, { x: x + half, y: foot }, -0.04, dice);
      const ridge = slope(summit, { x: x + half * 0.12, y: foot + 0.06 }, 0.075, dice);
      const skyline = [...left.toReversed(), ...right.slice(1)];
      surface.fill(new Path().polygon([...skyline, ridge.at(-1)!]), sunny);
      if (!isInk && height > 0.62) {
        const notch = { x: (left[2]!.x + ridge[2]!.x) / 2, y: left[1]!.y + 0.02 };
        const lee = { x: (right[2]!.x + ridge[2]!.x) / 2, y: notch.y };
        const cap = [...right.slice(0, 3), lee, ridge[2]!, notch, left[2]!, left[1]!];
        surface.fill(new Path().polygon(cap), '#fbfbf6');
      }
      const shade = new Path().polygon([...right, ...ridge.toReversed()]);
      surface.fill(shade, isInk ? faded(look.ink, 0.2) : '#2f2c4a66');
      surface.stroke(new Path().polyline(skyline), { color: line, width: 0.026 });
      if (patch.scale < FINE_SCALE) continue;
      const gullies = new Path();
      for (const root of ridge.slice(1, -1))
        addBlade(gullies, root, { x: root.x + half * 0.3, y: root.y + height * 0.22 }, 0.02);
      for (const root of left.slice(2, -1))
        addBlade(gullies, root, { x: root.x + 0.02, y: root.y + height * 0.2 }, 0.018);
      surface.fill(gullies, faded(line, 0.7));
      surface.stroke(new Path().polyline(ridge.slice(0, -1)), {
        color: line,
        width: 0.014,
      });
    }
  }
});
