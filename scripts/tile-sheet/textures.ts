// Ground that repeats every tile. Variants differ only away from the tile's rim, or stone by stone.
import { Art, chance, TILE, tone, wrap } from './art.ts';
import { BONE, FIRE, GOLD, LEAF, RED, SHADOW, TURF, type Ramp } from './palette.ts';

export type Texture = (variant: number) => Art;

type Slab = readonly [x: number, y: number, width: number, height: number];

// prettier-ignore
const BONDS: readonly (readonly Slab[])[] = [
  [[0, 0, 16, 16]],
  [[0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 16, 8]],
  [[0, 0, 10, 8], [10, 0, 6, 8], [0, 8, 6, 8], [6, 8, 10, 8]],
  [[0, 0, 8, 16], [8, 0, 8, 8], [8, 8, 8, 8]],
];

function slab(art: Art, [left, top, width, height]: Slab, ramp: Ramp, seed: number): void {
  const base = chance(left, top, seed) < 0.5 ? 2 : 3;
  art.rect(left, top, width, height, (x, y) => {
    const [isRight, isBottom] = [x === width - 1, y === height - 1];
    if (isRight || isBottom) return ramp[(isRight && isBottom) || chance(x, y, seed) < 0.3 ? 0 : 1];
    if ((x === 0 || x === width - 2) && (y === 0 || y === height - 2)) return ramp[base - 1];
    if (y === 0 && chance(x >> 1, top, seed) < 0.8) return ramp[base + 1];
    return ramp[chance((left + x) >> 1, top + y, seed) < 0.07 ? 5 - base : base];
  });
}

/** Variants 4 and 5 are cracked and mossy. */
export const flagstones =
  (ramp: Ramp, bond?: number): Texture =>
  (variant) => {
    const art = new Art();
    for (const each of BONDS[bond ?? variant % 4]) slab(art, each, ramp, variant);
    if (variant === 4)
      art.glyph(4, 3, '1...... .1..... .411... ..4.0.1 ....10. ....14. ...1...', ramp);
    if (variant === 5) art.glyph(5, 6, '..11.. 112211', TURF);
    return art;
  };

/** Plain ground with a few small marks, each a glyph. */
export const strewn =
  (ramp: Ramp, marks: readonly string[], count = 3): Texture =>
  (variant) => {
    const art = new Art().fill((x, y) => {
      const patch = chance(wrap(x + (y & 2)) >> 2, y >> 1, variant) + 0.3 * chance(x, y, variant);
      return ramp[patch > 0.98 ? 3 : 2];
    });
    for (let at = 0; at < count; at++) {
      const mark = marks[Math.floor(chance(at, variant, 1) * marks.length)];
      const top = Math.floor(((at + chance(at, variant, 2) * 0.6) * 14) / count);
      art.glyph(Math.floor(chance(at, variant, 3) * 11) + 1, top, mark, ramp);
    }
    return art;
  };

export const PEBBLES = ['44 11', '.44. 4331 .11.', '4 1', '11. ..11', '1'];

export const grass: Texture = (variant) => {
  const art = strewn(TURF, ['4.4 1.1', '.4. 414', '4 1', '1.1 .1.'], 4)(variant);
  if (variant < 4) return art;
  const flower = { w: BONE[4], y: GOLD[3] };
  return art.glyph(4, 4, '.w. wyw .w. .1.', LEAF, flower);
};

export const water =
  (ramp: Ramp): Texture =>
  (variant) => {
    const art = new Art().fill(ramp[2]);
    const ripples = ['.33. 3..33', '333', '.343. 3...3', '111'];
    for (let at = 0; at < 2; at++) {
      const [x, y] = [chance(at, variant, 5) * 11, at * 8 + chance(at, variant, 6) * 6];
      art.glyph(Math.floor(x), Math.floor(y), ripples[(variant + at) % 4], ramp);
    }
    return art;
  };

/** For each pixel: how far it is from the gap between stones, and which way its stone's middle is. */
function stones(across: number, seed: number) {
  const pitch = TILE / across;
  const middles = Array.from({ length: (across + 2) ** 2 }, (_, at) => {
    const [col, row] = [(at % (across + 2)) - 1, Math.floor(at / (across + 2)) - 1];
    const stray = (axis: number) => chance(wrap(col, across), wrap(row, across), seed + axis);
    return { x: (col + 0.15 + 0.7 * stray(0)) * pitch, y: (row + 0.15 + 0.7 * stray(1)) * pitch };
  });
  return (x: number, y: number) => {
    const away = (middle: { x: number; y: number }) => Math.hypot(middle.x - x, middle.y - y);
    const [near, next] = middles.toSorted((a, b) => away(a) - away(b));
    return { depth: away(next) - away(near), slope: (near.x - x + 2 * (near.y - y)) / pitch };
  };
}

export const cobbles =
  (ramp: Ramp, across: number): Texture =>
  (variant) => {
    const stoneAt = stones(across, 7);
    const art = new Art().fill((x, y) => {
      const { depth, slope } = stoneAt(x, y);
      return depth < 0.65 ? ramp[0] : tone(ramp, 2.4 + 1.2 * slope);
    });
    return variant === 3 ? art.glyph(6, 7, '.2. 121', TURF) : art;
  };

export const lava: Texture = (variant) => {
  const turn = (2 * Math.PI) / TILE;
  const art = new Art().fill((x, y) => {
    const flow = Math.sin(2 * y * turn + 1.6 * Math.sin(x * turn) + x * turn);
    return FIRE[flow > 0.86 ? 3 : flow < -0.93 && x % 8 > 2 ? 1 : 2];
  });
  if (variant === 1) return art.glyph(3, 8, '.1111. 100001 .10011 ..11..', FIRE);
  return variant > 1 ? art.glyph(variant * 3, 14 - variant * 3, '.4. 434 .4.', FIRE) : art;
};

export const planks =
  (ramp: Ramp): Texture =>
  (variant) =>
    new Art().fill((x, y) => {
      const board = y >> 2;
      const joint = (board + variant) % 2 ? 2 + Math.floor(chance(board, variant) * 11) : -9;
      if (y % 4 === 3 || x === joint) return ramp[x === joint ? 0 : 1];
      if (y % 4 === 0 && chance(x >> 2, y, variant) < 0.4) return ramp[4];
      const isGrain = chance(x >> 2, y, variant + 9) < 0.18;
      return ramp[(board % 2 === 0) === isGrain ? 2 : 3];
    });

export const carpet: Texture = () =>
  new Art().fill((x, y) => {
    const fromMiddle = Math.abs((x % 8) - 3.5) + Math.abs((y % 8) - 3.5);
    return RED[fromMiddle === 4 ? 1 : fromMiddle === 1 ? 3 : 2];
  });

const DEBRIS = ['.433. 43322 32221 s111s .sss.', '432 221 sss', '.43. 3321 s11s', '32 ss', '4 s'];

/** Loose stones, with the floor showing between them. */
export function rubble(ramp: Ramp, variant: number, isIn: (x: number, y: number) => boolean): Art {
  const art = new Art();
  for (let at = 0; at < 14; at++) {
    const stone = DEBRIS[Math.min(4, at >> 1)];
    const size = stone.indexOf(' ');
    const roll = (salt: number) => Math.floor(chance(at, variant, salt) * (TILE - size));
    const [x, y] = [roll(1), roll(2)];
    const isFree = [0, size - 1].every((by) => !art.at(x + by, y + 1) && !art.at(x + 1, y + by));
    if (isFree && isIn(x + 1, y + 1)) art.glyph(x, y, stone, ramp, { s: SHADOW });
  }
  return art;
}
