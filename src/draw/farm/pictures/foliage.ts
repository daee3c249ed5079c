import type { Color } from '../../../model/values.ts';
import { diceAt, roll } from '../../materials/noise.ts';
import type { Art } from '../art.ts';
import { circle, leaf, oval, steps } from '../icon-shapes.ts';
import { art, darker, flat, lighter, line, merged } from './parts.ts';

export interface Crown {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  /** Crowns of one size differ by this. */
  readonly seed: number;
}

/** An oval with a rim of round clumps. */
export function cloud({ x, y, across, down, seed }: Crown, lobes: number): string {
  const dice = diceAt(seed, lobes, 7);
  const size = Math.min(across, down) * 0.36;
  const rim = steps(dice(), lobes, 1).map((at) => {
    const angle = (at / lobes) * 2 * Math.PI;
    const [right, lower] = [Math.cos(angle) * (across - size), Math.sin(angle) * (down - size)];
    return circle(x + right, y + lower, size * roll(dice, 0.85, 1.2));
  });
  return oval(x, y, across - size, down - size) + rim.join('');
}

/** A mass of leaves in three tones. */
export function foliage(crown: Crown, color: Color): Art {
  const { x, y, across, down, seed } = crown;
  const inner = (right: number, lower: number, share: number) => ({
    x: x + right * across,
    y: y + lower * down,
    across: across * share,
    down: down * share * 0.92,
    seed: seed + share * 100,
  });
  const dice = diceAt(seed, 0, 8);
  const tufts = steps(0, across / 2.5, 1).map(() => {
    const [right, lower] = [roll(dice, -0.6, 0.5), roll(dice, -0.35, 0.5)];
    return `M${x + right * across} ${y + lower * down}q1.8 2.4 3.8 0`;
  });
  return art(
    merged(cloud(crown, 11), darker(color, 0.27), 0.8),
    flat(cloud(inner(-0.06, -0.15, 0.85), 10), color),
    flat(cloud(inner(-0.24, -0.42, 0.47), 7), lighter(color, 0.22)),
    line(tufts.join(''), darker(color, 0.24), 0.9),
  );
}

/** Leaves that fan out from a root, over so many degrees to either side. */
export function fan(
  x: number,
  y: number,
  count: number,
  spread: number,
  length: number,
  width: number,
) {
  const angles = steps(0, count, 1).map((at) => spread * ((2 * at) / (count - 1) - 1));
  return angles
    .toSorted((a, b) => Math.abs(b) - Math.abs(a))
    .map((angle) => leaf(x, y, angle, length, width))
    .join('');
}
