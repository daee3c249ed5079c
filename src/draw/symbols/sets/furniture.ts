import {
  at,
  dome,
  flat,
  hollow,
  line,
  rod,
  slab,
  standing,
  tint,
  type Drawing,
  type Sheet,
  type SymbolSet,
} from '../marks.ts';
import {
  BLUE,
  BONE,
  CANVAS,
  CLAY,
  DARK_WOOD,
  DEPTHS,
  FIRELIGHT,
  FOAM,
  GOLD,
  GREEN,
  LINEN,
  PALE_WOOD,
  PURPLE,
  RED,
  SLIME,
  SOOT,
  STONE,
  WATER,
  WOOD,
} from '../palette.ts';
import { boards, candle, flame, mug, plate, roundBoards, strewn, timber } from '../parts.ts';
import { darker, lighter } from '../shading.ts';
import {
  along,
  around,
  bothSides,
  bow,
  box,
  cloud,
  disc,
  path,
  polygon,
  polyline,
  spoke,
  times,
  turned,
  type Pair,
} from '../shapes.ts';

const BINDINGS = [RED, BLUE, GREEN, CANVAS, PURPLE, CLAY];

function books({ vary }: Sheet, width: number, depth: number): Drawing {
  const spines = along(width, 8.5, (x, part) => {
    const length = depth * vary(0.68, 1);
    return { shape: box(x, (length - depth) / 2, part, length), color: Math.floor(vary(0, 6.6)) };
  });
  return BINDINGS.map((color, index) =>
    flat(
      spines.filter((spine) => spine.color === index).map(({ shape }) => shape),
      color,
      index === 1 ? 0.3 : 0,
    ),
  );
}

/** Open shelves against the top of the sheet, with whatever `stock` puts on them. */
function shelving({ width, height, color }: Sheet, stock: Drawing): Drawing {
  return at(0, 33 - height / 2, [
    standing(9, slab(box(0, 0, width - 8, 42, 1), color)),
    flat(box(0, 1, width - 19, 30), darker(color, 0.55), 0.12),
    stock,
  ]);
}

export const FURNITURE: SymbolSet = {
  table: {
    size: [2, 1],
    least: [1.2, 1],
    color: WOOD,
    variants: 3,
    draw({ width, height, color, variant, vary }) {
      const [long, deep] = [width - 16, height - (width < 150 ? 40 : 26)];
      const laid = along(long - 10, 60, (x, _, index) => {
        const side = index % 2 ? 1 : -1;
        return [plate(x - 6, side * (deep / 2 - 18)), mug(x + 12, -side * (deep / 2 - 20))];
      });
      return [
        standing(8, slab(box(0, 0, long, deep, 3), color)),
        boards(vary, long, deep),
        variant === 1 && laid,
        variant === 2 && [flat(box(0, 0, long, deep * 0.36), RED), candle(0, 0, 6)],
      ];
    },
  },
  'round-table': {
    color: WOOD,
    variants: 3,
    draw: ({ color, variant }) => [
      standing(8, slab(disc(0, 0, 41), color)),
      roundBoards(40, 5),
      variant === 1 && [plate(-13, -10), mug(13, 14)],
      variant === 2 && [candle(0, 0), mug(-20, 12), mug(14, -19)],
    ],
  },
  chair: {
    color: WOOD,
    words: 'seat',
    draw: ({ color }) => [
      standing(5, slab(path('M-18-16H18L22 18Q22 24 16 24H-16Q-22 24-22 18Z'), color)),
      line(path('M-7-14L-8 23M7-14L8 23'), undefined, 1.2),
      standing(3, slab(path('M-22-21Q0-29 22-21V-12Q0-20-22-12Z'), darker(color, 0.2), 0.2)),
    ],
  },
  stool: {
    color: PALE_WOOD,
    words: 'seat',
    draw: ({ color }) => [
      standing(
        4,
        rod(
          around(3, (angle) => spoke(angle, 0, 21)),
          5,
          DARK_WOOD,
        ),
        slab(disc(0, 0, 17), color),
      ),
      line(disc(0, 0, 10), undefined, 1),
    ],
  },
  armchair: {
    color: GREEN,
    words: 'seat',
    draw: ({ color }) => [
      standing(
        7,
        dome(box(0, 6, 46, 52, 8), lighter(color, 0.12)),
        dome(
          bothSides((side) => box(side * 26, 2, 15, 54, 7)),
          color,
        ),
        dome(box(0, -22, 60, 19, 9), color),
      ),
      tint(
        [-14, 0, 14].map((x) => disc(x, -22, 1.5)),
        SOOT,
        1,
      ),
    ],
  },
  bench: {
    size: [2, 1],
    least: [1, 1],
    color: WOOD,
    words: 'seat',
    draw: ({ width, color, vary }) => [
      standing(
        5,
        flat(
          bothSides((side) => box(side * (width / 2 - 22), 0, 8, 38)),
          DARK_WOOD,
          0.5,
        ),
        slab(box(0, 0, width - 14, 30, 2), color),
      ),
      boards(vary, width - 14, 30, 15),
    ],
  },
  bed: {
    size: [1, 2],
    least: [1, 1.5],
    color: RED,
    words: 'double',
    draw({ width: room, height, color }) {
      const width = Math.min(room - 22, height > 150 ? height * 0.8 : height * 0.53);
      const [top, foot] = [11 - height / 2, height / 2 - 11];
      const fold = top + 48;
      return [
        standing(7, slab(box(0, 0, width, height - 22, 2), DARK_WOOD)),
        flat(box(0, 0, width - 9, height - 32, 4), LINEN),
        along(width - 16, 70, (x, part) => dome(box(x, top + 26, part - 10, 24, 9), '#fbf7ec')),
        slab(box(0, (fold + foot - 6) / 2, width - 3, foot - 6 - fold, 4), color, 0.14),
        line(
          [
            bow(
              [-width * 0.3, fold + 22],
              [-width * 0.2, fold + 36],
              [-width * 0.28, (fold + foot) / 2 + 14],
            ),
            bow([width * 0.34, foot - 16], [width * 0.24, foot - 24], [width * 0.3, foot - 42]),
          ],
          undefined,
          1.3,
        ),
        flat(box(0, fold + 5, width - 3, 14, 3), LINEN),
        slab([box(0, top + 4, width + 3, 9, 2), box(0, foot - 3, width + 3, 7, 2)], DARK_WOOD),
      ];
    },
  },
  desk: {
    least: [1, 1],
    color: DARK_WOOD,
    words: 'writing',
    draw: ({ width, height, color }) =>
      at(0, 40 - height / 2, [
        standing(8, slab(box(0, 0, width - 12, 56, 2), color)),
        flat(box(0, 0, width - 26, 42), GREEN),
        at(
          -12,
          2,
          [flat(box(0, 0, 24, 30), LINEN), line(path('M-8-8H8M-8-2H8M-8 4H3'), undefined, 1.1)],
          -10,
        ),
        flat(disc(20, -9, 5), SOOT, 1),
        flat(path('M20-9Q18 6 30 15Q32 1 20-9Z'), '#ffffff'),
      ]),
  },
  bookshelf: {
    size: [2, 1],
    least: [1, 1],
    color: DARK_WOOD,
    variants: 4,
    words: 'library bookcase',
    draw: (sheet) => shelving(sheet, books(sheet, sheet.width - 22, 27)),
  },
  shelves: {
    size: [2, 1],
    least: [1, 1],
    color: WOOD,
    variants: 4,
    words: 'pantry jars potions',
    draw: (sheet) =>
      shelving(
        sheet,
        along(sheet.width - 24, 22, (x) => {
          const [radius, y] = [sheet.vary(6.5, 10), sheet.vary(-2, 4)];
          const color = [CLAY, SLIME, LINEN, WATER, CANVAS][Math.floor(sheet.vary(0, 5))]!;
          return [dome(disc(x, y, radius), color), flat(disc(x, y, radius * 0.42), DARK_WOOD, 0.6)];
        }),
      ),
  },
  wardrobe: {
    least: [1, 1],
    color: DARK_WOOD,
    words: 'cupboard cabinet dresser',
    draw: ({ width, height, color }) =>
      at(0, 34 - height / 2, [
        standing(
          10,
          flat(
            bothSides((side) => disc(side * 7, 24, 3)),
            GOLD,
          ),
          slab(box(0, 0, width - 12, 44, 2), color),
        ),
        hollow(
          bothSides((side) => box((side * (width - 20)) / 4, 0, width / 2 - 18, 28, 1)),
          lighter(color, 0.12),
        ),
      ]),
  },
  counter: {
    size: [3, 1],
    least: [1, 1],
    color: DARK_WOOD,
    words: 'bar',
    draw: ({ width, color, vary }) => [
      standing(9, slab(box(0, 0, width - 2, 56, 2), color)),
      flat(box(0, -4, width - 12, 38), lighter(color, 0.18)),
      at(0, -4, boards(vary, width - 12, 38, 19)),
      along(width - 20, 85, (x) => mug(x + vary(-20, 20), vary(-12, 4))),
    ],
  },
  throne: {
    color: RED,
    words: 'seat',
    draw: ({ color }) => [
      standing(
        9,
        slab(box(0, 3, 58, 62, 4), GOLD),
        slab(path('M-36-18V-36L-22-31L-12-38L0-46L12-38L22-31L36-36V-18Z'), GOLD),
      ),
      dome(box(0, 8, 42, 46, 7), color, 0.25),
      dome(box(0, -18, 44, 13, 6), color, 0.25),
      slab(
        bothSides((side) => box(side * 29, 5, 12, 50, 3)),
        GOLD,
      ),
      dome(
        bothSides((side) => disc(side * 29, 30, 8)),
        GOLD,
      ),
      flat(disc(0, -34, 4), WATER, 1),
    ],
  },
  rug: {
    size: [3, 2],
    least: [1.5, 1.2],
    color: RED,
    words: 'carpet',
    draw({ width, height, color }) {
      const [long, deep] = [width - 34, height - 24];
      const diamond = (x: number, y: number, across: number, down = across) =>
        polygon([x - across, y], [x, y - down], [x + across, y], [x, y + down]);
      const size = Math.min(long, deep) / 2 - 32;
      return [
        line(
          along(deep, 7, (y) => polyline([-long / 2 - 8, y], [long / 2 + 8, y])),
          LINEN,
          2,
        ),
        flat(box(0, 0, long, deep), darker(color, 0.3), 0.1),
        flat(box(0, 0, long - 38, deep - 38), color),
        line([box(0, 0, long - 9, deep - 9), box(0, 0, long - 46, deep - 46)], GOLD, 1.4),
        tint(
          [
            along(long - 22, 17, (x) =>
              bothSides((side) => diamond(x, side * (deep / 2 - 11.5), 4.5)),
            ),
            along(deep - 42, 17, (y) =>
              bothSides((side) => diamond(side * (long / 2 - 11.5), y, 4.5)),
            ),
          ],
          CANVAS,
          0.6,
        ),
        along(long - 56, size * 3.2, (x, part) => [
          flat(diamond(x, 0, part * 0.47, size), darker(BLUE, 0.25), 0.1),
          flat(diamond(x, 0, part * 0.29, size * 0.62), CANVAS),
          tint(diamond(x, 0, part * 0.13, size * 0.28), color, 0.6),
        ]),
      ];
    },
  },
  pelt: {
    size: [2, 2],
    color: '#84603f',
    words: 'rug bearskin fur',
    draw({ color, vary }) {
      const half: Pair[] = [
        [16, -56],
        [34, -52],
        [50, -62],
        [64, -76],
        [78, -70],
        [78, -54],
        [64, -40],
        [48, -24],
        [44, -4],
        [46, 16],
        [52, 34],
        [68, 46],
        [80, 62],
        [76, 78],
        [60, 80],
        [46, 66],
        [28, 64],
        [10, 68],
      ];
      const left = half.map(([x, y]): Pair => [-x, y]).toReversed();
      const claws = bothSides((x) =>
        [
          [74, -68, 45],
          [73, 73, 135],
        ].map(([across, y, facing]) =>
          [-24, 0, 24].map((splay) =>
            turned(path('M-3-4L0-18L3-4Z'), x * facing! + splay, x * across!, y),
          ),
        ),
      );
      const hairs = times(26, () =>
        turned(path('M0 0q2 4 0 9'), vary(-25, 25), vary(-32, 32), vary(-42, 48)),
      );
      return [
        flat(claws, BONE),
        standing(1, slab(cloud([...half, [0, 84], ...left], -0.1), color, 0.1)),
        tint([disc(0, 4, 28, 54), disc(0, 0, 15, 42)], '#1a122614'),
        line(hairs, undefined, 1.3),
        standing(
          3,
          dome(
            bothSides((side) => disc(side * 17, -58, 7)),
            color,
          ),
          dome(path('M-19-62Q-18-76-9-82Q-8-94 0-94T9-82Q18-76 19-62Q0-40-19-62Z'), color),
        ),
        tint([disc(0, -90, 4, 3), disc(-8, -73, 2), disc(8, -73, 2)], SOOT, 1),
      ];
    },
  },
  fireplace: {
    size: [2, 1],
    least: [1.2, 1],
    color: STONE,
    light: { color: FIRELIGHT, radius: 6 },
    words: 'hearth chimney',
    draw({ width, height, color, vary }) {
      const mouth = width / 2 - (width > 150 ? 46 : 30);
      const outer = mouth + 24;
      return at(0, 55 - height / 2, [
        flat(
          along(2 * outer, 34, (x, part) => box(x, 22, part, 26)),
          darker(color, 0.15),
        ),
        flat(box(0, -8, 2 * mouth, 46), SOOT, 0.3),
        strewn(
          [
            [0, -4, 14],
            [0, -4, -18],
          ],
          () => timber(mouth * 1.45, 11),
        ),
        at(0, -5, flame(vary, 21)),
        standing(
          8,
          slab(
            [
              along(2 * outer, 30, (x, part) => box(x, -37, part, 20, 2)),
              bothSides((side) => [-16, 6].map((y) => box(side * (mouth + 12), y, 24, 22, 2))),
            ],
            color,
          ),
        ),
      ]);
    },
  },
  bathtub: {
    size: [1, 2],
    color: WOOD,
    words: 'wash',
    draw: ({ color }) => [
      standing(7, slab(box(0, 0, 78, 146, 36), color)),
      hollow(box(0, 0, 62, 130, 29), WATER, 0.06),
      line(path('M-16-20q8-6 16 0t16 0M-18 14q8-6 16 0t16 0'), FOAM),
      flat([disc(-10, -44, 7), disc(3, -49, 5), disc(12, 42, 5)], '#f4fbfb'),
      slab(box(32, 8, 22, 30, 2), LINEN),
    ],
  },
  privy: {
    color: WOOD,
    words: 'latrine toilet',
    draw: ({ color, vary }) =>
      at(0, -10, [
        standing(6, slab(box(0, 0, 84, 56, 2), color)),
        boards(vary, 84, 56),
        flat(disc(0, 1, 19, 20), PALE_WOOD),
        flat(disc(0, 1, 13, 14), DEPTHS, 1),
      ]),
  },
};
