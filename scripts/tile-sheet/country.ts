// The features of country seen from far above, which squares, hexes and symbols all put together.
import { Art, chance, tone } from './art.ts';
import * as P from './palette.ts';

/** A feature, and where the middle of its foot is. */
export type Placed = readonly [art: Art, x: number, y: number];

/** The lowest stand in front. */
export function stand(ground: Art, features: readonly Placed[]): Art {
  for (const [art, x, y] of features.toSorted((a, b) => a[2] - b[2]))
    ground.lay(art, Math.round(x - art.width / 2), Math.round(y) - art.height);
  return ground;
}

export const TREE = new Art(9, 10)
  .rect(4, 7, 1, 2, P.WOOD[2])
  .glyph(1, 1, '..343.. .34432. 3433322 3333221 2322211 .12111.', P.LEAF)
  .outlined(P.LEAF[0]);

export const PINE = new Art(9, 11)
  .rect(4, 9, 1, 1, P.WOOD[2])
  .glyph(1, 1, '...4... ..342.. ..331.. .34221. ..321.. .33221. 3432211 .12111.', P.PINE)
  .outlined(P.PINE[0]);

export const REEDS = new Art(5, 6).glyph(0, 0, '..w.. w.w.. w.4.w 4.3.4 .333. .111.', P.MARSH, {
  w: P.WOOD[2],
});

export const pool = (width: number) =>
  new Art(width, 4).oval(0, 0, width, 4, (x, y) =>
    y < -0.5 ? P.MARSH[0] : P.WATER[y > 0 && Math.abs(x) < 0.3 ? 3 : 1],
  );

/** Lit from the left. It has an outline everywhere but along its foot. */
export function peak(width: number, height: number, snow: number, seed = 0): Art {
  const middle = width / 2 - 0.5;
  const isIn = (x: number, y: number) => {
    const shoulder = y > height * 0.4 && y < height * 0.62 && x > middle === seed % 2 > 0 ? 0.8 : 0;
    return y >= 0 && Math.abs(x - middle) <= 0.5 + shoulder + (y * (middle - 0.4)) / (height - 1);
  };
  return new Art(width, height).fill((x, y) => {
    if (!isIn(x, y) || (y === height - 1 && chance(x >> 1, seed) < 0.45)) return null;
    if (!isIn(x - 1, y) || !isIn(x + 1, y) || !isIn(x, y - 1)) return P.GRANITE[0];
    const ridge = middle + [0, 0, 0, -1, -1, 0, 1, 1, 2, 1, 0, 1][(y + seed) % 12];
    const isLit = x <= ridge;
    if (y < snow + ((x + seed) % 3) - 1) return P.SNOW[isLit ? 4 : 1];
    const isGully = (isLit ? x + y : x - y + 40) % 5 === 0 && chance(x, y >> 1, seed) < 0.7;
    return P.GRANITE[isLit ? 4 - Number(isGully) : 1 + Number(isGully)];
  });
}

export function mound(width: number, height: number, ramp: P.Ramp): Art {
  const topAt = (x: number) => height * Math.abs((2 * x + 1) / width - 1) ** 2.1 * 0.95;
  return new Art(width, height).fill((x, y) => {
    const depth = y - Math.floor(topAt(x));
    if (depth < 0) return null;
    const across = (2 * x + 1) / width - 1;
    if (depth === 0) return ramp[across < -0.3 ? 1 : 0];
    if (y === height - 1 && x % 2) return null;
    return tone(ramp, across > 0.5 - depth * 0.09 ? 1 : depth < 3 && across < 0.2 ? 4 : 3);
  });
}

export const dune = (width: number) =>
  new Art(width, 4).fill((x, y) => {
    const crest = Math.round(2.4 * Math.abs((2 * x + 1) / width - 1.1) ** 1.5);
    if (y === crest) return P.SAND[x > width * 0.55 ? 0 : 4];
    return y > crest && y <= crest + 2 && x > width * 0.5 + (y - crest) - 1 ? P.SAND[1] : null;
  });

export const TUFTS = ['4.4 .1.', '.4. 1.1', '4 1', '1.1'];

const WAVES = ['.33.. 3..33', '.4. 3.3', '333', '.33. 3..3', ''];

export const waves = (variant: number): Art =>
  new Art()
    .fill(P.SEA[2])
    .glyph(2 + ((variant * 5) % 9), 2 + ((variant * 7) % 11), WAVES[variant], P.SEA);
