import type { Color } from '../../../model/values.ts';
import { diceAt, pick, roll } from '../../materials/noise.ts';
import type { Art } from '../art.ts';
import { box, circle, dots, oval, polygon, steps } from '../icon-shapes.ts';
import { art, darker, flat, lighter, line, moved, shadow, shine, solid } from './parts.ts';

/** A floor's tiles join into one sheet of its `base`. A path without one shows the ground. */
export interface Floor {
  readonly base?: Color;
  readonly tile: (seed: number) => Art;
}

/** Each shape in its own tone of a colour. */
function laid(shapes: readonly string[], color: Color, seed: number): Art {
  const dice = diceAt(seed, shapes.length, 5);
  const tones = [color, lighter(color, 0.14), darker(color, 0.08)];
  return shapes.map((shape) => flat(shape, pick(dice, tones)));
}

function paved(color: Color, shapes: readonly string[], joints = darker(color, 0.3)): Floor {
  return { base: joints, tile: (seed) => laid(shapes, color, seed) };
}

/** Bricks or boards in rows. Every other row is in two halves at the ends, which join the next tile's. */
function courses(height: number, length: number): string[] {
  return steps(0, 24, height).flatMap((y, row) =>
    steps(row % 2 ? -length / 2 : 0, 24, length).map((x) => {
      const [left, right] = [Math.max(0, x + 0.4), Math.min(24, x + length - 0.4)];
      return box(left, y + 0.4, right - left, height - 0.8);
    }),
  );
}

const SQUARES = [0.5, 12.5].flatMap((x) => [0.5, 12.5].map((y) => box(x, y, 11, 11, 1.5)));
const COBBLES = [
  box(0.8, 0.8, 9, 7, 3),
  box(10.8, 0.8, 12.4, 7.5, 3.2),
  box(0.8, 8.8, 6.5, 7, 3),
  box(8.2, 9, 8, 7, 3.2),
  box(17, 9.2, 6.2, 6.5, 3),
  box(0.8, 16.7, 12, 6.5, 3),
  box(13.8, 16.8, 9.4, 6.4, 3),
];

function loose(shapes: string, color: Color): Art {
  return art(moved([shadow(shapes)], 0.6, 1.2), solid(shapes, color));
}

function gravel(seed: number): Art {
  const dice = diceAt(seed, 0, 6);
  const grit = () =>
    steps(0, 9, 1).map(() =>
      circle(roll(dice, 2.5, 21.5), roll(dice, 2.5, 21.5), roll(dice, 0.7, 1.5)),
    );
  return [flat(grit().join(''), '#8f887e'), flat(grit().join(''), '#e6e0d4')];
}

const FLOORS: Readonly<Record<string, Floor>> = {
  'wood-floor': paved('#cf9450', courses(6, 24)),
  'weathered-floor': paved('#9c8a74', courses(6, 24)),
  'rustic-plank-floor': paved(
    '#a86a3c',
    steps(0.4, 24, 8).map((x) => box(x, 0.3, 7.2, 23.4)),
  ),
  'stone-floor': paved('#bcbcc0', SQUARES),
  'brick-floor': paved('#c4644a', courses(6, 12), '#dcc0a4'),
  'stone-walkway-floor': paved('#cfc2a8', courses(12, 24)),
  'crystal-floor': paved('#c4dcf6', [polygon(12, 0.6, 23.4, 12, 12, 23.4, 0.6, 12)], '#9aa8e0'),
  'straw-floor': {
    base: '#e4c468',
    tile: () => [
      line(
        'M2 3h8M2 6h8M2 9h8M15 2v8M18 2v8M21 2v8M3 14v8M6 14v8M9 14v8M14 15h8M14 18h8M14 21h8',
        '#b8903c',
        0.9,
      ),
    ],
  },
  'gravel-path': { base: '#bdb5a8', tile: gravel },
  'cobblestone-path': paved('#b4b2b4', COBBLES, '#86796e'),
  'wood-path': {
    tile: (seed) =>
      loose(
        steps(1.2, 24, 8)
          .map((y, row) => box(0.8 + ((row + seed) % 2), y, 21.4, 5.6, 1))
          .join(''),
        '#a87850',
      ),
  },
  'stepping-stone-path': {
    tile: (seed) =>
      loose(
        seed % 2
          ? oval(8, 7, 6, 4.5) + oval(16, 17, 6.5, 4.8)
          : oval(16, 7, 6, 4.5) + oval(8.5, 17, 6.5, 4.8),
        '#c2c0c0',
      ),
  },
  'crystal-path': {
    tile: () =>
      art(
        loose(
          polygon(2, 7, 7, 2, 12, 6, 8, 12) + polygon(12, 17, 17, 12, 22, 16, 18, 22),
          '#a8dcf4',
        ),
        loose(
          polygon(14, 5, 19, 2, 22, 8, 16, 10) + polygon(2, 17, 7, 14, 10, 19, 5, 22),
          '#e0b8f4',
        ),
        shine(dots(1.2, 6.5, 5.5, 16.5, 15.5)),
      ),
  },
};

const PLAIN_PATH = paved('#d8d2c4', courses(8, 12));

export function floorOf(variant = ''): Floor {
  return Object.hasOwn(FLOORS, variant) ? FLOORS[variant]! : PLAIN_PATH;
}
