import {
  at,
  dome,
  flat,
  hollow,
  line,
  rod,
  slab,
  slope,
  standing,
  tint,
  type SymbolSet,
} from '../marks.ts';
import {
  BARK,
  CANVAS,
  CLAY,
  DARK_STONE,
  DARK_WOOD,
  EMBER,
  FIRELIGHT,
  GOLD,
  IRON,
  LINEN,
  PALE_WOOD,
  PURPLE,
  RED,
  SLIME,
  SOOT,
  STEEL,
  STONE,
  STRAW,
  WATER,
  WOOD,
} from '../palette.ts';
import {
  boards,
  candle,
  cask,
  coals,
  crate,
  flame,
  openBook,
  sack,
  strewn,
  sword,
  timber,
} from '../parts.ts';
import { darker, lighter } from '../shading.ts';
import {
  along,
  arc,
  around,
  blob,
  bothSides,
  box,
  disc,
  path,
  polar,
  polyline,
  spoke,
} from '../shapes.ts';

export const STORES: SymbolSet = {
  chest: {
    color: WOOD,
    words: 'trunk box',
    draw: ({ color }) => [
      standing(6, flat(box(0, 0, 68, 46, 3), color)),
      slope(box(0, -15, 67, 15), color, 0),
      slope(box(0, 15, 67, 15), color, 180),
      line(path('M-34-8H34M-34 8H34')),
      slab(
        bothSides((side) => box(side * 21, 0, 9, 48, 1)),
        IRON,
        0.55,
      ),
      tint(
        bothSides((side) => [-16, 0, 16].map((y) => disc(side * 21, y, 1.4))),
        STEEL,
      ),
      slab(box(0, 20, 13, 14, 2), GOLD),
      tint(disc(0, 20, 2), SOOT, 1),
    ],
  },
  barrel: {
    color: WOOD,
    variants: 4,
    words: 'cask',
    draw: ({ color, variant, vary }) =>
      variant === 3
        ? strewn(
            [
              [-21, -19, 20],
              [22, -15, 80],
              [-3, 22, 130],
            ],
            () => cask(21, color),
          )
        : at(
            vary(-5, 5),
            vary(-5, 5),
            [cask(31, color), flat(disc(9, 5, 3), DARK_WOOD, 1)],
            vary(0, 180),
          ),
  },
  keg: {
    color: WOOD,
    words: 'ale wine barrel cask',
    draw: ({ color }) => [
      standing(
        7,
        flat([box(0, -20, 70, 8), box(0, 14, 70, 8)], DARK_WOOD),
        rod(path('M0 30V42M-5 39H5'), 3, GOLD),
        dome(path('M-22-38H22Q38-3 22 32H-22Q-38-3-22-38Z'), color),
      ),
      line(path('M-12-38Q-20-3-12 32M0-38V32M12-38Q20-3 12 32'), undefined, 1.2),
      line(path('M-26-26H26M-26 20H26'), IRON, 5),
    ],
  },
  crate: {
    color: PALE_WOOD,
    variants: 6,
    words: 'box',
    draw({ color, variant, vary }) {
      const aged = darker(color, 0.15);
      if (variant === 2)
        return [at(-17, -16, crate(vary, 46, aged), -6), at(21, 22, crate(vary, 38, color), 17)];
      if (variant === 4)
        return [at(0, 0, crate(vary, 68, aged), 4), at(5, -4, crate(vary, 40, color), -24)];
      return at(vary(-6, 6), vary(-6, 6), crate(vary, vary(52, 62), color), vary(-18, 18));
    },
  },
  sack: {
    color: CANVAS,
    variants: 4,
    words: 'bag grain flour',
    draw: ({ color, variant, vary }) =>
      variant % 2
        ? strewn(
            [
              [-17, -4, vary(-25, 0)],
              [18, 8, vary(10, 50)],
            ],
            (index) => sack(darker(color, 0.12 * index)),
          )
        : at(0, 0, sack(color), vary(-50, 50), 1.2),
  },
  pots: {
    color: CLAY,
    variants: 4,
    words: 'jars amphora',
    draw: ({ color, vary }) =>
      at(
        0,
        0,
        (
          [
            [-16, -13, 20],
            [21, -4, 15],
            [-3, 23, 14],
          ] as const
        ).map(([x, y, radius], index) => [
          standing(5, dome(disc(x, y, radius), lighter(color, index * 0.12))),
          flat(disc(x, y, radius * 0.55), lighter(color, 0.3)),
          tint(disc(x, y, radius * 0.36), SOOT, 1),
        ]),
        vary(0, 360),
      ),
  },
  basket: {
    color: RED,
    words: 'apples fruit',
    draw: ({ color }) => [
      standing(5, slab(disc(0, 0, 29), STRAW)),
      line(
        around(18, (angle) => polyline(polar(angle, 22), polar(angle + 12, 29))),
        undefined,
        1.2,
      ),
      flat(disc(0, 0, 22), DARK_WOOD, 0.4),
      dome([around(6, (angle) => disc(...polar(angle, 14), 6.8)), disc(0, 0, 6.8)], color),
    ],
  },
  woodpile: {
    color: BARK,
    variants: 3,
    words: 'firewood logs',
    draw: ({ color, vary }) => [
      standing(
        6,
        along(70, 14, (y) => at(vary(-5, 5), y, timber(vary(62, 74), 14, color))),
      ),
      standing(
        3,
        [-14, 1].map((y) =>
          at(vary(-5, 5), y + 6, timber(60, 14, lighter(color, 0.14)), vary(-5, 5)),
        ),
      ),
    ],
  },
  cauldron: {
    color: SLIME,
    words: 'pot kitchen',
    draw: ({ color }) => [
      standing(
        7,
        rod(
          bothSides((side) => disc(side * 33, 0, 6, 9)),
          2.5,
          IRON,
        ),
        dome(disc(0, 0, 32), IRON, 0.6),
      ),
      flat(disc(0, 0, 26), lighter(IRON, 0.2)),
      hollow(disc(0, 0, 22), color),
      flat([disc(-7, -5, 5), disc(8, 7, 3.6), disc(-5, 11, 2.4)], lighter(color, 0.35)),
      rod(path('M8-8L30-32'), 3.5, PALE_WOOD),
    ],
  },
  oven: {
    color: CLAY,
    light: { color: FIRELIGHT, radius: 3 },
    words: 'kitchen stove kiln',
    draw: ({ color, vary }) => [
      standing(9, slab(box(0, 0, 84, 86, 4), STONE)),
      flat(box(0, 28, 36, 24), SOOT, 0.3),
      at(0, 30, coals(vary, 28, 14)),
      standing(3, dome(path('M-20 24C-48 10-42-40 0-40S48 10 20 24Q0 12-20 24Z'), color)),
      at(
        0,
        -9,
        line(
          [
            arc(21, -130, 130),
            around(8, (angle, index) => (index === 4 ? [] : spoke(angle, 21, 30))),
            around(5, (angle) => spoke(angle + 20, 10, 21)),
          ],
          undefined,
          1.2,
        ),
      ),
      flat(disc(0, -9, 10), STONE),
      tint(disc(0, -9, 6), SOOT, 1),
    ],
  },
  anvil: {
    color: '#7b8491',
    words: 'smith',
    draw: ({ color, vary }) => [
      standing(5, slab(blob(vary, 0, 0, 31, 0.08), WOOD)),
      line(disc(0, 0, 23), undefined, 1),
      standing(
        4,
        dome(path('M-14-11Q-32-9-44 0Q-32 9-14 11Z'), color, 0.45),
        slab(box(10, 0, 50, 26, 2), color, 0.45),
      ),
      tint([box(26, 0, 5, 5), disc(17, 0, 1.8)], SOOT, 1),
    ],
  },
  forge: {
    size: [2, 1],
    color: DARK_STONE,
    light: { color: '#ff8a4a', radius: 4 },
    words: 'smith furnace bellows',
    draw: ({ color, vary }) => [
      standing(
        5,
        rod(path('M20 0H40M80 0H92'), 5, IRON),
        dome(path('M34-4C52-10 62-26 76-22Q86-18 86 0T76 22C62 26 52 10 34 4Z'), DARK_WOOD),
      ),
      slab(path('M40-2C56-6 64-18 74-15Q80-12 80 0T74 15C64 18 56 6 40 2Z'), WOOD),
      standing(9, slab(box(-32, 0, 116, 84, 3), color)),
      line(path('M-60-42v14M-32-42v14M-4-42v14M-60 42v-14M-32 42v-14M-4 42v-14M-90 0h14M26 0h-14')),
      hollow(box(-32, 0, 88, 56, 4), SOOT, 0.15),
      at(-32, 0, [coals(vary, 72, 42), flame(vary, 15)]),
    ],
  },
  workbench: {
    size: [2, 1],
    color: PALE_WOOD,
    words: 'tools carpenter',
    draw: ({ color, vary }) =>
      at(0, -10, [
        standing(8, slab(box(62, 35, 28, 12), IRON, 0.5), slab(box(0, 0, 180, 64, 2), color)),
        boards(vary, 180, 64, 21),
        at(
          -42,
          0,
          [
            flat(path('M-32-3L18-9V9l-5-3-5 3-5-3-5 3-5-3-5 3-5-3-5 3-5-3-5 2Z'), STEEL),
            slab(box(24, 0, 14, 18, 5), DARK_WOOD),
          ],
          -12,
        ),
        at(
          30,
          0,
          [rod(path('M0-10V20'), 4, DARK_WOOD), slab(box(0, -13, 22, 10, 1), IRON, 0.7)],
          35,
        ),
        line(path('M60-16l8 4M66-4l8-5M58 4l9 3'), IRON, 2),
      ]),
  },
  'alchemy-table': {
    size: [2, 1],
    color: DARK_WOOD,
    words: 'laboratory potions wizard',
    draw: ({ color, vary }) => [
      standing(8, slab(box(0, 0, 180, 70, 3), color)),
      boards(vary, 180, 70, 23),
      at(-54, 4, openBook(), -10, 1.25),
      rod(path('M2-8Q20-32 40-12'), 2.4, STEEL),
      (
        [
          [2, -6, 13, SLIME],
          [42, -10, 10, PURPLE],
          [26, 16, 8, WATER],
          [62, 16, 7, EMBER],
        ] as const
      ).map(([x, y, radius, potion]) => [
        dome(disc(x, y, radius), potion, 0.15),
        flat(disc(x, y, radius * 0.35), LINEN),
      ]),
      candle(72, -17),
    ],
  },
  'weapon-rack': {
    color: DARK_WOOD,
    words: 'armoury swords spears',
    draw: ({ color }) => [
      standing(
        5,
        slab([box(0, -22, 86, 9, 1), box(0, 6, 86, 9, 1)], color),
        slab(
          bothSides((side) => box(side * 41, -8, 8, 46, 1)),
          color,
        ),
      ),
      at(-23, -4, sword()),
      rod(path('M0-24V36M21-36V30'), 3, PALE_WOOD),
      flat(
        [path('M0-44Q8-30 0-21Q-8-30 0-44Z'), path('M21-32Q29-33 33-40Q40-27 33-14Q29-22 21-22Z')],
        STEEL,
      ),
    ],
  },
  'armour-stand': {
    color: STEEL,
    words: 'armor knight suit',
    draw: ({ color }) => [
      standing(
        8,
        slab(disc(0, 0, 28), DARK_WOOD),
        dome(disc(0, 2, 24, 16), color),
        dome(
          bothSides((side) => disc(side * 24, 1, 11, 13)),
          color,
        ),
      ),
      line(path('M-27-10q-5 11 0 22M27-10q5 11 0 22'), undefined, 1.2),
      standing(2, dome(path('M-12-2A12 12 0 0 1 12-2Q12 11 0 18Q-12 11-12-2Z'), color)),
      dome(disc(0, -8, 4, 13), RED, 0.7),
    ],
  },
};
