import { mixed } from '../../../model/color.ts';
import type { Color } from '../../../model/values.ts';
import {
  at,
  dome,
  flat,
  line,
  slab,
  slope,
  standing,
  tint,
  type Drawing,
  type SymbolSet,
} from '../marks.ts';
import {
  BARK,
  BLUE,
  DARK_WOOD,
  DEPTHS,
  LEAF,
  LINEN,
  MARBLE,
  NEEDLES,
  RED,
  SOOT,
  STONE,
  STRAW,
} from '../palette.ts';
import { stones, strewn } from '../parts.ts';
import { darker, lighter } from '../shading.ts';
import {
  around,
  bothSides,
  box,
  cloud,
  disc,
  path,
  polar,
  polygon,
  polyline,
  roughRing,
  turned,
  type Pair,
  type Vary,
} from '../shapes.ts';

// At the scale of a country a thing is too small to see from above, so these are little pictures
// from the side, as on old maps.

const PLASTER = '#efe2c2';
const TILES = '#b0523a';

function peak(vary: Vary, color: Color, snow: boolean): Drawing {
  const top: Pair = [vary(-5, 5), -42];
  const left: Pair[] = [
    [-44, 30],
    [vary(-30, -25), 2],
    [-20, -4],
    [top[0] - 11, -24],
  ];
  const right: Pair[] = [
    [top[0] + 12, -22],
    [20, vary(-14, -8)],
    [27, -4],
    [44, 30],
  ];
  const ridge: Pair[] = [
    [top[0] + 2, -20],
    [-4, -6],
    [7, 8],
    [2, 32],
  ];
  return [
    slope(polygon(...left, top, ...ridge), color, 300),
    slope(polygon(top, ...right, ...ridge.toReversed()), color, 135),
    snow &&
      tint(
        polygon(top, right[0]!, [7, -15], [2, -21], [-4, -13], [-8, -20], [-15, -15], left[3]!),
        '#f7fafce0',
      ),
    line(
      [polyline(top, ...ridge.slice(0, 3)), path('M14 2l7 16M23 6l7 16M-20 8l-6 12')],
      '#1d1410a0',
    ),
    line(polyline(...left, top, ...right), '#2a211c', 3.4),
  ];
}

function mound(color: Color): Drawing {
  return [
    slope(path('M-30 12C-20-4-12-14 0-14S20-4 30 12Q0 17-30 12Z'), color, 300),
    slope(path('M2-14C12-13 20-4 30 12Q18 14 8 14Q14-2 2-14Z'), color, 135),
    line(path('M12-2l4 9M18 2l3 6')),
    line(path('M-30 12C-20-4-12-14 0-14S20-4 30 12'), '#2a211c', 3),
  ];
}

function home(): Drawing {
  return [
    standing(
      2,
      flat(box(0, 9, 36, 22), PLASTER),
      flat(box(11, -16, 6, 12), STONE),
      slab(path('M-24 0L-14-17H14L24 0Z'), TILES, 0.3),
    ),
    tint([box(-7, 13.5, 8, 13), box(8, 9, 7, 6)], SOOT, 1),
  ];
}

function turret(color: Color): Drawing {
  return [
    standing(
      2,
      slab(
        path('M-11 30L-9-12L-13-16V-30H-7.500V-24H-3V-30H3V-24H7.500V-30H13V-16L9-12L11 30Z'),
        color,
      ),
    ),
    tint(box(0, -4, 4, 10, 2), SOOT, 1),
  ];
}

const GATE = path('M-7 0V-10A7 7 0 0 1 7-10V0Z');
const GROVE = [
  [-14, -20],
  [16, -17],
  [-28, 8],
  [28, 10],
  [0, 14],
] as const;

const grove = (vary: Vary, tree: (shade: number) => Drawing): Drawing =>
  GROVE.map(([x, y], index) =>
    at(x + vary(-3, 3), y + vary(-3, 3), tree(0.16 - index * 0.04), 0, vary(0.9, 1.1)),
  );

const PICTURES: SymbolSet = {
  mountain: {
    color: '#9c948a',
    variants: 4,
    words: 'peak range',
    draw: ({ color, variant, vary }) => [
      at(variant % 2 ? -24 : 24, -2, peak(vary, darker(color, 0.1), false), 0, 0.62),
      at(variant % 2 ? 5 : -5, 3, peak(vary, color, true)),
    ],
  },
  volcano: {
    color: '#77686a',
    words: 'mountain',
    draw: ({ color }) => [
      dome(
        cloud([
          [-4, -28],
          [-8, -38],
          [2, -44],
          [16, -44],
          [24, -37],
          [12, -30],
        ]),
        '#cfcac6',
      ),
      slope(path('M-44 34Q-20 12-12-18H4L8 36Z'), color, 300),
      slope(path('M4-18H12Q20 12 44 34L8 36Z'), color, 135),
      flat(path('M-12-18H12L14-6L8-9L6 10L1-6L-5 2L-7-9L-14-7Z'), '#ee6a24', 0.7),
      line(path('M-44 34Q-20 12-12-18H12Q20 12 44 34'), '#2a211c', 3.4),
    ],
  },
  hill: {
    color: '#a9a860',
    variants: 4,
    words: 'downs',
    draw: ({ color, variant, vary }) => {
      const side = variant % 2 ? 1 : -1;
      return [
        at(side * 15, vary(-18, -12), mound(color)),
        at(side * -11, vary(10, 16), mound(color), 0, 1.15),
      ];
    },
  },
  forest: {
    color: LEAF,
    variants: 4,
    words: 'wood trees',
    draw: ({ color, vary }) =>
      grove(vary, (shade) =>
        standing(
          2,
          flat(box(0, 16, 4, 12), BARK, 1),
          dome(cloud(roughRing(vary, 7, 14, 0.1)), darker(color, shade)),
        ),
      ),
  },
  'pine-forest': {
    color: NEEDLES,
    variants: 4,
    words: 'wood trees taiga',
    draw: ({ color, vary }) =>
      grove(vary, (shade) => [
        standing(
          2,
          flat(box(0, 17, 3, 9), BARK, 1),
          flat(path('M0-22L8-8H5L12 3H8L15 14H-15L-8 3H-12L-5-8H-8Z'), lighter(color, 0.2 - shade)),
        ),
        slope(path('M0-21L7-8.500H4L11 2.500H7L14 13.500H1Z'), color, 135),
      ]),
  },
  marsh: {
    color: '#3f5f38',
    variants: 3,
    words: 'swamp bog fen',
    draw: ({ color, vary }) =>
      strewn(
        [
          [vary(-20, -12), -12, 0],
          [22, vary(0, 8), 0],
          [vary(-14, -6), 30, 0],
        ],
        () => [
          tint(disc(0, 2, 20, 5), '#5f9db0a0'),
          line(path('M0 0V-20M-3 0Q-4-9-10-15M3 0Q4-9 10-15M-17 0H17M-8 6H10'), color, 2.4),
          tint(disc(0, -19, 2.6, 5.5), BARK, 1),
        ],
      ),
  },
  grassland: {
    color: '#5c7f38',
    variants: 4,
    words: 'plains meadow',
    draw: ({ color, vary }) =>
      line(
        around(4, (angle) =>
          turned(
            path('M0 4V-8M-4 4Q-5-1-9-4M4 4Q5-1 9-4'),
            0,
            ...polar(angle + vary(10, 60), vary(22, 32)),
          ),
        ),
        color,
        2.2,
      ),
  },
  dunes: {
    color: '#dcb86e',
    variants: 3,
    words: 'desert sand',
    draw: ({ color, vary }) =>
      strewn(
        [
          [vary(-14, -6), -18, 0],
          [vary(10, 16), 4, 0],
          [vary(-14, -6), 26, 0],
        ],
        () => [
          slope(path('M4-9Q12 2 28 6Q14 9 0 8Q8 0 4-9Z'), color, 135),
          line(path('M-28 6Q-10 2 4-9Q12 2 28 6'), darker(color, 0.6), 2.4),
        ],
      ),
  },
  waves: {
    color: '#e4f3f8',
    variants: 3,
    words: 'sea ocean lake',
    draw: ({ color, vary }) =>
      line(
        [-22, 2, 26].map((y, index) =>
          turned(
            path('M-20 0Q-12 1-8-6Q-2 4 6-6Q10 1 20 0'),
            0,
            (index % 2 ? 1 : -1) * vary(6, 16),
            y,
          ),
        ),
        color,
        2.4,
      ),
  },
  fields: {
    color: STRAW,
    words: 'farm crops',
    draw: ({ color }) =>
      strewn(
        [
          [-18, -17, -8],
          [18, -20, 82],
          [-15, 19, 82],
          [21, 15, -8],
        ],
        (index) => [
          flat(box(0, 0, 33, 33, 2), index % 3 ? mixed(color, LEAF, 0.6) : color),
          line(path('M-13-9H13M-13-3H13M-13 3H13M-13 9H13')),
        ],
      ),
  },
  house: { color: PLASTER, words: 'village hamlet inn', draw: () => at(0, 0, home(), 0, 1.5) },
  town: {
    color: PLASTER,
    words: 'city village',
    draw: ({ color }) => [
      standing(2, flat(box(2, -4, 18, 40), color), slab(path('M-10-22L2-46L14-22Z'), BLUE, 0.3)),
      tint(box(2, -13, 5, 9, 2), SOOT, 1),
      (
        [
          [-24, 4],
          [26, 6],
          [0, 22],
        ] as const
      ).map(([x, y]) => at(x, y, home(), 0, 0.88)),
    ],
  },
  castle: {
    color: '#c2beb4',
    words: 'keep fort',
    draw: ({ color }) => [
      line(path('M0-26V-46'), SOOT, 2.2),
      flat(path('M0-46L17-41L0-36Z'), RED, 1),
      at(0, -2, turret(color)),
      standing(2, slab(path('M-24 34V4H-14V9H-8V4H-3V9H3V4H8V9H14V4H24V34Z'), darker(color, 0.1))),
      bothSides((side) => at(side * 29, 10, turret(color), 0, 0.82)),
      at(0, 34, tint(GATE, SOOT, 1)),
    ],
  },
  tower: {
    color: '#c2beb4',
    words: 'wizard watch',
    draw: ({ color }) => [at(0, 0, turret(color), 0, 1.3), at(0, 39, tint(GATE, SOOT, 1), 0, 0.85)],
  },
  shrine: {
    color: MARBLE,
    words: 'temple',
    draw: ({ color }) =>
      standing(
        2,
        flat(box(0, 8, 50, 34), SOOT, 0.8),
        slab(
          [-24, -8, 8, 24].map((x) => box(x, 8, 8, 34)),
          color,
        ),
        slab([box(0, 28, 70, 8), path('M-35-9L0-32L35-9Z')], color),
      ),
  },
  ruins: {
    color: '#b5b0a4',
    words: 'dungeon',
    draw: ({ color, vary }) => [
      standing(
        2,
        slab(
          path('M-34 26V-22L-26-30L-20-20L-10-22L-4-10L6-8L8 26H-6V8A7 7 0 0 0-20 8V26Z'),
          color,
        ),
        slab(path('M18 26V-4L24-10L30 0V26Z'), color),
      ),
      line(path('M-34-10h12M-28-2h10M-34 10h8M-12-8h8M18 10h12')),
      stones(
        vary,
        [
          [12, 31, 6],
          [37, 29, 5],
        ],
        color,
      ),
    ],
  },
  cave: {
    color: '#9c948a',
    words: 'mine lair dungeon',
    draw: ({ color }) => [
      standing(2, dome(path('M-42 26L-33-2L-20-10L-10-26L12-28L24-12L34-6L42 26Z'), color)),
      flat(path('M-16 26L-13 4L-3-6L9-3L15 8L17 26Z'), DEPTHS, 1),
      line(path('M-20-10l-3 12M24-12l-2 12M-4-26l3 10')),
    ],
  },
  ship: {
    color: LINEN,
    words: 'boat port harbour',
    draw: ({ color }) => [
      line(path('M0 16V-42'), SOOT, 2.6),
      flat(path('M0-43L14-39L0-35Z'), RED, 1),
      standing(
        1,
        dome(path('M-18-30H16Q26-12 18 6H-18Q-10-12-18-30Z'), color),
        slab(path('M-38 6H-22L-20 13H24L40 6Q34 28 20 30H-24Q-36 24-38 6Z'), DARK_WOOD, 0.3),
      ),
    ],
  },
};

export const OVERLAND: SymbolSet = Object.fromEntries(
  Object.entries(PICTURES).map(([name, picture]) => [name, { ...picture, upright: true }]),
);
