// Rivers, roads and fences, as tiles with an arm towards each neighbour that they run on into.
import type { Point } from '../../src/grid/cell.ts';
import { between, distanceToSegment } from '../../src/grid/vector.ts';
import { Art, chance, remembered } from './art.ts';
import * as P from './palette.ts';

/** `arms` lead from the tile's middle to the middles of its sides. `breadth` is 1 on hexes. */
export type Way = (art: Art, arms: readonly Point[], breadth: number) => Art;

const MIDDLE = { x: 0, y: 0 };
const past = (arm: Point) => between(MIDDLE, arm, 1.5);

/** Two arms make one curve, and any other number meet in the middle. */
function linesOf(arms: readonly Point[], isCurved: boolean): Point[][] {
  if (arms.length === 0) return [[MIDDLE, { x: 0.1, y: 0 }]];
  if (arms.length !== 2 || !isCurved) return arms.map((arm) => [MIDDLE, past(arm)]);
  const [from, to] = arms;
  const curve = Array.from({ length: 9 }, (_, at) =>
    between(between(from, MIDDLE, at / 8), between(MIDDLE, to, at / 8), at / 8),
  );
  return [[past(from), ...curve, past(to)]];
}

/** How far each pixel is from the way. One that `sways` does so most in the tile's middle. */
function distances(art: Art, arms: readonly Point[], isCurved: boolean, sways = 0) {
  const lines = linesOf(arms, isCurved);
  const reach = Math.min(art.width, art.height) / 2;
  // What stands is centred on a pixel, so that a rail can be one pixel thick.
  const middle = isCurved ? 0.5 : 0.95;
  return remembered((left, top) => {
    const [x, y] = [left + middle - art.width / 2, top + middle - art.height / 2];
    const share = sways * Math.max(0, 1 - (Math.hypot(x, y) / reach) ** 2);
    const point = { x: x + share * Math.sin(y / 2.6), y: y + share * Math.sin(x / 2.6) };
    return Math.min(
      ...lines.flatMap((line) =>
        line.slice(1).map((to, at) => distanceToSegment(point, line[at], to)),
      ),
    );
  });
}

const river: Way = (art, arms, breadth) => {
  const away = distances(art, arms, true, 1.7 / breadth ** 2);
  const half = 2.1 * breadth;
  return art.fill((x, y) => {
    if (away(x, y) > half) return away(x, y) <= half + 1 ? P.TURF[0] : null;
    if (away(x, y - 1) > half) return P.SEA[2];
    return chance(x >> 1, y, 4) < 0.1 ? P.WATER[4] : P.SEA[4];
  });
};

const road: Way = (art, arms, breadth) => {
  const away = distances(art, arms, true);
  const half = 1.2 * breadth ** 1.6;
  return art.fill((x, y) => {
    if (away(x, y) > half) return away(x, y) <= half + 1 ? P.CLOTH[1] : null;
    return P.CLOTH[chance(x, y, 2) < 0.15 ? 3 : 4];
  });
};

const trail: Way = (art, arms, breadth) => {
  const away = distances(art, arms, true, 1 / breadth ** 2);
  const isTrodden = (x: number, y: number) => {
    const along = Math.hypot(x + 0.5 - art.width / 2, y + 0.5 - art.height / 2);
    return away(x, y) <= 0.8 * breadth && (breadth > 1 || (along + 1.5) % 5 < 3.4);
  };
  return art.fill((x, y) =>
    isTrodden(x, y) ? P.CLOTH[chance(x, y) < 0.2 ? 3 : 4] : isTrodden(x, y - 1) ? P.CLOTH[1] : null,
  );
};

/** Something that stands along the arms. `rows` gives its colours from the ground up. */
const upright =
  (rows: (x: number) => readonly (string | null)[], post?: P.Ramp, half = 0.55): Way =>
  (art, arms) => {
    const margin = 6;
    const wide = new Art(art.width + 2 * margin, art.height + 2 * margin);
    const away = distances(wide, arms, false);
    const height = rows(0).length;
    for (let rise = 0; rise < height; rise++) {
      wide.fill((x, y) => (away(x, y + rise - 2) <= half ? rows(x)[rise] : null));
    }
    if (post)
      wide.box(wide.width / 2 - 2, wide.height / 2 + 1 - height, 3, height + 2, height, post);
    return art.lay(wide.outlined().shadowed(), -margin, -margin);
  };

export const WAYS = {
  river,
  road,
  trail,
  fence: upright(() => [null, P.WOOD[2], null, P.WOOD[3], P.WOOD[4]], P.WOOD),
  rail: upright((x) => [x % 4 ? null : P.WOOD[2], x % 4 ? null : P.WOOD[3], P.WOOD[4]], P.WOOD),
  curtain: upright(
    (x) => [P.RED[1], ...Array<string>(4).fill(P.RED[x % 4 < 2 ? 3 : 2]), P.RED[4]],
    undefined,
    1,
  ),
  'low-wall': upright(
    (x) => [P.STONE[1], P.STONE[x % 4 ? 2 : 1], P.STONE[x % 8 < 7 ? 3 : 2]],
    undefined,
    2,
  ),
} satisfies Record<string, Way>;
