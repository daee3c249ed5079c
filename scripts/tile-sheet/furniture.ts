// What is built. A long piece is drawn for whatever size its Art has, so once each way round.
import { Art, chance } from './art.ts';
import * as P from './palette.ts';

export type Drawing = (art: Art) => Art;

export const FLAME = '..3... .232.. .2432. 234432 234432';
const CANDLE = { f: P.FIRE[3], g: P.FIRE[4], w: P.BONE[4], v: P.BONE[2] };
const BOOKS = [P.RED[3], P.BLUE[3], P.LEAF[3], P.GOLD[2], P.BONE[3], P.VIOLET[2], P.RED[2]];

const isTall = ({ width, height }: Art) => height > width;

/** A top on four legs, `inset` from the sides of its tiles. */
function onLegs(art: Art, inset: number, ramp = P.WOOD): Art {
  const [left, top] = isTall(art) ? [inset, 1] : [1, inset];
  const [width, height] = [art.width - 2 * left, art.height - 2 * top - 1];
  art.rect(left + 1, top + height - 2, 2, 2, ramp[1]);
  art.rect(left + width - 3, top + height - 2, 2, 2, ramp[1]);
  art.box(left, top, width, height - 2, 1, ramp);
  return art.rect(left + 1, top + 1, width - 2, height - 5, (x, y) =>
    (isTall(art) ? x : y) % 3 === 2 && chance(x >> 2, y >> 1) < 0.85 ? ramp[2] : null,
  );
}

function shelving(art: Art, goods: (x: number, y: number, shelf: number) => string | null): Art {
  if (isTall(art)) return shelving(new Art(art.height, art.width), goods).transposed();
  art.box(1, 1, art.width - 2, 13, 11, P.WOOD);
  for (const shelf of [0, 1])
    art.rect(2, 4 + shelf * 5, art.width - 4, 4, (x, y) => goods(x, y, shelf) ?? P.WOOD[0]);
  return art;
}

function bed(art: Art): Art {
  const { width, height } = art;
  art.box(1, 1, width - 2, height - 3, 2, P.WOOD);
  if (isTall(art)) {
    art.rect(2, 4, 12, 8, P.BONE[2]).box(4, 5, 8, 5, 1, P.BONE).box(2, 11, 12, 16, 1, P.BLUE);
    return art
      .rect(2, 11, 12, 2, P.BONE[3])
      .rect(3, 14, 11, 11, (x, y) => ((x + y) % 4 ? P.BLUE[2] : null));
  }
  art.rect(3, 2, 9, 9, P.BONE[2]).box(4, 3, 5, 7, 1, P.BONE).box(11, 2, 18, 11, 2, P.BLUE);
  return art
    .rect(11, 2, 2, 10, P.BONE[3])
    .rect(14, 3, 14, 7, (x, y) => ((x + y) % 4 ? P.BLUE[2] : null));
}

function tomb(art: Art, ramp: P.Ramp, inlay: string, tapers: boolean): Art {
  const lid = new Art(16, 32).rect(2, 2, 12, 26, (x, y) => {
    const inset = tapers ? Math.floor(y < 6 ? (6 - y) / 2 : (y - 6) / 7) : 0;
    const fromSide = Math.min(x, 11 - x) - inset;
    if (fromSide < 0) return null;
    return ramp[
      fromSide === 0 || y === 0 || y === 25 ? (x < 6 && y < 25 ? 4 : 3) : fromSide === 1 ? 2 : 3
    ];
  });
  lid.rect(7, 7, 2, 12, inlay).rect(5, 10, 6, 2, inlay);
  const top = isTall(art) ? lid : new Art(32, 16).lay(lid.transposed(), 1, -1);
  return art.fill((x, y) => top.at(x, y) ?? ((top.at(x, y - 1) ?? top.at(x, y - 2)) && ramp[1]));
}

const slab = (art: Art, front: number, ramp: P.Ramp) =>
  art.box(1, 2, art.width - 2, art.height - 4, front, ramp);

const seat = (art: Art, ramp: P.Ramp, cushion: P.Ramp) =>
  art
    .box(3, 1, 10, 7, 6, ramp)
    .rect(5, 3, 6, 5, cushion[2])
    .box(2, 7, 12, 7, 3, ramp)
    .box(4, 8, 8, 4, 1, cushion);

function basin(art: Art, left: number, top: number, width: number, height: number, front: number) {
  const cap = height - front;
  art.drum(left, top, width, height, cap, P.STONE);
  return art.oval(
    left + 2,
    top + 2,
    width - 4,
    cap - 4,
    (x, y) =>
      P.WATER[
        Math.hypot(x, y - 0.35) > 1
          ? 1
          : chance(Math.round(x * 4), Math.round(y * 9)) < 0.15
            ? 3
            : 2
      ],
  );
}

function wheeled(art: Art): Art {
  if (isTall(art)) return wheeled(new Art(32, 16)).transposed();
  art.rect(20, 4, 11, 1, P.WOOD[3]).rect(20, 10, 11, 1, P.WOOD[3]).rect(7, 1, 9, 13, P.IRON[2]);
  return art.box(1, 3, 21, 9, 1, P.WOOD).rect(3, 4, 17, 6, (_, y) => P.WOOD[y % 3 ? 2 : 1]);
}

function boat(art: Art): Art {
  if (isTall(art)) return boat(new Art(32, 16)).transposed();
  art.oval(1, 3, 30, 11, P.WOOD[1]).oval(1, 2, 30, 10, P.WOOD[4]);
  art.oval(3, 3, 26, 8, (_, y) => P.WOOD[y < -0.5 ? 0 : 2]);
  return art.rect(10, 3, 3, 8, P.WOOD[3]).rect(20, 3, 3, 8, P.WOOD[3]);
}

export const FURNITURE: Record<string, Drawing> = {
  table: (art) => onLegs(art, 1),
  bench: (art) => onLegs(art, 4),
  pew: (art) =>
    onLegs(art, 4).box(
      isTall(art) ? 3 : 1,
      isTall(art) ? 1 : 2,
      isTall(art) ? 2 : 46,
      isTall(art) ? 43 : 4,
      2,
      P.WOOD,
    ),
  counter: (art) => slab(art, 4, P.WOOD),
  workbench: (art) => onLegs(art, 1).glyph(5, 4, '4433 3322 .w.. .w..', P.IRON, { w: P.WOOD[0] }),
  'alchemy-table': (art) =>
    onLegs(art, 1).glyph(4, 3, '.4. .3. 332 221', P.LEAF).glyph(9, 4, '.4. .3. 332 221', P.VIOLET),
  bed,
  bookshelf: (art) =>
    shelving(art, (x, y, shelf) =>
      y >= chance(x, shelf, 1) * 2 - 0.6 && x % 7 < 6
        ? BOOKS[Math.floor(chance(x, shelf) * 7)]
        : null,
    ),
  shelves: (art) =>
    shelving(art, (x, y, shelf) => {
      const ramp = [P.CLOTH, P.BONE, P.LEAF, P.RED][((x >> 2) + shelf) % 4];
      return x % 4 < 3 && y > (x % 4 === 1 ? 0 : 1) ? ramp[3 - (x % 4)] : null;
    }),
  coffin: (art) => tomb(art, P.WOOD, P.WOOD[1], true),
  sarcophagus: (art) => tomb(art, P.STONE, P.GOLD[3], false),
  altar(art) {
    const [x, y] = [art.width / 2, art.height / 2];
    slab(art, 4, P.STONE)
      .box(x - 4, y - 6, 8, 10, 2, P.RED)
      .rect(x - 4, y + 4, 8, 1, P.GOLD[3]);
    art.glyph(x - 2, y - 5, '4332 .32. .32. 3321', P.GOLD).glyph(3, 1, 'f g w v', P.FIRE, CANDLE);
    return art.glyph(art.width - 4, art.height - 15, 'f g w v', P.FIRE, CANDLE);
  },
  fireplace(art) {
    const [x, y] = [art.width / 2, art.height / 2];
    slab(art, isTall(art) ? 3 : 9, P.STONE).rect(x - 5, y - 2, 10, 8, P.VOID);
    return art.rect(x - 4, y + 4, 8, 2, P.WOOD[1]).glyph(x - 3, y - 1, FLAME, P.FIRE);
  },
  forge: (art) =>
    slab(art, 3, P.BRICK).rect(
      3,
      4,
      art.width - 6,
      art.height - 11,
      (x, y) => P.FIRE[Math.floor(chance(x >> 1, y) * 4)],
    ),
  trough: (art) =>
    slab(art, 3, P.WOOD).rect(3, 4, art.width - 6, art.height - 11, (_, y) => P.WATER[y ? 2 : 1]),
  cart: wheeled,
  boat,
  fountain: (art) =>
    basin(art, 1, 3, 30, 27, 4)
      .drum(13, 9, 6, 10, 3, P.STONE)
      .drum(10, 7, 12, 7, 5, P.STONE)
      .glyph(
        10,
        3,
        '....4..4.... ...4.44.4... ..3..44..3.. .....33..... .3..2332..3. ...222222... 4..........4 3..........3 3..........3 ............ 4..........4',
        P.WATER,
      ),
  desk: (art) =>
    onLegs(art, 1)
      .rect(4, 3, 5, 5, (_, y) => P.BONE[y % 2 ? 2 : 4])
      .glyph(11, 2, 'f g w v', P.FIRE, CANDLE),
  'round-table': (art) => art.rect(6, 10, 4, 4, P.WOOD[1]).drum(1, 1, 14, 11, 10, P.WOOD),
  chair: (art) =>
    art.glyph(
      4,
      2,
      '44444443 3......2 33333332 3......2 43333332 43333332 44444443 11111111 2......1 2......1',
      P.WOOD,
    ),
  stool: (art) =>
    art.rect(5, 9, 1, 4, P.WOOD[2]).rect(10, 9, 1, 4, P.WOOD[1]).drum(4, 4, 8, 7, 6, P.WOOD),
  armchair: (art) => seat(art, P.WOOD, P.LEAF),
  throne: (art) => seat(art, P.GOLD, P.RED).dot(7, 1, P.BLUE[4]).dot(8, 1, P.BLUE[3]),
  wardrobe: (art) =>
    art
      .box(2, 1, 12, 13, 10, P.WOOD)
      .glyph(
        3,
        5,
        '3333003333 3111003111 3121003121 312g00g121 3121003121 3121003121 3333003333',
        P.WOOD,
        { g: P.GOLD[3] },
      ),
  chest: (art) =>
    art
      .box(2, 3, 12, 10, 5, P.WOOD)
      .rect(2, 8, 12, 1, P.WOOD[0])
      .rect(4, 3, 1, 10, P.IRON[3])
      .rect(11, 3, 1, 10, P.IRON[2])
      .glyph(7, 7, '43 32 21', P.GOLD),
  barrel: (art) =>
    art
      .drum(3, 1, 10, 13, 5, P.WOOD)
      .oval(4, 2, 8, 3, P.WOOD[2])
      .glyph(3, 6, '3........1 .33322211. .......... .......... 3........1 .33322211.', P.IRON),
  keg: (art) =>
    art
      .rect(3, 11, 10, 3, P.WOOD[1])
      .ball(2, 2, 12, 11, P.WOOD)
      .oval(4, 5, 8, 7, P.IRON[2])
      .oval(5, 6, 6, 5, P.WOOD[3])
      .rect(7, 8, 2, 2, P.GOLD[3]),
  crate: (art) =>
    art
      .box(2, 1, 12, 13, 8, P.WOOD)
      .rect(4, 3, 9, 1, P.WOOD[2])
      .rect(3, 7, 10, 6, P.WOOD[1])
      .line(3, 12, 12, 7, P.WOOD[3])
      .line(3, 7, 12, 12, P.WOOD[3]),
  sack: (art) =>
    art
      .ball(3, 5, 10, 9, P.CLOTH)
      .glyph(5, 2, '43.332 .3322. ..rr..', P.CLOTH, { r: P.RED[2] })
      .line(9, 8, 10, 10, P.CLOTH[1]),
  pots: (art) =>
    art
      .ball(7, 3, 7, 7, P.WOOD)
      .rect(9, 2, 3, 2, P.WOOD[0])
      .ball(2, 7, 8, 7, P.CLOTH)
      .glyph(4, 6, '4443 3003', P.CLOTH),
  urn: (art) =>
    art
      .rect(6, 12, 4, 2, P.WOOD[1])
      .ball(4, 4, 8, 9, P.WOOD)
      .glyph(5, 2, '444433 .3002.', P.WOOD)
      .rect(4, 8, 8, 1, P.BONE[3]),
  cauldron: (art) =>
    art
      .glyph(4, 12, '2......1 1......1', P.IRON)
      .ball(2, 4, 12, 9, P.IRON)
      .oval(2, 2, 12, 6, P.IRON[3])
      .oval(3, 3, 10, 4, P.LEAF[3])
      .glyph(5, 4, '4...4 ..2..', P.LEAF),
  anvil: (art) =>
    art
      .drum(4, 9, 8, 5, 3, P.WOOD)
      .glyph(
        1,
        4,
        '44444444444443 .2333333333332 ...2222222211. ......2211.... ......2211.... ....33222211..',
        P.IRON,
      ),
  'weapon-rack': (art) =>
    art
      .box(1, 11, 14, 3, 1, P.WOOD)
      .rect(1, 6, 14, 1, P.WOOD[2])
      .glyph(
        3,
        1,
        '4...4...43 4..343..43 4...w...43 3...w...w. 3...w...w. 3...w...w. 3...w...w. gg..w...w. w...w...w. w...w...w.',
        P.IRON,
        { w: P.WOOD[3], g: P.GOLD[3] },
      ),
  lectern: (art) =>
    art
      .box(5, 11, 6, 3, 1, P.WOOD)
      .rect(7, 8, 2, 4, P.WOOD[1])
      .box(3, 3, 10, 6, 1, P.WOOD)
      .glyph(4, 2, '444.4444 42232224 44434444 42232244 44434444', P.BONE),
  font: (art) => basin(art.drum(5, 8, 6, 6, 3, P.STONE), 2, 2, 12, 9, 2),
  well: (art) =>
    basin(art, 1, 4, 14, 10, 3)
      .oval(4, 6, 8, 3, P.DEEP[0])
      .rect(1, 1, 1, 7, P.WOOD[3])
      .rect(14, 1, 1, 7, P.WOOD[2])
      .rect(1, 1, 14, 2, (_, y) => P.WOOD[y ? 1 : 3])
      .rect(7, 1, 2, 5, P.CLOTH[3]),
  pillar: (art) =>
    art
      .box(3, 11, 10, 4, 2, P.STONE)
      .rect(4, 4, 8, 8, (x, y) => P.STONE[y ? [2, 4, 3, 2, 3, 2, 1, 1][x] : 1])
      .box(3, 1, 10, 4, 1, P.STONE),
  obelisk: (art) =>
    art
      .box(3, 11, 10, 3, 1, P.STONE)
      .glyph(
        5,
        1,
        '..42.. .4321. .4321. .4r21. .43r1. 43r221 433r21 43r221 433221 433221 433221',
        P.BRICK,
        { r: P.VIOLET[4] },
      ),
  statue: (art) =>
    art
      .box(3, 11, 10, 4, 2, P.STONE)
      .glyph(
        4,
        1,
        '..443... ..412... ..332... 4443332. 43.4.21. 3434321. .334221. .324121. .324121. .32.121. 332.1221',
        P.BONE,
      ),
  gargoyle: (art) =>
    art
      .box(3, 11, 10, 4, 2, P.STONE)
      .glyph(
        1,
        2,
        '4...4....3...3 43..433332..32 332.3r33r2.221 3322333322.221 32.2.3002.2.11 3...433322...1 ....332221.... ...33.22.21... ...43.22.32...',
        P.STONE,
        { r: P.FIRE[2] },
      ),
  brazier: (art) =>
    art
      .glyph(3, 7, '4333333322 .32222211. ..222111.. ....21.... ...2..1... ..32..11..', P.IRON)
      .glyph(5, 2, FLAME, P.FIRE),
  torch: (art) =>
    art.glyph(5, 2, FLAME, P.FIRE).rect(6, 7, 4, 1, P.IRON[2]).rect(7, 8, 2, 5, P.WOOD[2]),
  campfire: (art) =>
    art
      .oval(2, 8, 12, 6, P.STONE[2])
      .oval(4, 9, 8, 4, P.CRAG[0])
      .line(4, 12, 11, 9, P.WOOD[2])
      .line(4, 9, 11, 12, P.WOOD[3])
      .glyph(5, 5, FLAME, P.FIRE),
  candles: (art) =>
    art.glyph(
      3,
      4,
      '....f..... ....g..... f...wv.... g...wv..f. wv..wv..g. wv..wv..wv wv......wv',
      P.FIRE,
      CANDLE,
    ),
  candelabra: (art) =>
    art.glyph(
      3,
      1,
      '....f.... f...g...f g...w...g w...w...w w...3...w 3...3...2 .3333222. ....3.... ....3.... ....2.... ...332... ..33221..',
      P.GOLD,
      CANDLE,
    ),
  lantern: (art) => art.glyph(5, 4, '..33.. .3222. 2fggf1 2fggf1 2ffff1 322211', P.IRON, CANDLE),
  'lamp-post': (art) =>
    art.glyph(
      5,
      1,
      '.3222. 2fggf1 2fggf1 .2211. ..21.. ..21.. ..21.. ..21.. ..21.. ..21.. .3221. 322211',
      P.IRON,
      CANDLE,
    ),
  lever: (art) =>
    art
      .box(3, 9, 10, 5, 2, P.STONE)
      .rect(5, 10, 6, 1, P.VOID)
      .line(7, 10, 10, 5, P.IRON[4])
      .ball(9, 2, 4, 4, P.RED),
  cage: (art) =>
    art
      .rect(2, 4, 12, 8, (x) => (x % 3 === 2 ? null : x % 3 ? null : P.IRON[3]))
      .rect(13, 4, 1, 8, P.IRON[2])
      .box(2, 1, 12, 4, 1, P.IRON)
      .box(2, 12, 12, 2, 1, P.IRON),
  'mine-cart': (art) =>
    art
      .box(2, 4, 12, 8, 5, P.IRON)
      .ball(3, 2, 6, 4, P.CRAG)
      .ball(7, 2, 6, 4, P.GOLD)
      .ball(3, 10, 4, 4, P.WOOD)
      .ball(9, 10, 4, 4, P.WOOD),
  ladder: (art) =>
    art.rect(4, 1, 8, 13, (x, y) =>
      x === 0 ? P.WOOD[4] : x === 7 ? P.WOOD[2] : y % 4 === 2 ? P.WOOD[3] : null,
    ),
  hay: (art) =>
    art
      .box(2, 3, 12, 10, 4, P.SAND)
      .rect(3, 4, 10, 8, (x, y) => (chance(x >> 1, y) < 0.25 ? P.GOLD[2] : null))
      .rect(5, 3, 1, 10, P.WOOD[1])
      .rect(10, 3, 1, 10, P.WOOD[1]),
  signpost: (art) =>
    art.rect(7, 1, 2, 13, P.WOOD[1]).box(2, 3, 12, 6, 1, P.WOOD).glyph(4, 5, '11.111.1', P.WOOD),
};
