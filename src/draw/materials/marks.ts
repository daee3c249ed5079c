import type { Point } from '../../grid/cell.ts';
import { between } from '../../grid/vector.ts';
import { faded, mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import type { Pen } from '../surfaces/surface.ts';
import type { Patch, Sheet } from './material.ts';
import { roll, pick, scatter, type Dice, type Spread } from './noise.ts';

export const SUNLIGHT = '#fff8dc';
export const SHADE = '#150f1c';

/** A colour in warm light, from 0 to 1, or in cool shade, from 0 to -1. */
export function lit(color: Color, amount: number): Color {
  return mixed(color, amount > 0 ? SUNLIGHT : SHADE, Math.abs(amount));
}

/** The look's ink, never so thin that it vanishes. */
export function inkPen({ look, scale }: Sheet, width: number, strength = 1): Pen {
  return { color: faded(look.ink, strength), width: Math.max(width, 0.55 / scale) };
}

/** The corners of an uneven round shape, clockwise. */
export function lump(
  x: number,
  y: number,
  radius: number,
  dice: Dice,
  { corners = 6, uneven = 0.3, squash = 1 } = {},
): Point[] {
  const start = dice() * 2 * Math.PI;
  const points: Point[] = [];
  for (let at = 0; at < corners; at++) {
    const angle = start + ((at + dice() * 0.6) / corners) * 2 * Math.PI;
    const reach = radius * (1 - uneven * dice());
    points.push({ x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach * squash });
  }
  return points;
}

export function shifted(points: readonly Point[], across: number, down = across): Point[] {
  return points.map(({ x, y }) => ({ x: x + across, y: y + down }));
}

/** Adds a polygon whose corners are rounded from the middle of one side to the next. */
export function addRounded(path: Path, points: readonly Point[], fullness = 0.7): void {
  const last = points.at(-1)!;
  let x = (last.x + points[0]!.x) / 2;
  let y = (last.y + points[0]!.y) / 2;
  path.moveTo(x, y);
  points.forEach((corner, at) => {
    const next = points[(at + 1) % points.length]!;
    const endX = (corner.x + next.x) / 2;
    const endY = (corner.y + next.y) / 2;
    path.bezierCurveTo(
      x + (corner.x - x) * fullness,
      y + (corner.y - y) * fullness,
      endX + (corner.x - endX) * fullness,
      endY + (corner.y - endY) * fullness,
      endX,
      endY,
    );
    x = endX;
    y = endY;
  });
}

/** Adds a polygon that ends where it began. Chromium is slow to stroke crowds of closed ones. */
export function addLoop(path: Path, points: readonly Point[]): void {
  path.polyline(points).lineTo(points[0]!.x, points[0]!.y);
}

/** Adds a stroke that swells in the middle and bends by `bow`, as a shape to fill. */
export function addDash(path: Path, from: Point, to: Point, width: number, bow = 0): void {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const swell = (width * 0.67) / Math.hypot(x, y);
  const side = (start: Point, end: Point, lift: number) =>
    path.bezierCurveTo(
      (2 * start.x + end.x) / 3 + y * lift,
      (2 * start.y + end.y) / 3 - x * lift,
      (start.x + 2 * end.x) / 3 + y * lift,
      (start.y + 2 * end.y) / 3 - x * lift,
      end.x,
      end.y,
    );
  path.moveTo(from.x, from.y);
  side(from, to, bow + swell);
  side(to, from, bow - swell).closePath();
}

/** Adds a thin wedge from a root to a tip: a blade of grass, or a hachure. */
export function addBlade(path: Path, root: Point, tip: Point, width: number): void {
  const half = width / 2 / Math.hypot(tip.x - root.x, tip.y - root.y);
  const [x, y] = [(tip.y - root.y) * half, (root.x - tip.x) * half];
  path
    .line(root.x + x, root.y + y, tip.x, tip.y)
    .lineTo(root.x - x, root.y - y)
    .closePath();
}

/** Adds a line that wanders away from a point. */
export function addCrack(path: Path, x: number, y: number, length: number, dice: Dice): void {
  const heading = dice() * 2 * Math.PI;
  path.moveTo(x, y);
  for (let step = 0; step < 4; step++) {
    const angle = heading + (step % 2 ? 1 : -1) * roll(dice, 0.1, 0.7);
    const stride = (length / 4) * roll(dice, 0.5, 1);
    path.lineTo((x += Math.cos(angle) * stride), (y += Math.sin(angle) * stride));
  }
}

/** The fewest pixels between washes that are worth drawing. */
const MIN_WASH = 24;

/** Overlapping washes of a light and a dark colour, in three sizes, as a wet brush leaves them. */
export function mottle(patch: Patch, light: Color, dark: Color, strength: number): void {
  for (const [spacing, corners, share] of [
    [3.1, 26, 1],
    [1.37, 16, 0.9],
    [0.59, 9, 0.55],
  ] as const) {
    if (spacing * patch.scale < MIN_WASH) return;
    const washes = [new Path(), new Path()];
    const reach = spacing * 0.85;
    scatter(patch, { spacing, reach, share }, (x, y, dice) => {
      const wash = pick(dice, washes);
      const rim = blot(x, y, reach * roll(dice, 0.5, 1), corners, dice);
      if (spacing * patch.scale > 2 * MIN_WASH) addRounded(wash, rim);
      else wash.polygon(rim);
    });
    patch.surface.fill(washes[0]!, faded(light, strength));
    patch.surface.fill(washes[1]!, faded(dark, strength));
  }
}

/** A lobed shape with a ragged rim. */
function blot(x: number, y: number, radius: number, corners: number, dice: Dice): Point[] {
  const [long, lobes] = [dice() * 7, dice() * 7];
  const points: Point[] = [];
  for (let at = 0; at < corners; at++) {
    const angle = ((at + dice() * 0.7) / corners) * 2 * Math.PI;
    const swell = 0.15 * Math.sin(2 * angle + long) + 0.11 * Math.sin(3 * angle + lobes);
    const reach = radius * (0.55 + swell + 0.19 * dice());
    points.push({ x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach });
  }
  return points;
}

/** Small dots of these colours. */
export function specks(
  patch: Patch,
  colors: readonly Color[],
  { size, ...spread }: Omit<Spread, 'reach'> & { readonly size: number },
): void {
  if (size * patch.scale < 0.4) return;
  const paths = colors.map(() => new Path());
  scatter(patch, { ...spread, reach: size * 2 }, (x, y, dice) => {
    const radius = size * roll(dice, 0.6, 1.4);
    pick(dice, paths).polygon(lump(x, y, radius, dice, { corners: 5, uneven: 0.2 }));
  });
  paths.forEach((path, at) => patch.surface.fill(path, colors[at]!));
}

/** Loose stones, each with its shadow and a lit face; in ink, outlines that are heavier below. */
export function stones(
  patch: Patch,
  color: Color,
  { size, ...spread }: Omit<Spread, 'reach'> & { readonly size: number },
): void {
  const { surface, look } = patch;
  if (size * patch.scale < 1.5) return;
  const [shadows, bodies, faces] = [new Path(), new Path(), new Path()];
  scatter(patch, { ...spread, reach: size * 1.5 + 0.03 }, (x, y, dice) => {
    const radius = size * roll(dice, 0.45, 1);
    const corners = lump(x, y, radius, dice, { squash: roll(dice, 0.7, 1) });
    shadows.polygon(shifted(corners, radius * (look.form === 'ink' ? 0.16 : 0.3)));
    addLoop(bodies, corners);
    const peak = { x: x - radius * 0.4, y: y - radius * 0.45 };
    faces.polygon(corners.map((corner) => between(corner, peak, 0.32)));
  });
  if (look.form === 'ink') {
    surface.fill(shadows, look.ink);
    surface.stroke(bodies, inkPen(patch, 0.04));
    surface.fill(bodies, look.floor);
    return;
  }
  surface.fill(shadows, faded(SHADE, 0.28));
  if (size > 0.12) surface.stroke(bodies, { color: lit(color, -0.65), width: 0.03 });
  surface.fill(bodies, lit(color, -0.2));
  surface.fill(faces, lit(color, 0.12));
}
