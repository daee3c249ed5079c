import { faded, mixed } from '../../../model/color.ts';
import type { Color } from '../../../model/values.ts';
import type { Path } from '../../path.ts';
import {
  at,
  dome,
  facet,
  flat,
  line,
  rod,
  slab,
  standing,
  tint,
  tuft,
  type Drawing,
  type SymbolSet,
} from '../marks.ts';
import { BARK, FOAM, GOLD, LEAF, LINEN, NEEDLES, PALE_WOOD, STONE, WATER } from '../palette.ts';
import { boulder, stones, strewn } from '../parts.ts';
import { darker, lighter } from '../shading.ts';
import {
  along,
  around,
  blob,
  bothSides,
  bow,
  cloud,
  disc,
  path,
  polar,
  polygon,
  polyline,
  roughRing,
  scallops,
  sector,
  smooth,
  spoke,
  star,
  times,
  turned,
  type Pair,
  type Vary,
} from '../shapes.ts';

const moved = (corners: readonly Pair[], [x, y]: Pair) =>
  corners.map(([across, down]): Pair => [x + across, y + down]);

/** A leafy crown: rings of clumps that grow lighter toward the top. */
function crown(vary: Vary, radius: number, color: Color): Drawing {
  const lobes = radius > 50 ? 7 : 5;
  const phase = vary(0, 360);
  const edge = around(lobes * 4, (angle, index) =>
    polar(
      phase + angle + vary(-3, 3),
      radius * [0.8, 0.93, 0.98, 0.92][index % 4]! * vary(0.94, 1),
    ),
  );
  const tier = (count: number, out: number, size: number, shade: Color): Drawing => {
    const clumps = around(count, (angle) => {
      const facing = phase + angle + 180 / count + vary(-8, 8);
      const middle = polar(facing, radius * out * vary(0.9, 1.08));
      return moved(
        around(9, (turn) => polar(facing + turn - 80, radius * size * vary(0.84, 1.05))),
        middle,
      );
    });
    return [
      tuft(
        clumps.map((clump) => cloud(clump)),
        shade,
      ),
      out < 0.5 &&
        line(
          clumps.map((clump) => scallops(clump.slice(0, out ? 5 : 7))),
          faded(darker(color, 0.7), 0.55),
          1.8,
        ),
    ];
  };
  return [
    standing(radius * 0.17, flat(cloud(edge), darker(color, 0.42))),
    tier(lobes, 0.62, 0.3, darker(color, 0.1)),
    tier(lobes - 2, 0.36, 0.3, color),
    tier(1, 0, 0.27, lighter(color, 0.1)),
    line(
      around(lobes, (angle) =>
        turned(
          path('M-4 0q4-5 8 0'),
          phase + angle + 25,
          ...polar(phase + angle + vary(15, 35), radius * 0.76),
        ),
      ),
      faded(darker(color, 0.7), 0.5),
    ),
  ];
}

/** Leaves of one plant differ a little from those of the next. */
const seasoned = (color: Color, vary: Vary) =>
  mixed(color, vary(0, 1) < 0.5 ? '#a9b03c' : '#2f7458', vary(0, 0.35));

/** A bough and its twigs, as lines in order of thickness. */
function bough(
  vary: Vary,
  from: Pair,
  angle: number,
  length: number,
  forks: number,
): { shape: Path; forks: number }[] {
  const to = polar(angle, length, ...from);
  const shape = bow(from, polar(angle + vary(-25, 25), length / 2, ...from), to);
  const twigs =
    forks === 0
      ? []
      : bothSides((side) =>
          bough(vary, to, angle + side * vary(15, 42), length * vary(0.6, 0.85), forks - 1),
        );
  return [{ shape, forks }, ...twigs.flat()];
}

function fronds(vary: Vary, count: number, length: number, color: Color): Drawing {
  const edge = (side: number) =>
    times(11, (step): Pair => [
      side * Math.sin((step + 1) * 0.26) * length * (step % 2 ? 0.09 : 0.19),
      -length * ((step - (step % 2)) / 12 + 0.14),
    ]);
  const frond = [
    bothSides((side) => facet(polygon([0, 0], ...edge(side), [0, -length]), color, side * 90)),
  ];
  return around(count, (angle) => at(0, 0, frond, angle + vary(-12, 12), vary(0.82, 1)));
}

function blades(vary: Vary, x: number, y: number, length: number): Path[] {
  return around(7, (angle) => {
    const [heading, reach] = [angle + vary(-18, 18), length * vary(0.65, 1)];
    return smooth(
      [x, y],
      polar(heading - 12, reach * 0.6, x, y),
      polar(heading + 10, reach * 1.2, x, y),
      polar(heading + 12, reach * 0.5, x, y),
    );
  });
}

export const WILDS: SymbolSet = {
  tree: {
    size: [2, 2],
    color: LEAF,
    variants: 6,
    words: 'oak forest wood',
    draw: ({ color, vary }) => crown(vary, 92, seasoned(color, vary)),
  },
  pine: {
    size: [2, 2],
    color: NEEDLES,
    variants: 5,
    words: 'tree fir conifer forest',
    draw({ color, vary }) {
      const tiers = [92, 70, 48, 26].map((radius, tier) => {
        const count = 15 - tier * 3;
        const start = vary(0, 360);
        const tips = around(count, (angle) => ({
          angle: start + angle,
          tip: polar(start + angle + vary(-4, 4), radius * vary(0.86, 1)),
        }));
        const notch = (angle: number, side: number) =>
          polar(angle + (side * 180) / count, radius * 0.68);
        const outline = polygon(...tips.flatMap(({ angle, tip }) => [tip, notch(angle, 1)]));
        const shade = lighter(darker(color, 0.2 - tier * 0.06), tier * 0.08);
        return [
          tier === 0 ? standing(15, dome(outline, shade)) : dome(outline, shade),
          tint(
            tips.map(({ angle, tip }) => polygon([0, 0], tip, notch(angle, 1))),
            '#0c1a2028',
          ),
        ];
      });
      return tiers;
    },
  },
  'dead-tree': {
    size: [2, 2],
    color: BARK,
    variants: 4,
    words: 'bare winter swamp',
    draw({ color, vary }) {
      const limbs = around(5, (angle) =>
        bough(vary, [0, 0], angle + vary(-20, 20), vary(34, 42), 2),
      ).flat();
      const ofForks = (forks: number) =>
        limbs.filter((limb) => limb.forks === forks).map(({ shape }) => shape);
      return [
        standing(
          9,
          [1.5, 5, 10].map((width, forks) => rod(ofForks(forks), width, color)),
        ),
        dome(blob(vary, 0, 0, 15), color),
      ];
    },
  },
  palm: {
    size: [2, 2],
    color: '#5fa046',
    variants: 3,
    words: 'tree desert beach jungle',
    draw: ({ color, vary }) => [
      standing(14, fronds(vary, 7, 94, darker(color, 0.12))),
      at(0, 0, fronds(vary, 5, 62, lighter(color, 0.1)), 25),
      dome(
        around(3, (angle) => disc(...polar(angle, 7), 6.5)),
        BARK,
      ),
    ],
  },
  bush: {
    color: LEAF,
    variants: 6,
    words: 'shrub hedge',
    draw: ({ color, variant, vary }) => [
      crown(vary, 39, seasoned(color, vary)),
      variant % 3 === 2 &&
        tint(
          times(8, (index) => disc(...polar(index * 137.5, 8 + index * 2.8), 2.2)),
          '#d8453c',
          1,
        ),
    ],
  },
  fern: {
    color: '#6aa548',
    variants: 4,
    words: 'plant bracken',
    draw: ({ color, vary }) => fronds(vary, 7, 44, seasoned(color, vary)),
  },
  flowers: {
    color: '#f0d04a',
    variants: 4,
    words: 'plant meadow',
    draw({ color, variant, vary }) {
      const places = times(5, (index) => polar(index * 137.5 + vary(0, 30), 10 + index * 6));
      const petals = [color, LINEN, '#d9779f', '#8fa6e6'][variant]!;
      return [
        tint(
          places.map(([x, y]) => blades(vary, x, y, 16)),
          darker(LEAF, 0.2),
          0.2,
        ),
        flat(
          places.map((place) => cloud(moved(roughRing(vary, 5, 5, 0), place), 0.8)),
          petals,
        ),
        tint(
          places.map(([x, y]) => disc(x, y, 2.3)),
          '#b8641f',
          1,
        ),
      ];
    },
  },
  reeds: {
    color: '#87a04a',
    variants: 4,
    words: 'grass rushes swamp plant',
    draw: ({ color, vary }) =>
      around(3, (angle, index) => {
        const [x, y] = polar(angle + vary(0, 60), 19);
        return [
          flat(blades(vary, x, y, 27), darker(color, 0.2 - index * 0.1)),
          flat(turned(disc(0, -9, 2.6, 7), vary(0, 360), x, y), BARK, 1),
        ];
      }),
  },
  'lily-pads': {
    color: '#69a355',
    variants: 4,
    words: 'water pond plant',
    draw: ({ color, vary }) =>
      at(
        0,
        0,
        [
          strewn(
            [
              [-15, -13, vary(0, 360)],
              [22, 3, vary(0, 360)],
              [-6, 26, vary(0, 360)],
            ],
            (index) => flat(sector(1, 21 - index * 4, 18, 342), darker(color, index * 0.08)),
          ),
          at(-12, -10, [flat(star(7, 11, 5), '#f5cfdc'), tint(disc(0, 0, 2.6), GOLD, 1)]),
        ],
        vary(0, 360),
      ),
  },
  stump: {
    color: BARK,
    variants: 3,
    words: 'tree',
    draw: ({ color, vary }) => [
      standing(
        5,
        dome(cloud(roughRing(vary, 6, 43, 0.22), -0.32), color),
        dome(blob(vary, 0, 0, 27, 0.08), color),
      ),
      flat(blob(vary, 0, 0, 22, 0.08), PALE_WOOD),
      line(
        [[15, 9, 3].map((radius) => blob(vary, 0, 0, radius, 0.12)), spoke(vary(0, 360), 6, 21)],
        undefined,
        1.2,
      ),
    ],
  },
  log: {
    size: [2, 1],
    least: [1.5, 0.8],
    color: BARK,
    variants: 3,
    words: 'fallen tree trunk',
    draw({ width, color, vary }) {
      const [end, fork] = [width / 2 - 14, vary(-30, 20)];
      const trunk = polygon(
        [-end, -17],
        [0, -19],
        [end, -20],
        [end, 20],
        [0, 18],
        [-end, 17],
        [8 - end, 9],
        [-4 - end, 3],
        [7 - end, -5],
      );
      const bark = [-11, -3, 5, 12].map((y) =>
        along(2 * end - 24, 48, (x, run) =>
          bow([x - run * vary(0.2, 0.45), y], [x, y + vary(-3, 3)], [x + run * vary(0.2, 0.45), y]),
        ),
      );
      return [
        standing(
          6,
          rod(polyline([fork, 0], [fork - 20, -31]), 9, color),
          dome(trunk, color),
          flat(disc(end, 0, 9, 20), PALE_WOOD),
        ),
        tuft(
          times(3, () =>
            cloud(moved(roughRing(vary, 7, 8), [vary(20 - end, end - 25), vary(-8, 4)])),
          ),
          LEAF,
        ),
        line([bark, disc(end, 0, 4, 11)], undefined, 1.4),
      ];
    },
  },
  rock: {
    color: STONE,
    variants: 6,
    words: 'stone',
    draw: ({ color, variant, vary }) =>
      variant % 2
        ? at(
            0,
            0,
            [at(-8, -7, boulder(vary, 33, color)), at(25, 22, boulder(vary, 15, color, 5))],
            vary(0, 360),
          )
        : boulder(vary, vary(34, 42), color),
  },
  boulders: {
    size: [2, 2],
    color: STONE,
    variants: 4,
    words: 'rocks stones outcrop',
    draw: ({ color, vary }) =>
      at(
        0,
        0,
        [
          at(46, 24, boulder(vary, 42, darker(color, 0.1))),
          at(-20, -16, boulder(vary, 68, color, 9)),
          at(-22, 56, boulder(vary, 28, color, 6)),
          stones(
            vary,
            [
              [22, 74, 9],
              [62, -34, 11],
              [-66, 48, 7],
            ],
            color,
          ),
        ],
        vary(0, 360),
      ),
  },
  rubble: {
    color: STONE,
    variants: 6,
    words: 'stones debris',
    draw({ color, vary }) {
      const start = vary(0, 360);
      const place = (index: number) => polar(start + index * 137.5, 13.5 * Math.sqrt(index + 0.4));
      return [
        stones(
          vary,
          times(7, (index) => [...place(index), vary(0.8, 1.1) * (13 - index * 1.2)] as const),
          color,
        ),
        tint(
          times(6, (index) => disc(...place(index + 6), vary(1.2, 2.4))),
          darker(color, 0.55),
          1,
        ),
      ];
    },
  },
  'standing-stones': {
    size: [3, 3],
    color: STONE,
    words: 'circle henge druid',
    draw: ({ color, vary }) => [
      around(8, (angle) =>
        at(
          ...polar(angle, 118),
          standing(
            13,
            slab(
              polygon(
                [vary(-29, -22), -13],
                [0, vary(-19, -14)],
                [vary(22, 29), -12],
                [vary(22, 28), 13],
                [0, vary(13, 18)],
                [vary(-28, -22), 12],
              ),
              color,
            ),
          ),
          angle + vary(-8, 8),
        ),
      ),
      boulder(vary, 38, darker(color, 0.1), 8),
    ],
  },
  pool: {
    size: [2, 2],
    least: [1.2, 1.2],
    color: WATER,
    variants: 4,
    words: 'pond water puddle',
    draw({ width, height, color, vary }) {
      const ring = roughRing(vary, 10, 1, 0.22);
      const shore = (margin: number) =>
        ring.map(([x, y]): Pair => [x * (width / 2 - margin), y * (height / 2 - margin)]);
      const ripples = times(Math.round(width / 50), (index) =>
        turned(
          path('M-13 0q6.5-6 13 0t13 0'),
          0,
          ...polar(index * 137.5, (Math.min(width, height) / 9) * Math.sqrt(index + 0.3)),
        ),
      );
      return [
        tint(smooth(...shore(-4)), '#4a3c2c50'),
        standing(0, flat(smooth(...shore(3)), lighter(color, 0.22), 0.05)),
        tint(smooth(...shore(13)), color, 0.1),
        tint(smooth(...shore(30)), darker(color, 0.12)),
        line(ripples, FOAM),
        stones(
          vary,
          shore(9)
            .slice(0, 3)
            .map(([x, y]) => [x, y, vary(6, 10)]),
          STONE,
        ),
      ];
    },
  },
};
