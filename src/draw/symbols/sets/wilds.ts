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
import { boulder, stems, stones, strewn } from '../parts.ts';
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

/** A leafy crown: uneven clumps that grow lighter toward the top. */
function crown(vary: Vary, radius: number, color: Color): Drawing {
  const isTree = radius > 50;
  const lobes = isTree ? Math.round(vary(6.5, 9.4)) : 5;
  const phase = vary(0, 360);
  const rim = around(lobes, (angle) => ({
    facing: phase + angle + vary(-7, 7),
    reach: radius * vary(0.84, 1),
  }));
  const edge = rim.flatMap(({ facing, reach }) =>
    [0.84, 0.96, 0.97, 0.88].map((out, step) =>
      polar(facing + ((step - 1.5) * 92) / lobes, reach * out),
    ),
  );
  const clump = (facing: number, out: number, size: number) =>
    moved(
      around(isTree ? 11 : 8, (turn) => polar(facing + turn - 75, size * vary(0.8, 1.08))),
      polar(facing, out),
    );
  const outer = rim.map(({ facing, reach }) => clump(facing, reach * 0.67, reach * 0.27));
  const middle = around(lobes - 2, (angle) =>
    clump(phase + angle + vary(5, 45), radius * vary(0.34, 0.5), radius * vary(0.2, 0.29)),
  );
  const top = around(isTree ? 2 : 1, (angle) =>
    clump(phase + angle + vary(0, 60), radius * vary(0.08, 0.2), radius * vary(0.19, 0.25)),
  );
  const leaves = times(isTree ? 16 : 4, (index) => {
    const facing = phase + index * 137.5;
    return turned(
      path('M-7 1q2-6 7-3q5-4 7 2'),
      facing,
      ...polar(facing, radius * vary(0.45, 0.78)),
    );
  });
  const clouds = (clumps: Pair[][]) => clumps.map((corners) => cloud(corners));
  const arcs = [...middle, ...top].map((corners) =>
    scallops(corners.slice(0, Math.round(vary(4, 7)))),
  );
  return [
    standing(radius * 0.17, flat(cloud(edge), darker(color, 0.45))),
    tuft(clouds(outer), darker(color, 0.1)),
    tuft(clouds(middle), color),
    tuft(clouds(top), lighter(color, 0.1)),
    line([arcs, leaves], faded(darker(color, 0.7), 0.42), isTree ? 2 : 1.6),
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

/** Long leaves that curve out from one point, each with a light and a dark side. */
function fronds(vary: Vary, count: number, length: number, color: Color): Drawing {
  const frond = [
    facet(
      path('M0 0Q-14-16-16-36L-8-38L-17-46Q-16-56-13-64L-4-62L-10-73Q-2-92 12-100Q-2-56 0 0Z'),
      color,
      270,
    ),
    facet(
      path('M0 0Q12-14 16-30L8-36L18-39Q20-50 20-58L11-61L20-68Q19-86 12-100Q-2-56 0 0Z'),
      color,
      90,
    ),
  ];
  return around(count, (angle) =>
    at(0, 0, frond, angle + vary(-12, 12), (length / 100) * vary(0.84, 1)),
  );
}

/** A fern's leaf as strokes: a stem, and leaflets that shorten toward its tip. */
function fernLeaf(length: number): Path[] {
  const onStem = (share: number): Pair => [share ** 2 * length * 0.2, -share * length];
  const leaflets = [0.3, 0.43, 0.56, 0.69, 0.82].map((share) => {
    const reach = length * 0.3 * (1.1 - share);
    return polyline(
      polar(-55, reach, ...onStem(share)),
      onStem(share),
      polar(75, reach, ...onStem(share)),
    );
  });
  return [bow([0, 0], [0, -length / 2], onStem(1)), ...leaflets];
}

function blades(vary: Vary, x: number, y: number, length: number): Path[] {
  return along(150, 25, (angle) => {
    const [foot, reach] = [x + angle / 12, length * vary(0.75, 1.1) * (1 - Math.abs(angle) / 220)];
    return bow(
      [foot, y],
      polar(angle * 0.3, reach * 0.65, foot, y),
      polar(angle * 0.8, reach, foot, y),
    );
  });
}

export const WILDS: SymbolSet = {
  tree: {
    size: [3, 3],
    color: LEAF,
    variants: 6,
    words: 'oak forest wood',
    draw: ({ color, vary }) => crown(vary, 142, seasoned(color, vary)),
  },
  pine: {
    size: [2, 2],
    color: NEEDLES,
    variants: 5,
    words: 'tree fir conifer forest',
    draw({ color, vary }) {
      const needles = seasoned(color, vary);
      return [94, 72, 50, 27].map((radius, tier) => {
        const count = 12 - tier * 2;
        const [start, step] = [vary(0, 360), 360 / count];
        const boughs = around(count, (angle) => {
          const reach = radius * vary(0.86, 1);
          const place = (share: number, out: number) =>
            polar(start + angle + share * step, reach * out);
          return [
            place(-0.36, 0.87),
            place(-0.18, 0.84),
            place(0, 1),
            place(0.18, 0.84),
            place(0.36, 0.87),
            place(0.5, 0.68),
          ];
        });
        const body = dome(polygon(...boughs.flat()), lighter(needles, tier * 0.08));
        return [
          tier === 0 ? standing(15, body) : body,
          tint(
            boughs.map((edge) => polygon([0, 0], ...edge.slice(2))),
            '#0c1a2024',
          ),
        ];
      });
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
      crown(vary, 43, seasoned(color, vary)),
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
    draw({ color, vary }) {
      const leaves = around(6, (angle) => {
        const turn = angle + vary(-14, 14);
        return fernLeaf(vary(36, 46)).map((stroke) => turned(stroke, turn));
      });
      return stems(leaves.flat(), lighter(seasoned(color, vary), 0.1), 3.4);
    },
  },
  flowers: {
    color: '#f0d04a',
    variants: 4,
    words: 'plant meadow',
    draw({ color, variant, vary }) {
      const start = vary(0, 360);
      const places = times(5, (index) => polar(start + index * 137.5, 9 + index * 6));
      const petals = [color, LINEN, '#e68bb0', '#9db3f0'][variant]!;
      return [
        tint(
          places.map(([x, y]) =>
            around(3, (angle) => turned(disc(0, -10, 3.6, 7), angle + vary(0, 70), x, y)),
          ),
          darker(LEAF, 0.3),
          0.3,
        ),
        flat(
          places.map((place) => cloud(moved(roughRing(vary, 5, 6, 0), place), 0.85)),
          petals,
        ),
        tint(
          places.map(([x, y]) => disc(x, y, 2.4)),
          '#b8641f',
          1,
        ),
      ];
    },
  },
  reeds: {
    color: '#9db554',
    variants: 4,
    upright: true,
    words: 'grass rushes swamp plant',
    draw: ({ color, vary }) =>
      strewn(
        [
          [vary(-8, 8), -4, vary(-8, 8)],
          [-20, vary(20, 34), -8],
          [21, vary(22, 38), 8],
        ],
        () => [
          stems([...blades(vary, 0, 0, 28), polyline([0, 0], [1, -30])], color, 2.4),
          flat(disc(1, -31, 2.8, 7), BARK, 1),
        ],
      ),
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
        dome(
          smooth(
            ...around(5, (angle): Pair[] => {
              const [heading, reach] = [angle + vary(-14, 14), vary(33, 44)];
              return [
                polar(heading - 5, reach),
                polar(heading + 5, reach),
                polar(heading + 18, 27),
                polar(angle + 52, 27),
              ];
            }).flat(),
          ),
          lighter(color, 0.08),
          0.15,
        ),
      ),
      flat(blob(vary, 0, 0, 26, 0.08), darker(color, 0.15), 0.6),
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
      const ring = roughRing(vary, 11, 1.06, 0.36);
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
