// The overland symbols, and the few others that the first sheet lacks.
import { Art } from './art.ts';
import { dune, mound, peak, PINE, pool, REEDS, stand, TREE } from './country.ts';
import type { Drawing } from './furniture.ts';
import * as P from './palette.ts';

const WALLS = { w: P.BONE[4], v: P.BONE[2], d: P.WOOD[0], b: P.BLUE[1] };
const cottage = (ramp: P.Ramp) =>
  new Art(9, 9)
    .glyph(1, 1, '.44443. 4333332 3333322 2222211 .wwwwv. .wbwdv. .wwwdv.', ramp, WALLS)
    .outlined();

function turret(art: Art, left: number, top: number, width: number, height: number): Art {
  return art.rect(left, top, width, height, (x, y) => {
    if (y === 0) return x % 2 ? null : P.STONE[4];
    if (y === 2) return P.STONE[1];
    return P.STONE[x === width - 1 ? 2 : x === 0 || y === 1 ? 4 : 3];
  });
}

/** These are given an outline and a shadow. */
export const LANDMARKS: Record<string, Drawing> = {
  house: (art) =>
    art
      .rect(10, 1, 2, 3, P.STONE[2])
      .glyph(2, 3, '..44444443.. .4333333332. 433232323322 333333333222 222222221111', P.RED)
      .glyph(3, 8, 'vvvvvvvvvv wbbwwddwwv wbbwwddwwv wwwwwddwwv wwwwwddwwv', P.RED, WALLS),
  castle: (art) => {
    turret(art, 5, 4, 5, 6).glyph(7, 1, 'i33 i22 i..', P.RED, { i: P.IRON[3] });
    art.rect(4, 8, 7, 6, (x, y) => P.STONE[y === 0 ? 4 - 3 * (x % 2) : 2]);
    turret(turret(art, 1, 5, 3, 9), 11, 5, 3, 9);
    return art.glyph(2, 9, '0.........0 0....0....0 ....000.... ....000.... ....000....', P.IRON);
  },
  tower: (art) =>
    turret(art.box(6, 5, 5, 9, 8, P.STONE).rect(6, 5, 1, 9, P.STONE[4]), 5, 1, 7, 4)
      .rect(7, 5, 3, 9, P.STONE[3])
      .rect(8, 6, 1, 2, P.FIRE[3])
      .rect(8, 11, 2, 3, P.WOOD[0]),
  shrine: (art) =>
    art
      .rect(4, 7, 8, 5, P.MARBLE[0])
      .glyph(2, 1, '.....gg..... ....4433.... ..44433322.. 444433332222 111111111111', P.BLUE, {
        g: P.GOLD[3],
      })
      .glyph(3, 6, '43..gg..43 43..gg..43 43......43 43......43 43......43 43......43', P.BONE, {
        g: P.GOLD[3],
      })
      .box(2, 12, 12, 2, 1, P.BONE),
  ruins: (art) =>
    art.glyph(
      1,
      2,
      `.4443........ .43332....... .43..2....4.. .43.......43. .32.......43. .43.......32.
       .43...4...43. .43...43..43. g32...32..43. g4333332g.322 33g3232gg3322 2222g22222221`,
      P.STONE,
      { g: P.LEAF[3] },
    ),
  ship: (art) =>
    art
      .rect(7, 1, 1, 10, P.WOOD[1])
      .glyph(8, 1, '33', P.RED)
      .glyph(
        2,
        2,
        '....4.43.... ...44.443... ...43.4443.. ..443.4443.. ..433.44433. .4433.44433. .3332.33322.',
        P.BONE,
      )
      .glyph(1, 10, '44.........44 3444444444432 .22222222221. ..111111111..', P.WOOD),
  sailboat: (art) => {
    const isTall = art.height > art.width;
    const [long, wide] = isTall ? [art.height, art.width] : [art.width, art.height];
    const hull = new Art(long, wide).fill((x, y) => {
      const along = (x - 2) / (long - 5);
      const half =
        (wide / 2 - 3) * Math.min(0.72 + along, Math.sqrt(Math.max(0, 2.4 * (1 - along))), 1);
      const depth = Math.min(half - Math.abs(y + 0.5 - wide / 2), x - 1);
      if (along < 0 || depth <= 0) return null;
      return depth < 2 ? P.WOOD[y < wide / 2 ? 4 : 3] : P.BOARDS[y % 3 ? 4 : 2];
    });
    const mast = Math.round(long * 0.5);
    for (const share of [0.1, 0.3]) hull.box(Math.round(long * share), 6, 5, wide - 12, 1, P.WOOD);
    hull.rect(mast, 1, 14, wide - 3, (x, y) => {
      const belly = 3 + 10 * Math.sin(((y + 0.5) / (wide - 3)) * Math.PI);
      return x < 2 ? P.WOOD[1 - x] : x < belly ? P.BONE[x > belly - 2 ? 1 : y % 7 ? 4 : 2] : null;
    });
    return isTall ? hull.transposed() : hull;
  },
};

/** These bring their own outlines, or need none. */
export const SCENERY: Record<string, Drawing> = {
  town: (art) =>
    stand(art, [
      [
        new Art(6, 12)
          .glyph(1, 1, '.4.. .42. 4322 3321 wwwv wbwv wwwv wwwv wwwv', P.BLUE, WALLS)
          .outlined(),
        8,
        12,
      ],
      [cottage(P.RED), 4.5, 14],
      [cottage(P.CLOTH), 11.5, 16],
    ]),
  'rail-bend': (art) =>
    art.fill((x, y) => {
      const [across, down] = [art.width - x - 0.5, art.height - y - 0.5];
      const radius = Math.hypot(across, down);
      if (Math.abs(Math.abs(radius - 8) - 3) < 1) return P.IRON[radius % 6 > 5 ? 3 : 1];
      const phase = ((Math.atan2(down, across) * 6) / Math.PI) % 1;
      return Math.abs(radius - 8) < 6 && Math.abs(phase - 0.5) < 0.24 ? P.WOOD[2] : null;
    }),
  mountain: (art) => stand(art, [[peak(16, 14, 5), 8, 15]]),
  volcano: (art) =>
    stand(art, [[new Art(16, 11).lay(peak(16, 14, -9), 0, -3), 8, 16]])
      .glyph(5, 4, '012210 134431 .1321. ..12.. ..21.. ..12.. ...1..', P.FIRE)
      .glyph(7, 0, '..334 .3432 332.. .2...', P.STONE),
  hill: (art) =>
    stand(art, [
      [mound(11, 6, P.DOWNS), 10, 9],
      [mound(13, 7, P.DOWNS), 7, 14],
    ]),
  cave: (art) =>
    stand(art, [[mound(16, 11, P.GRANITE), 8, 14]]).glyph(
      5,
      7,
      '..00.. .0vv0. 0vvvv0 0vvvv0 0vvvv0 0vvvv0 0vvvv0',
      P.GRANITE,
      { v: P.VOID },
    ),
  forest: (art) => grove(art, TREE),
  'pine-forest': (art) => grove(art, PINE),
  marsh: (art) =>
    stand(art, [
      [pool(12), 8, 13],
      [REEDS, 4, 10],
      [REEDS, 12, 9],
      [REEDS, 9, 15],
    ]),
  grassland: (art) =>
    [
      [2, 3],
      [9, 5],
      [4, 10],
    ].reduce((all, [x, y]) => all.glyph(x, y, '..4.. 4.3.4 .323. .000.', P.LEAF), art),
  dunes: (art) =>
    stand(art, [
      [dune(11), 9, 7],
      [dune(13), 7, 13],
    ]),
  waves: (art) =>
    art
      .glyph(1, 4, '..4...4.. .4.4.4.4. 3...3...3', P.WATER)
      .glyph(6, 10, '..4...4.. .4.4.4.4. 3...3...3', P.WATER),
  fields: (art) =>
    art
      .rect(1, 2, 14, 12, P.TURF[1])
      .rect(2, 3, 7, 5, (_, y) => P.GOLD[y % 2 ? 2 : 3])
      .rect(10, 3, 4, 10, (x) => P.LOAM[x % 2 ? 2 : 4])
      .rect(2, 9, 7, 4, (x) => P.LEAF[x % 2 ? 3 : 4]),
};

function grove(art: Art, tree: Art): Art {
  return stand(art, [
    [tree, 8, 11],
    [tree, 4.5, 15],
    [tree, 11.5, 16],
  ]);
}
