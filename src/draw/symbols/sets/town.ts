import { Path } from '../../path.ts';
import {
  at,
  dome,
  facet,
  flat,
  hollow,
  line,
  rod,
  slab,
  slope,
  standing,
  tint,
  type Drawing,
  type Sheet,
  type SymbolSet,
} from '../marks.ts';
import {
  CANVAS,
  DARK_WOOD,
  DEPTHS,
  EMBER,
  FOAM,
  GOLD,
  GREEN,
  LINEN,
  MARBLE,
  PALE_WOOD,
  PURPLE,
  RED,
  SLIME,
  SOOT,
  STONE,
  STRAW,
  WATER,
  WOOD,
} from '../palette.ts';
import { boards, cask, crate, kerb, sack, strewn, timber, wheels } from '../parts.ts';
import { darker, lighter } from '../shading.ts';
import {
  along,
  arc,
  around,
  bothSides,
  bow,
  box,
  cloud,
  disc,
  path,
  polar,
  polygon,
  polyline,
  spoke,
  star,
  times,
  turned,
  type Pair,
} from '../shapes.ts';

/** An open box of boards that run its length. */
function wagonBed({ color, vary }: Sheet, width: number, length: number): Drawing {
  return [
    standing(9, slab(box(0, 0, width, length, 2), darker(color, 0.18))),
    hollow(box(0, 0, width - 16, length - 16), color),
    at(0, 0, boards(vary, length - 16, width - 16), 90),
  ];
}

/** The outline of a boat with its bow to the top. */
function hull(beam: number, length: number): Path {
  const [x, y] = [beam / 2, length / 2];
  return new Path()
    .moveTo(0, -y)
    .bezierCurveTo(x * 0.8, -y * 0.7, x, -y * 0.3, x, y * 0.1)
    .bezierCurveTo(x, y * 0.5, x * 0.9, y * 0.75, x * 0.68, y)
    .lineTo(-x * 0.68, y)
    .bezierCurveTo(-x * 0.9, y * 0.75, -x, y * 0.5, -x, y * 0.1)
    .bezierCurveTo(-x, -y * 0.3, -x * 0.8, -y * 0.7, 0, -y)
    .closePath();
}

export const TOWN: SymbolSet = {
  tent: {
    size: [2, 2],
    color: CANVAS,
    words: 'camp',
    draw: ({ color }) => [
      line(
        bothSides((side) =>
          [-62, -4, 54].map((y) => polyline([side * 60, y], [side * 88, y * 1.2])),
        ),
        LINEN,
        2,
      ),
      flat(
        bothSides((side) => [-62, -4, 54].map((y) => disc(side * 88, y * 1.2, 3))),
        DARK_WOOD,
        1,
      ),
      standing(
        11,
        flat(path('M-50 66L0 44L50 66L0 80Z'), SOOT, 0.85),
        facet(path('M0-66L-66-78Q0-90 66-78Z'), color, 0),
        facet(
          [path('M0 50L-66 66L-22 88Q-12 66 0 50Z'), path('M0 50L66 66L22 88Q12 66 0 50Z')],
          color,
          180,
        ),
        facet(path('M0-66V50L-66 66Q-57 30-64-4Q-57-40-66-78Z'), color, 270),
        facet(path('M0-66V50L66 66Q57 30 64-4Q57-40 66-78Z'), color, 90),
      ),
      line(path('M-64-4L0-8L64-4'), undefined, 1.3),
      rod(path('M0-70V54'), 3.5, WOOD),
    ],
  },
  pavilion: {
    size: [3, 3],
    color: RED,
    words: 'tent camp',
    draw: ({ color }) => [
      line(
        around(12, (angle) => spoke(angle, 110, 144)),
        LINEN,
        2,
      ),
      flat(
        around(12, (angle) => disc(...polar(angle, 144), 3)),
        DARK_WOOD,
        1,
      ),
      standing(
        15,
        flat(
          cloud(
            around(24, (angle) => polar(angle, 120)),
            0.3,
          ),
          darker(color, 0.2),
          0.4,
        ),
      ),
      around(12, (angle, index) =>
        facet(
          polygon([0, 0], polar(angle, 119), polar(angle + 30, 119)),
          index % 2 ? color : LINEN,
          angle + 15,
        ),
      ),
      dome(disc(0, 0, 10), GOLD),
    ],
  },
  bedroll: {
    size: [1, 2],
    color: GREEN,
    words: 'camp blanket sleeping',
    draw: ({ color }) => [
      standing(2, flat(box(0, 0, 64, 164, 9), CANVAS)),
      slab(path('M-33-38H8L33-12V74Q33 83 24 83H-24Q-33 83-33 74Z'), color, 0.14),
      flat(path('M8-38L33-12Q16-8 4-12Z'), lighter(color, 0.4)),
      line(path('M-33 58H33M-33 65H33M-16-10q8 18 0 40'), undefined, 1.4),
      dome(box(0, -63, 56, 24, 10), LINEN),
    ],
  },
  wagon: {
    size: [2, 3],
    color: WOOD,
    variants: 2,
    words: 'caravan covered',
    draw(sheet) {
      const { variant, vary } = sheet;
      const hoops = [-34, 8, 50, 92, 134];
      const side = (x: number) =>
        polygon(
          [0, -34],
          ...hoops
            .flatMap((y): Pair[] => [
              [x * 61, y],
              [x * 57, y + 21],
            ])
            .slice(0, -1),
          [0, 134],
        );
      return [
        standing(4, rod(path('M0-60V-142M-26-122H26'), 6, DARK_WOOD)),
        wheels(-30, 70, 62),
        wheels(92, 70, 74),
        at(0, 30, wagonBed(sheet, 112, 208)),
        standing(3, slab(box(0, -56, 104, 24, 2), PALE_WOOD)),
        variant === 0
          ? [
              at(-20, 98, crate(vary, 48, PALE_WOOD), 5),
              at(24, 52, cask(21, WOOD)),
              at(-22, 42, cask(21, WOOD)),
              at(27, 98, sack(CANVAS), 170, 0.85),
              at(0, -8, sack(CANVAS), 70, 1.1),
            ]
          : [
              standing(
                6,
                bothSides((x) => slope(side(x), LINEN, x * 90)),
              ),
              tint(box(0, 50, 54, 168), LINEN, 0),
              line(
                hoops.slice(1, -1).map((y) => bow([-61, y], [0, y - 12], [61, y])),
                undefined,
                2,
              ),
            ],
      ];
    },
  },
  cart: {
    size: [1, 2],
    color: WOOD,
    words: 'handcart barrow',
    draw: (sheet) => [
      standing(4, rod(path('M-24-20L-19-90M24-20L19-90'), 5, DARK_WOOD)),
      wheels(34, 39, 58),
      at(0, 30, wagonBed(sheet, 64, 112)),
      at(0, 46, sack(CANVAS), 12, 0.85),
    ],
  },
  boat: {
    size: [1, 2],
    color: WOOD,
    words: 'rowing skiff',
    draw: ({ color }) => [
      standing(5, slab(hull(78, 188), darker(color, 0.2))),
      at(0, 3, hollow(hull(64, 168), color)),
      line(path('M0-78V86M-6-72Q-22-10-13 86M6-72Q22-10 13 86'), undefined, 1.2),
      slab([box(0, -32, 56, 13), box(0, 18, 66, 14), box(0, 76, 50, 18)], PALE_WOOD),
      bothSides((side) =>
        at(
          side * 30,
          22,
          [rod(path('M0-46V30'), 3, PALE_WOOD), flat(path('M-2 26H2L5 36V58H-5V36Z'), PALE_WOOD)],
          side * -14,
        ),
      ),
    ],
  },
  sailboat: {
    size: [2, 5],
    color: WOOD,
    words: 'boat ship',
    draw: ({ color, vary }) => [
      standing(
        9,
        rod(path('M0-200V-244M0 220V244'), 7, DARK_WOOD),
        slab(hull(164, 450), darker(color, 0.3)),
      ),
      at(0, 4, hollow(hull(142, 420), lighter(color, 0.15))),
      line(
        path('M0-204V214M-18-184V214M18-184V214M-36-152V214M36-152V214M-54-102V190M54-102V190'),
        undefined,
        1.3,
      ),
      standing(3, slab(box(0, 84, 66, 66), DARK_WOOD)),
      tint(
        along(52, 13, (x) => along(52, 13, (y) => box(x, 84 + y, 8, 8))),
        DEPTHS,
        1,
      ),
      at(-26, 160, cask(17, color)),
      at(22, 170, crate(vary, 34, PALE_WOOD), 10),
      line(path('M0-30V-240M0-30L-76 60M0-30L76 60'), SOOT),
      standing(
        14,
        dome(path('M-92-36Q-70-96 0-98T92-36Z'), LINEN),
        rod(path('M-94-35H94'), 6, DARK_WOOD),
      ),
      line(path('M-46-38Q-42-70-30-94M0-38V-98M46-38Q42-70 30-94'), undefined, 1.2),
      dome(disc(0, -28, 10), DARK_WOOD),
    ],
  },
  stall: {
    size: [2, 2],
    least: [1.6, 1.6],
    color: RED,
    variants: 3,
    words: 'market shop awning',
    draw({ width, height, color, variant }) {
      const [long, front] = [width - 20, height / 2 - 62];
      const back = 10 - height / 2;
      const stripes = along(long, 26, (x, part) => [
        polygon(
          [x - part / 2, back],
          [x + part / 2, back],
          [x + part / 2, front],
          [x + part / 4, front + 8],
          [x - part / 4, front + 8],
          [x - part / 2, front],
        ),
      ]);
      const wares = [EMBER, SLIME, GOLD, PURPLE];
      return [
        standing(6, slab(box(0, front + 22, long - 10, 58, 2), WOOD)),
        along(long - 22, 42, (x, part, index) => [
          flat(box(x, front + 28, part - 6, 32), DARK_WOOD, 0.2),
          dome(
            along(part - 10, 11, (across) => [23, 34].map((y) => disc(x + across, front + y, 5.2))),
            wares[(index + variant) % 4]!,
          ),
        ]),
        standing(
          12,
          flat(
            stripes.filter((_, index) => index % 2),
            LINEN,
          ),
          flat(
            stripes.filter((_, index) => index % 2 === 0),
            color,
            0.25,
          ),
        ),
        tint(box(0, back + 17, long, 34), '#1a122630'),
        line(polyline([-long / 2, back + 34], [long / 2, back + 34])),
      ];
    },
  },
  well: {
    color: STONE,
    words: 'water',
    draw: ({ color }) => [
      kerb(26, 40, 10, color),
      hollow(disc(0, 0, 26), darker(WATER, 0.5), 0.8),
      standing(
        4,
        rod(path('M-40 0H44V12'), 5, WOOD),
        slab(
          bothSides((side) => box(side * 34, 0, 10, 17, 1)),
          DARK_WOOD,
        ),
      ),
      flat(
        [-7.5, -2.5, 2.5, 7.5].map((x) => box(x, 0, 5, 13, 2)),
        CANVAS,
      ),
    ],
  },
  fountain: {
    size: [2, 2],
    color: MARBLE,
    words: 'water',
    draw: ({ color }) => [
      kerb(70, 88, 12, darker(color, 0.1)),
      hollow(disc(0, 0, 70), WATER, 0.07),
      line(
        [
          around(5, (angle) => arc(57, angle, angle + 42)),
          around(4, (angle) => arc(45, angle + 20, angle + 75)),
        ],
        FOAM,
        1.8,
      ),
      standing(
        5,
        slab(
          cloud(
            around(8, (angle) => polar(angle, 27)),
            0.35,
          ),
          color,
        ),
      ),
      hollow(disc(0, 0, 21), lighter(WATER, 0.2), 0.07),
      line(
        around(8, (angle) => spoke(angle, 12, 40)),
        FOAM,
        2.2,
      ),
      dome(disc(0, 0, 8), color),
    ],
  },
  trough: {
    size: [2, 1],
    least: [1.2, 1],
    color: WOOD,
    words: 'water stable',
    draw: ({ width, color }) => [
      standing(
        5,
        slab(box(0, 0, width - 34, 48, 2), color),
        slab(
          bothSides((side) => box(side * (width / 2 - 19), 0, 9, 58, 1)),
          darker(color, 0.2),
        ),
      ),
      hollow(box(0, 0, width - 50, 33, 1), WATER, 0.08),
      line(path('M-24 2q6-5 12 0t12 0t12 0t12 0'), FOAM),
    ],
  },
  hay: {
    color: STRAW,
    variants: 4,
    words: 'straw bale stable',
    draw: ({ color, variant, vary }) =>
      variant % 2
        ? [
            standing(6, dome(star(22, 45, 39, vary), color)),
            line(
              times(30, (index) => spoke(index * 137.5, 4 + index * 0.7, 14 + index * 0.8)),
              undefined,
              1.1,
            ),
          ]
        : at(
            0,
            0,
            [
              standing(6, slab(box(0, 0, 76, 48, 7), color)),
              line(
                times(18, (index) =>
                  turned(path('M-8 0H8'), vary(-8, 8), vary(-30, 30), index * 2.3 - 20),
                ),
                undefined,
                1,
              ),
              line(path('M-18-24V24M18-24V24'), DARK_WOOD, 3),
            ],
            vary(-20, 20),
          ),
  },
  signpost: {
    color: PALE_WOOD,
    words: 'road crossroads',
    draw: ({ color }) => [
      strewn(
        [
          [0, 0, -20],
          [0, 0, 125],
        ],
        () => [
          standing(8, slab(path('M-8-8H34L44 0L34 8H-8Z'), color)),
          line(path('M13 0h7M24 0h8'), undefined, 2),
        ],
      ),
      standing(3, slab(disc(0, 0, 9), DARK_WOOD)),
    ],
  },
  barricade: {
    size: [2, 1],
    least: [1, 1],
    color: WOOD,
    words: 'stakes camp defence',
    draw: ({ width, color, vary }) => [
      standing(
        5,
        along(width - 24, 24, (x, _, index) =>
          at(
            x,
            0,
            [
              dome(path('M-5-24L0-40L5-24V24L0 40L-5 24Z'), color),
              tint(path('M-4-25L0-38L4-25ZM-4 25L0 38L4 25Z'), PALE_WOOD),
            ],
            (index % 2 ? 10 : -10) + vary(-4, 4),
          ),
        ),
      ),
      standing(3, timber(width - 14, 15)),
    ],
  },
  cottage: {
    size: [4, 3],
    least: [2, 1.5],
    color: '#a8573e',
    words: 'house roof building',
    draw({ width, height, color }) {
      const [x, y] = [width / 2 - 8, height / 2 - 8];
      const hip = Math.min(x, y) * 0.7;
      const roof = (long: number, deep: number, inward: number, rise: number): Drawing => {
        const courses = along(rise, 24, (middle, part, index) => {
          const [top, from] = [middle + rise / 2 - part / 2 - deep, (index + 1) * part];
          const half = long - (inward * from) / rise;
          const joints = along(2 * half, 26, (across, tile) =>
            polyline(
              [across + (index % 2 ? tile : -tile) / 4, top],
              [across + (index % 2 ? tile : -tile) / 4, top + part],
            ),
          );
          return [polyline([-half, top + part], [half, top + part]), joints];
        });
        return [
          facet(
            polygon(
              [-long, -deep],
              [long, -deep],
              [long - inward, rise - deep],
              [inward - long, rise - deep],
            ),
            color,
            0,
          ),
          line(courses, '#1d141058', 1.3),
        ];
      };
      return [
        standing(18, flat(box(0, 0, 2 * x, 2 * y), color)),
        around(4, (angle, side) =>
          at(0, 0, side % 2 ? roof(y, x, y, hip) : roof(x, y, hip, y), angle),
        ),
        rod(
          [
            polyline([hip - x, 0], [x - hip, 0]),
            bothSides((end) => polyline([end * x, -y], [end * (x - hip), 0], [end * x, y])),
          ],
          5,
          darker(color, 0.15),
        ),
        standing(8, slab(box(x * 0.3, -y * 0.4, 34, 34, 1), STONE)),
        tint(box(x * 0.3, -y * 0.4, 17, 17), SOOT, 1),
      ];
    },
  },
};
