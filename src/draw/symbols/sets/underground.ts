import type { Color } from '../../../model/values.ts';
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
  type SymbolSet,
} from '../marks.ts';
import {
  BARK,
  CANVAS,
  DARK_STONE,
  DARK_WOOD,
  DEPTHS,
  GOLD,
  IRON,
  LINEN,
  PALE_WOOD,
  RED,
  SLIME,
  SOOT,
  STEEL,
  STONE,
  STRAW,
  WATER,
  WOOD,
} from '../palette.ts';
import { boards, boulder, kerb, stones, sword } from '../parts.ts';
import { darker, lighter } from '../shading.ts';
import {
  along,
  around,
  bearing,
  blob,
  bothSides,
  bow,
  box,
  cloud,
  disc,
  path,
  polar,
  polygon,
  polyline,
  roughRing,
  sector,
  smooth,
  spoke,
  star,
  times,
  turned,
  type Pair,
} from '../shapes.ts';

function track(length: number): Drawing {
  return [
    slab(
      along(length, 25, (y) => box(0, y, 74, 11, 1)),
      DARK_WOOD,
    ),
    flat(
      bothSides((side) => box(side * 22, 0, 5, length)),
      STEEL,
      0.8,
    ),
  ];
}

function shard(length: number, color: Color): Drawing {
  const half = length * 0.2;
  const face = (side: number) =>
    polygon([0, 0], [side * half * 0.6, 0], [side * half, -length * 0.7], [0, -length]);
  return bothSides((side) => facet(face(side), color, side * 90));
}

export const UNDERGROUND: SymbolSet = {
  pit: {
    least: [1, 1],
    color: DARK_STONE,
    words: 'hole shaft',
    draw({ width, height, color }) {
      const [x, y] = [width / 2 - 9, height / 2 - 9];
      const depth = Math.min(30, Math.min(x, y) * 0.45);
      const wall = (long: number, out: number) =>
        polygon(
          [-long, -out],
          [long, -out],
          [long - depth, depth - out],
          [depth - long, depth - out],
        );
      return [
        standing(0, flat(box(0, 0, 2 * x, 2 * y), DEPTHS, 1)),
        around(4, (angle, side) =>
          at(0, 0, facet(side % 2 ? wall(y, x) : wall(x, y), darker(color, 0.25), 180), angle),
        ),
        tint(box(0, 0, 2 * x - depth, 2 * y - depth), '#17131a70'),
      ];
    },
  },
  spikes: {
    least: [1, 1],
    color: STEEL,
    words: 'pit trap',
    draw: ({ width, height, color }) => [
      standing(0, hollow(box(0, 0, width - 16, height - 16), '#3c363c', 0.35)),
      flat(
        along(width - 24, 25, (x) =>
          along(height - 24, 25, (y) => turned(star(4, 11, 4), 45, x, y)),
        ),
        color,
      ),
    ],
  },
  trapdoor: {
    color: WOOD,
    words: 'hatch',
    draw: ({ color, vary }) => [
      standing(1, flat(box(0, 0, 74, 74, 1), DARK_WOOD)),
      slab(box(0, 0, 62, 62), color),
      at(0, 0, boards(vary, 62, 62, 15), 90),
      flat(
        bothSides((side) => turned(path('M-4-36H4V-8L0-2L-4-8Z'), 0, side * 16)),
        IRON,
        1,
      ),
      rod(disc(0, 18, 6), 1.8, STEEL),
    ],
  },
  ladder: {
    least: [1, 1],
    color: PALE_WOOD,
    draw: ({ height, color }) =>
      standing(
        5,
        rod(
          along(height - 16, 18, (y) => polyline([-18, y], [18, y])),
          4,
          color,
        ),
        rod(
          bothSides((side) => polyline([side * 19, 9 - height / 2], [side * 19, height / 2 - 9])),
          5.5,
          darker(color, 0.15),
        ),
      ),
  },
  lever: {
    color: RED,
    words: 'switch',
    draw: ({ color }) => [
      standing(3, slab(box(0, 6, 34, 50, 4), DARK_STONE)),
      flat(box(0, 6, 9, 36, 4), DEPTHS, 1),
      standing(6, rod(path('M0 10L9-24'), 4.5, STEEL), dome(disc(10, -27, 8), color, 0.5)),
    ],
  },
  cage: {
    least: [1, 1],
    color: IRON,
    words: 'cell prison',
    draw({ width, height, color, vary }) {
      const [x, y] = [width / 2 - 12, height / 2 - 12];
      return [
        tint(box(0, 0, 2 * x, 2 * y), '#2a242760'),
        line(
          times(14, () =>
            turned(path('M-7 0H7'), vary(0, 180), vary(8 - x, x - 8), vary(8 - y, y - 8)),
          ),
          STRAW,
          1.2,
        ),
        standing(
          7,
          rod(
            along(2 * x - 14, 15, (across) => polyline([across, -y], [across, y])),
            1.5,
            lighter(color, 0.3),
          ),
        ),
        rod([box(0, 0, 2 * x, 2 * y), polyline([-x, 0], [x, 0])], 4.5, color),
        flat(box(0, y, 13, 12, 2), GOLD, 1),
      ];
    },
  },
  chains: {
    color: STEEL,
    words: 'shackles manacles prison',
    draw: ({ color }) =>
      bothSides((side) =>
        at(
          side * 17,
          -38,
          [
            standing(2, slab(box(0, 0, 16, 9, 2), IRON, 0.7)),
            rod([disc(0, 10, 3.6, 6.5), disc(0, 28, 3.6, 6.5)], 1.4, color),
            rod(path('M0 14V24M0 32V41'), 1.8, color),
            rod(disc(0, 50, 8.5), 3, IRON),
          ],
          side * -6 + 5,
        ),
      ),
  },
  'torture-rack': {
    size: [1, 2],
    color: DARK_WOOD,
    words: 'prison',
    draw: ({ color, vary }) => [
      standing(7, slab(box(0, 0, 62, 172, 2), color)),
      at(0, 0, boards(vary, 62, 120, 17)),
      bothSides((end) => [
        standing(2, rod(polyline([-38, end * 72], [38, end * 72]), 11, WOOD)),
        rod(
          bothSides((side) => [
            polyline([side * 15, end * 78], [side * 13, end * 44]),
            disc(side * 13, end * 38, 5.5),
          ]),
          2.2,
          CANVAS,
        ),
        rod(polyline([40, end * 72 - 17], [40, end * 72 + 17]), 4, IRON),
      ]),
    ],
  },
  web: {
    color: '#f2f0eacc',
    variants: 3,
    words: 'cobweb spider',
    draw({ color, vary }) {
      const ends = around(8, (angle) => polar(angle + vary(10, 34), vary(42, 50)));
      const rings = [0.26, 0.48, 0.7, 0.88].map((reach) =>
        cloud(
          ends.map(([x, y]) => [x * reach, y * reach]),
          -0.16,
        ),
      );
      return [
        tint(rings.at(-1)!, '#ffffff24'),
        line(rings, color, 1.3),
        line(
          ends.map((end) => polyline([0, 0], end)),
          color,
          2.2,
        ),
      ];
    },
  },
  hoard: {
    color: GOLD,
    variants: 3,
    words: 'gold coins treasure',
    draw({ color, vary }) {
      const coins = (count: number, reach: number, shade: Color) =>
        times(count, (index) =>
          disc(
            ...polar(index * 137.5 + vary(-9, 9), reach * Math.sqrt((index + 0.5) / count)),
            5.4,
          ),
        ).map((coin) => flat(coin, shade));
      return [
        standing(3, flat(blob(vary, 0, 0, 33), darker(color, 0.45), 0.5)),
        coins(26, 42, darker(color, 0.12)),
        at(8, -6, sword(), vary(20, 70), 1.1),
        coins(12, 21, lighter(color, 0.2)),
        [RED, WATER].map((gem, index) =>
          flat(turned(star(2, 8, 6), vary(0, 90), ...polar(index * 150 + 150, 21)), gem, 0.8),
        ),
      ];
    },
  },
  'mine-cart': {
    color: IRON,
    words: 'ore wagon',
    draw: ({ color, vary }) => [
      standing(
        7,
        flat(
          bothSides((x) => bothSides((y) => box(x * 30, y * 20, 8, 22, 2))),
          SOOT,
          1,
        ),
        slab(box(0, 0, 56, 78, 5), lighter(color, 0.15)),
      ),
      hollow(box(0, 0, 43, 65, 3), SOOT, 0.45),
      stones(
        vary,
        [
          [-8, -19, 11],
          [10, -10, 10],
          [-9, 3, 11],
          [8, 18, 12],
          [-11, 22, 7],
        ],
        STONE,
      ),
      tint([disc(-8, -20, 2.4), disc(9, 16, 2.8), disc(-7, 3, 2)], GOLD, 1),
    ],
  },
  rails: {
    size: [1, 3],
    least: [1, 1],
    color: DARK_WOOD,
    words: 'mine track',
    draw: ({ height }) => track(height),
  },
  'rail-bend': {
    color: DARK_WOOD,
    words: 'mine track curve',
    draw: ({ color }) =>
      at(50, 50, [
        slab(
          [285, 315, 345].map((angle) => turned(box(0, -50, 11, 74, 1), angle)),
          color,
        ),
        flat(
          [28, 72].map((radius) => sector(radius - 2.5, radius + 2.5, 270, 360)),
          STEEL,
          0.8,
        ),
      ]),
  },
  'pick-and-shovel': {
    color: PALE_WOOD,
    words: 'mine tools',
    draw: ({ color }) => [
      at(
        0,
        0,
        standing(
          2,
          rod(path('M0-36V16M-6-37H6'), 3.6, color),
          slab(path('M-10 14H10V30Q7 39 0 42Q-7 39-10 30Z'), STEEL),
        ),
        -42,
      ),
      at(
        0,
        0,
        standing(
          2,
          rod(path('M0-32V38'), 4, color),
          flat(path('M-28-19Q0-48 28-19Q0-33-28-19Z'), IRON, 0.7),
        ),
        38,
      ),
    ],
  },
  ore: {
    color: GOLD,
    variants: 4,
    words: 'mine vein gold',
    draw: ({ color, vary }) => [
      boulder(vary, 38, DARK_STONE),
      flat(
        times(7, (index) =>
          turned(
            polygon(...roughRing(vary, 5, vary(4, 7))),
            0,
            ...polar(index * 137.5, 5 + index * 3.2),
          ),
        ),
        color,
        1,
      ),
    ],
  },
  crystal: {
    color: '#9a7fe0',
    variants: 4,
    light: { color: '#b9a0ff', radius: 2 },
    words: 'gem cave',
    draw: ({ color, vary }) => [
      standing(
        6,
        around(6, (angle) => at(0, 0, shard(vary(30, 46), color), angle + vary(-18, 18))),
      ),
      around(5, (angle) =>
        facet(
          polygon([0, 0], polar(angle, 14), polar(angle + 72, 14)),
          lighter(color, 0.25),
          angle + 36,
        ),
      ),
    ],
  },
  stalagmites: {
    color: '#a39686',
    variants: 4,
    words: 'cave',
    draw({ color, vary }) {
      const cone = (radius: number) => {
        const foot = roughRing(vary, 9, radius, 0.22);
        const tip: Pair = [-radius * 0.12, -radius * 0.18];
        return [
          standing(radius * 0.45, flat(polygon(...foot), color)),
          foot.map((corner, index) =>
            slope(polygon(tip, corner, foot[(index + 1) % 9]!), color, bearing(corner) + 20),
          ),
          line(
            foot.map(([x, y], index) => polyline(tip, index % 2 ? [x * 0.5, y * 0.5] : [x, y])),
            undefined,
            1.3,
          ),
          tint(disc(...tip, radius * 0.13), lighter(color, 0.6)),
        ];
      };
      return at(
        0,
        0,
        [at(25, 12, cone(19)), at(-12, -11, cone(30)), at(-7, 31, cone(13))],
        vary(0, 360),
      );
    },
  },
  mushrooms: {
    color: '#c2483a',
    variants: 4,
    words: 'fungus toadstool cave',
    draw: ({ color, vary }) =>
      at(
        0,
        0,
        (
          [
            [22, 10, 14],
            [-10, 26, 10],
            [-12, -10, 22],
            [20, -24, 8],
          ] as const
        ).map(([x, y, radius]) => [
          standing(4, dome(blob(vary, x, y, radius, 0.08), color, 0.1)),
          tint(
            around(radius > 12 ? 5 : 3, (angle) =>
              disc(
                ...polar(angle + vary(0, 40), radius * vary(0.35, 0.62), x, y),
                radius * vary(0.1, 0.17),
              ),
            ),
            LINEN,
            1,
          ),
        ]),
        vary(0, 360),
      ),
  },
  nest: {
    color: STRAW,
    words: 'eggs lair',
    draw: ({ color, vary }) => [
      standing(4, dome(star(15, 44, 38, vary), darker(color, 0.2))),
      line(
        around(18, (angle) =>
          bow(polar(angle, vary(24, 30)), polar(angle + 25, 38), polar(angle + 50, vary(30, 40))),
        ),
        undefined,
        1.3,
      ),
      hollow(disc(0, 0, 23), BARK, 0.3),
      dome(
        around(3, (angle) => turned(disc(0, -11, 10, 8), angle + 15)),
        LINEN,
      ),
    ],
  },
  grate: {
    least: [1, 1],
    color: IRON,
    words: 'sewer drain',
    draw: ({ width, height, color }) => [
      standing(0, slab(box(0, 0, width - 26, height - 26, 2), lighter(color, 0.2))),
      tint(
        along(width - 38, 15, (x, across) =>
          along(height - 38, 15, (y, down) => box(x, y, across - 5, down - 5)),
        ),
        DEPTHS,
        1,
      ),
    ],
  },
  manhole: {
    color: IRON,
    words: 'sewer drain cover',
    draw: ({ color }) => [
      kerb(29, 39, 10, STONE),
      slab(disc(0, 0, 29), lighter(color, 0.15), 0.12),
      line(
        around(10, (angle) => spoke(angle, 12, 22)),
        DEPTHS,
        3.4,
      ),
      tint(disc(0, 0, 4), DEPTHS, 1),
    ],
  },
  outfall: {
    color: SLIME,
    words: 'sewer pipe drain',
    draw: ({ color }) => [
      flat(
        path('M-13-20Q-13-2-27 2T-42 18Q-38 28-24 27T-6 38Q6 44 16 33T38 26Q48 16 34 8T13-20Z'),
        color,
        0.12,
      ),
      line(
        path('M-7-14Q-8 2-18 10M0-14V12M7-14Q8 2 18 12M-26 18Q-12 20-4 28M8 26Q16 19 28 19'),
        lighter(color, 0.55),
      ),
      standing(
        6,
        slab([box(-28, -36, 20, 24, 2), box(28, -36, 20, 24, 2)], STONE),
        dome(box(0, -32, 36, 32), IRON, 0.3),
      ),
      flat(disc(0, -16, 18, 7), DEPTHS, 1),
      line(path('M-9-22V-10M0-23V-9M9-22V-10'), STEEL, 2.2),
    ],
  },
  slime: {
    color: SLIME,
    variants: 4,
    words: 'sewer ooze puddle blood stain',
    draw: ({ color, vary }) => [
      flat(
        [
          smooth(
            ...around(14, (angle, index) =>
              polar(angle + vary(-6, 6), index % 2 ? vary(17, 27) : vary(32, 50)),
            ),
          ),
          around(3, (angle) => disc(...polar(angle + vary(0, 90), 43), vary(2, 4))),
        ],
        color,
        0.16,
      ),
      flat([disc(-8, -6, 5.5), disc(9, 7, 3.5)], lighter(color, 0.35)),
    ],
  },
};
