// What grows, lies about or lurks.
import { Art, chance, tone } from './art.ts';
import type { Drawing } from './furniture.ts';
import * as P from './palette.ts';

export const SKULL = '.4443. 444432 404302 443332 .3.2..';

/** Leaves in clumps, the lowest first, so that each shades the one below. */
export function foliage(
  art: Art,
  clumps: readonly (readonly [x: number, y: number, size: number])[],
): Art {
  for (const [left, top, size] of clumps) {
    art.oval(left, top, size, size - 2, (x, y) => {
      const dapple = chance(left + Math.round((x * size) / 4), top + Math.round((y * size) / 3));
      return tone(P.LEAF, 3.3 - 1.7 * Math.hypot(x + 0.25, y + 0.5) + dapple - top / art.height);
    });
  }
  return art;
}

function boulder(art: Art, left: number, top: number, width: number, height: number): Art {
  return art.oval(
    left,
    top,
    width,
    height,
    (x, y) =>
      P.STONE[y > 0.3 - Math.abs(x + 0.1) * 0.5 ? (x < -0.1 ? 2 : 1) : x + y < -0.9 ? 4 : 3],
  );
}

export function spike(
  art: Art,
  middle: number,
  top: number,
  height: number,
  ramp: P.Ramp,
  slope = 3,
): Art {
  return art.rect(middle - 15, top, 31, height, (x, y) => {
    const across = x - 15;
    return Math.abs(across) <= y / slope ? ramp[across < 0 ? 4 : across === 0 ? 3 : 2] : null;
  });
}

function rails(art: Art): Art {
  if (art.width > art.height) return rails(new Art(art.height, art.width)).transposed();
  art.rect(2, 0, 12, art.height, (_, y) => [null, P.WOOD[2], P.WOOD[1], null][y % 4]!);
  for (const x of [4, 10]) art.rect(x, 0, 2, art.height, (side) => P.IRON[side ? 1 : 3]);
  return art;
}

function rug(art: Art): Art {
  const [width, height] = [art.width - 4, art.height - 4];
  return art.rect(2, 2, width, height, (x, y) => {
    const rim = Math.min(x, y, width - 1 - x, height - 1 - y);
    if (rim < 4) return [P.BLUE[0], P.GOLD[2], P.BLUE[1], P.BLUE[0]][rim];
    const ring = Math.abs(x - width / 2 + 0.5) + Math.abs(y - height / 2 + 0.5);
    return ring < 3 || ring === 8 ? P.GOLD[2] : P.BLUE[ring % 4 === 0 ? 2 : 1];
  });
}

function web(art: Art): Art {
  const [thread, faint] = ['#e2d7bcb8', '#e2d7bc70'];
  for (const size of [3, 6]) {
    const corners = [
      [0, -size],
      [size, 0],
      [0, size],
      [-size, 0],
    ] as const;
    corners.forEach(([x, y]) => art.line(7 + x, 7 + y, 7 - y, 7 + x, faint));
  }
  return art
    .line(7, 0, 7, 14, thread)
    .line(0, 7, 14, 7, thread)
    .line(2, 2, 12, 12, faint)
    .line(12, 2, 2, 12, faint);
}

function pool(art: Art): Art {
  art.oval(1, 4, 30, 24, P.CRAG[1]);
  art.oval(
    2,
    6,
    28,
    21,
    (x, y) => P.WATER[Math.hypot(x, y - 0.22) > 1 ? 0 : Math.hypot(x, y) > 0.88 ? 3 : 2],
  );
  art.glyph(10, 14, '.33........ 3..33...... ........... .......343.', P.WATER);
  const stones = boulder(boulder(boulder(new Art(32, 32), 2, 6, 7, 6), 22, 21, 8, 6), 18, 25, 4, 3);
  return art.lay(stones.outlined());
}

function magicCircle(art: Art): Art {
  art.oval(2, 2, 44, 44, (x, y) => {
    const ring = Math.floor(Math.hypot(x, y) * 22);
    const isRune = ring === 19 && Math.round(Math.atan2(y, x) * 12) % 3 !== 0;
    return ring >= 21 || ring === 17 ? P.VIOLET[3] : isRune ? P.VIOLET[4] : null;
  });
  const point = (at: number, way: (angle: number) => number) =>
    Math.round(23.5 - 17 * way((at * 4 * Math.PI) / 5));
  for (let at = 0; at < 5; at++)
    art.line(
      point(at, Math.sin),
      point(at, Math.cos),
      point(at + 1, Math.sin),
      point(at + 1, Math.cos),
      P.VIOLET[3],
    );
  return art;
}

/** These stand up, so they get an outline and a shadow. */
export const STANDING: Record<string, Drawing> = {
  key: (art) =>
    art.glyph(2, 5, '.443........ 43.32....... 4...44444443 32.21...2.2. .221....2.1.', P.GOLD),
  monster: (art) =>
    art.glyph(
      1,
      2,
      '.....4443..... 4...433332...3 33.43333332.22 .333y033y0222. ..2333333322.. ....3w00w2.... .....2221...s. ...3bbbbbc2.s. ..33bbbbcc22s. ....bbbccc..c. ....32..21.... ...332..221...',
      P.LEAF,
      { y: P.GOLD[4], w: P.BONE[4], b: P.RED[3], c: P.RED[1], s: P.IRON[4] },
    ),
  treasure: (art) =>
    art
      .box(2, 1, 12, 5, 4, P.WOOD)
      .rect(3, 3, 10, 2, P.WOOD[0])
      .box(2, 7, 12, 7, 5, P.WOOD)
      .rect(3, 5, 10, 4, (x, y) => P.GOLD[2 + Math.floor(chance(x, y) * 3)])
      .rect(2, 5, 1, 4, P.WOOD[1])
      .rect(13, 5, 1, 4, P.WOOD[1])
      .glyph(2, 9, '333333333322 .3...gg...2. .3...gg...2. .3........2. .2........1.', P.IRON, {
        g: P.GOLD[3],
      }),
  hoard: (art) =>
    art
      .oval(1, 7, 14, 7, P.GOLD[1])
      .oval(2, 4, 12, 9, (x, y) =>
        tone(P.GOLD, 2 - y + chance(Math.round(x * 6), Math.round(y * 5)) * 1.6),
      )
      .glyph(5, 8, '43 32', P.RED)
      .glyph(10, 9, '43', P.BLUE),
  trap: (art) =>
    art.glyph(
      2,
      4,
      '..4.4..4.4.. .3333333332. 3..........2 3...rrrr...2 3...qqqq...2 3.4.4..4.4.2 .3222222221.',
      P.IRON,
      { r: P.RED[3], q: P.RED[1] },
    ),
  clue: (art) =>
    art.glyph(
      3,
      3,
      '.44444443. 3443333321 .4311113.. .4333333.. .4311133.. .43333r3.. 344444rr2. .2222222..',
      P.BONE,
      { r: P.RED[3] },
    ),
  bones: (art) =>
    art
      .glyph(2, 3, SKULL, P.BONE)
      .glyph(6, 8, '......43 ....443. ..443... 443..... .3......', P.BONE),
  skeleton(art) {
    const body = new Art(16, 32).glyph(5, 3, SKULL, P.BONE);
    body.glyph(
      3,
      9,
      '.44443332. 4...32...2 4.443332.2 3...32...2 3.443332.2 ....32.... 4..4332..2 ...3..2... ...3..2... ...3..2... ...4..3... .......... ...3..2... ...3..2... ...3..2... ..43..32..',
      P.BONE,
    );
    return art.lay(art.width > art.height ? body.transposed() : body);
  },
  mushrooms: (art) =>
    art
      .rect(5, 7, 2, 5, P.BONE[3])
      .rect(11, 11, 1, 3, P.BONE[3])
      .glyph(2, 3, '..4433.. .4w33w2. 43333322 .111111.', P.RED, { w: P.BONE[4] })
      .glyph(9, 9, '.433. 43w22', P.RED, { w: P.BONE[4] }),
  crystal: (art) =>
    art.glyph(
      2,
      1,
      '.....4...... ....432..... ....432..... ....432...4. .4..432..432 432.432..432 432.432.4321 .432432.432. .4324324321. ..32332321.. ..22222211..',
      P.VIOLET,
    ),
  stalagmites: (art) =>
    spike(spike(spike(art, 8, 1, 11, P.CRAG), 4, 6, 8, P.CRAG), 12, 8, 6, P.CRAG),
  rock: (art) => boulder(art, 2, 4, 12, 9),
  ore: (art) => boulder(art, 2, 3, 12, 10).glyph(4, 5, '..43... ......4 43..... ....32.', P.GOLD),
  boulders: (art) => boulder(boulder(boulder(art, 10, 3, 19, 16), 2, 13, 16, 14), 18, 20, 10, 8),
  rubble: (art) => boulder(boulder(boulder(art, 7, 3, 6, 5), 2, 7, 5, 4), 9, 10, 4, 3),
  nest: (art) =>
    art
      .oval(
        1,
        4,
        14,
        10,
        (x, y) => P.CLOTH[1 + Math.floor(chance(Math.round(x * 4), Math.round(y * 5)) * 3)],
      )
      .oval(4, 6, 8, 5, P.CLOTH[0])
      .ball(5, 5, 3, 5, P.BONE)
      .ball(8, 6, 3, 4, P.BONE),
  chains: (art) =>
    art.glyph(
      3,
      2,
      '.43....43. 4..2..4..2 .32....32. .3......3. .2......2. ..3....3.. ..2....2.. .43....43. 4..2..4..2 .32....32.',
      P.IRON,
    ),
  tree: (art) =>
    foliage(art.drum(20, 30, 8, 15, 3, P.WOOD), [
      [2, 18, 20],
      [26, 18, 20],
      [13, 20, 22],
      [4, 8, 21],
      [23, 8, 21],
      [13, 2, 22],
    ]),
  pine(art) {
    art.rect(14, 24, 4, 6, P.WOOD[1]);
    const needles: P.Ramp = [P.LEAF[0], P.LEAF[0], P.LEAF[1], P.LEAF[2], P.LEAF[2]];
    return spike(
      spike(spike(art, 16, 10, 16, needles, 1.2), 16, 5, 13, P.TURF, 1.25),
      16,
      1,
      9,
      P.LEAF,
      1.3,
    );
  },
  'dead-tree': (art) =>
    art
      .line(15, 18, 6, 8, P.CRAG[3])
      .line(9, 11, 10, 4, P.CRAG[3])
      .line(16, 15, 25, 7, P.CRAG[2])
      .line(22, 10, 28, 12, P.CRAG[2])
      .line(16, 12, 18, 2, P.CRAG[3])
      .rect(14, 11, 4, 18, (x) => P.CRAG[4 - x])
      .glyph(11, 27, '..3....1.. 333....211', P.CRAG),
  log: (art) => {
    const trunk = new Art(32, 16).rect(3, 4, 25, 8, (x, y) =>
      tone(P.WOOD, 3.2 - y * 0.35 - (chance(x >> 2, y) < 0.2 ? 1 : 0)),
    );
    trunk
      .oval(25, 4, 5, 8, P.WOOD[4])
      .oval(26, 6, 3, 4, P.WOOD[2])
      .glyph(8, 4, '33322 .22..', P.TURF);
    return art.lay(art.width > art.height ? trunk : trunk.transposed());
  },
  tent: (art) =>
    art.rect(2, 3, 28, 25, (x, y) => {
      const across = Math.abs(x - 13.5);
      if (y < across * 0.8) return null;
      if (y < across * 0.8 + 13) return P.CLOTH[across < 1 ? 4 : x < 14 ? 3 : 2];
      return across < (y - 15) * 0.45 ? P.VOID : P.CLOTH[1];
    }),
  bush: (art) =>
    foliage(art, [
      [1, 6, 9],
      [6, 6, 9],
      [3, 2, 10],
    ]),
  fern: (art) =>
    art.glyph(
      2,
      4,
      '.....4...... .43..3..43.. 3..3.3.3..2. ....332..... .433.3.332.. 3...232...2. ....121.....',
      P.LEAF,
    ),
  stump: (art) => art.drum(3, 4, 10, 9, 6, P.WOOD).oval(6, 6, 4, 2, P.WOOD[2]),
};

/** These lie in the floor or on it. */
export const LYING: Record<string, Drawing> = {
  rails,
  rug,
  'magic-circle': magicCircle,
  web,
  pool,
  grate: (art) =>
    art
      .box(2, 2, 12, 12, 0, P.IRON)
      .rect(3, 3, 10, 10, (x, y) => (x % 3 && y % 3 ? P.VOID : P.IRON[2])),
  manhole: (art) =>
    art
      .oval(1, 2, 14, 12, P.IRON[0])
      .oval(2, 3, 12, 10, (x, y) => P.IRON[Math.round(Math.hypot(x, y) * 4) % 2 ? 2 : 3]),
  pit: (art) =>
    art
      .box(1, 1, 14, 14, 0, P.PAVING)
      .rect(2, 2, 12, 12, (x, y) =>
        y < 5 ? tone(P.BRICK, 3 - y * 0.7 - (x % 4 ? 0 : 1)) : P.VOID,
      ),
  spikes: (art) =>
    art.rect(
      2,
      2,
      12,
      12,
      (x, y) =>
        [
          [null, P.IRON[4], null],
          [P.IRON[4], P.IRON[3], P.IRON[1]],
          [P.VOID, P.VOID, P.VOID],
        ][y % 4]?.[x % 4] ?? null,
    ),
  trapdoor: (art) =>
    art
      .rect(1, 1, 14, 14, P.WOOD[0])
      .rect(2, 2, 12, 12, (x, y) => (y === 2 || y === 9 ? P.IRON[1] : P.WOOD[x % 4 === 3 ? 1 : 2]))
      .glyph(9, 6, '.3. 3.2 .2.', P.GOLD),
  slime: (art) =>
    art
      .oval(1, 5, 12, 8, P.LEAF[1])
      .oval(2, 5, 10, 7, P.LEAF[3])
      .oval(11, 2, 4, 3, P.LEAF[3])
      .glyph(4, 7, '44... ....2', P.LEAF),
  flowers: (art) =>
    art.glyph(
      2,
      3,
      '.w......r.. wyw....ryr. .w......r.. .1......1.. ........... ....r...... ...ryr...w. ....r...wyw ....1....w.',
      P.LEAF,
      { w: P.BONE[4], y: P.GOLD[3], r: P.RED[4] },
    ),
  reeds: (art) =>
    art.glyph(
      3,
      3,
      '...w...... ...w...w.. w..3...w.. w..3.4.3.. 3..2.3.2.4 .3.2.3.2.3 .2.2.2.22. ..1111111.',
      P.LEAF,
      { w: P.WOOD[1] },
    ),
  'lily-pads': (art) =>
    art.ball(1, 3, 8, 6, P.TURF).ball(8, 9, 6, 4, P.TURF).glyph(4, 4, '.4. 434', P.RED),
};
