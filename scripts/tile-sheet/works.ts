// Larger things of camps, workshops and ruins.
import { Art, chance, tone } from './art.ts';
import { FLAME, type Drawing } from './furniture.ts';
import * as P from './palette.ts';

/** For what looks the same from its side as from its end. It is drawn lying across. */
const eitherWay =
  (draw: Drawing): Drawing =>
  (art) =>
    art.width >= art.height ? draw(art) : draw(new Art(art.height, art.width)).transposed();

function woodpile(art: Art): Art {
  art.box(2, 2, 12, 8, 0, P.BOARDS);
  for (const [x, y] of [
    [3, 5],
    [8, 5],
    [1, 9],
    [6, 9],
    [10, 9],
  ] as const)
    art
      .oval(x, y, 5, 5, P.WOOD[1])
      .rect(x + 1, y + 1, 3, 3, P.WOOD[4])
      .dot(x + 2, y + 2, P.WOOD[3]);
  return art;
}

function standingStones(art: Art): Art {
  for (const hour of [0, 1, 7, 2, 6, 3, 5, 4]) {
    const angle = (hour * Math.PI) / 4;
    const [x, y] = [Math.round(21 + 18 * Math.sin(angle)), Math.round(18 - 16 * Math.cos(angle))];
    art.box(x, y, 6, 11, 8, P.STONE).glyph(x, y + 8, '1... 21.. 2321', P.TURF);
  }
  return art;
}

function wagon(art: Art): Art {
  for (const x of [5, 25]) art.rect(x, 3, 9, 26, P.IRON[2]);
  art.rect(38, 14, 9, 2, P.WOOD[3]).box(2, 5, 38, 22, 2, P.WOOD);
  return art.rect(3, 5, 30, 20, (x, y) =>
    tone(P.BONE, 4.2 - Math.abs(y - 6) / 5 - (x % 7 === 0 ? 1 : 0)),
  );
}

function stall(art: Art): Art {
  art.box(2, 17, 28, 12, 5, P.WOOD).rect(2, 12, 1, 8, P.WOOD[2]).rect(29, 12, 1, 8, P.WOOD[2]);
  for (const [at, ramp] of [P.RED, P.LEAF, P.GOLD, P.RED].entries())
    art.ball(5 + at * 6, 18, 4, 4, ramp);
  return art.rect(1, 2, 30, 13, (x, y) =>
    y === 12 && x % 5 === 0 ? null : (Math.floor(x / 5) % 2 ? P.BONE : P.RED)[y > 9 ? 2 : 3],
  );
}

function barricade(art: Art): Art {
  for (let x = 2; x < 26; x += 7)
    art
      .line(x, 13, x + 6, 2, P.WOOD[2])
      .line(x, 2, x + 6, 13, P.WOOD[3])
      .dot(x, 2, P.WOOD[4]);
  return art.box(1, 6, 30, 3, 1, P.WOOD);
}

function pelt(art: Art): Art {
  const fur = (x: number, y: number) =>
    tone(P.LOAM, 4.2 - Math.abs(x) * 1.5 - chance(Math.round(x * 9), Math.round(y * 5)));
  for (const [x, y] of [
    [2, 7],
    [19, 7],
    [2, 21],
    [19, 21],
  ] as const)
    art.oval(x, y, 11, 6, P.LOAM[3]);
  return art.oval(7, 6, 18, 23, fur).ball(12, 1, 8, 8, P.LOAM).glyph(14, 3, '0..0', P.LOAM);
}

function pavilion(art: Art): Art {
  const stripe = (at: number) => (Math.floor(at) & 1 ? P.BLUE : P.BONE);
  const across = (x: number) => Math.asin(Math.max(-1, Math.min(1, x))) * 3.2;
  const canvas = (x: number) => tone(stripe(across(x)), 2.4 - 1.2 * Math.abs(x + 0.3));
  art.oval(4, 27, 40, 18, canvas).rect(4, 24, 40, 12, (x) => canvas((2 * x + 1) / 40 - 1));
  art.rect(18, 35, 12, 10, (x, y) => (Math.abs(x - 5.5) < 1.5 + y * 0.45 ? P.VOID : null));
  art.oval(2, 9, 44, 27, P.GOLD[1]).oval(2, 7, 44, 27, (x, y) => {
    const angle = Math.atan2(x, y + 0.55);
    return tone(stripe(angle * 2.55), 3.5 - x * 0.9 - Math.max(0, y) * 0.6);
  });
  return art.rect(23, 2, 1, 12, P.WOOD[1]).glyph(24, 2, '4433... 333332. 2221...', P.RED);
}

function cottage(art: Art): Art {
  const { width, height } = art;
  const [eaves, door] = [height - 18, (width >> 1) - 4];
  art.rect(4, eaves, width - 8, 16, (x, y) =>
    x % 13 === 0 || x === width - 9 || y === 15 ? P.WOOD[1] : P.BONE[y < 3 ? 1 : 3],
  );
  art.rect(door, eaves + 5, 8, 11, (x) => P.WOOD[x % 3 === 2 ? 1 : 2]);
  art.dot(door + 6, eaves + 11, P.GOLD[3]);
  for (const x of [8, width - 14]) art.glyph(x, eaves + 5, '443033 433032 000000 332022', P.BLUE);
  art.rect(1, 4, width - 2, eaves - 3, (x, y) => {
    const isJoint = y % 4 === 3 || (x + (y >> 2) * 3) % 6 === 0;
    return y === 8 ? P.RED[4] : tone(P.RED, (y < 8 ? 2 : 3) - Number(isJoint));
  });
  return art.box(width - 16, 1, 7, 10, 5, P.STONE).rect(width - 14, 2, 3, 2, P.VOID);
}

function palm(art: Art): Art {
  for (let y = 12; y < 30; y++)
    art.rect(13 + Math.round((y / 17) ** 2), y, 3, 1, (x) => P.CLOTH[y % 3 ? 3 - x : 1]);
  for (const [reach, lift] of [
    [-7, 9],
    [8, 9],
    [-13, 4],
    [14, 4],
    [-10, -3],
    [10, -3],
  ]) {
    for (let step = 0; step <= 14; step++) {
      const along = step / 14;
      const x = Math.round(14 + reach * along);
      const y = Math.round(11 - lift * along - 9 * along * (0.8 - along));
      art.rect(x, y, 2, step > 11 ? 2 : 3, (_, down) => P.LEAF[4 - down - Number(lift < 0)]);
    }
  }
  return art.ball(12, 11, 3, 3, P.WOOD).ball(15, 12, 3, 3, P.WOOD);
}

export const WORKS: Record<string, Drawing> = {
  pavilion,
  cottage,
  palm,
  woodpile,
  stall,
  pelt,
  'standing-stones': standingStones,
  wagon: eitherWay(wagon),
  barricade: eitherWay(barricade),
  dais: (art) =>
    art
      .box(1, 3, art.width - 2, art.height - 5, 2, P.MARBLE)
      .box(5, 3, art.width - 10, art.height - 11, 2, P.MARBLE),
  bathtub: eitherWay((art) =>
    art.drum(1, 1, 30, 13, 11, P.BONE).oval(4, 3, 24, 7, (_, y) => P.WATER[y < -0.4 ? 1 : 3]),
  ),
  bedroll: eitherWay((art) => art.box(2, 3, 28, 10, 1, P.TURF).box(2, 3, 7, 10, 1, P.CLOTH)),
  grave: eitherWay((art) =>
    art.oval(7, 3, 23, 11, P.LOAM[1]).oval(7, 3, 22, 9, P.LOAM[4]).box(2, 2, 5, 12, 3, P.STONE),
  ),
  'torture-rack': eitherWay((art) =>
    art
      .box(1, 2, 30, 12, 2, P.WOOD)
      .rect(3, 4, 26, 6, (x) => P.WOOD[x % 4 ? 2 : 0])
      .rect(4, 1, 2, 12, P.IRON[3])
      .rect(26, 1, 2, 12, P.IRON[3]),
  ),
  'broken-pillar': eitherWay((art) =>
    art
      .box(1, 9, 11, 5, 2, P.STONE)
      .drum(2, 4, 9, 7, 3, P.STONE)
      .rect(15, 5, 14, 8, (x, y) =>
        x < chance(y, 2) * 3 ? null : P.STONE[[2, 4, 3, 2, 3, 2, 1, 1][y]],
      ),
  ),
  'pick-and-shovel': (art) =>
    art
      .line(3, 13, 10, 4, P.WOOD[3])
      .line(4, 3, 10, 10, P.WOOD[2])
      .glyph(7, 2, '4443... ...332. .....21 ......1', P.IRON)
      .glyph(10, 10, '433. 3332 .322', P.IRON),
  basket: (art) =>
    art
      .drum(3, 5, 10, 9, 5, P.CLOTH)
      .ball(4, 4, 4, 4, P.RED)
      .ball(8, 5, 4, 4, P.LEAF)
      .glyph(4, 10, '1.1.1.1. .1.1.1.1', P.CLOTH),
  oven: (art) =>
    art
      .ball(1, 2, 14, 12, P.MARBLE)
      .box(1, 12, 14, 2, 1, P.MARBLE)
      .oval(4, 6, 8, 7, P.VOID)
      .glyph(5, 7, FLAME, P.FIRE),
  privy: (art) => art.box(2, 3, 12, 11, 4, P.WOOD).oval(5, 4, 6, 4, P.VOID),
  outfall: (art) =>
    art
      .ball(2, 1, 12, 11, P.STONE)
      .oval(4, 3, 8, 7, P.VOID)
      .glyph(6, 8, '3223 4323 3243 3323 4324 3443', P.WATER),
  'armour-stand': (art) =>
    art
      .box(4, 12, 8, 2, 1, P.WOOD)
      .rect(7, 10, 2, 2, P.WOOD[2])
      .glyph(
        3,
        1,
        '...4432... ...4002... ...3321... 443.21.322 3244333221 ..443322.. ...4322... ...gggg... ..332211..',
        P.IRON,
        { g: P.GOLD[2] },
      ),
};
