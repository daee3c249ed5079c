import { faded } from '../../../model/color.ts';
import {
  at,
  dome,
  facet,
  flat,
  hollow,
  line,
  rod,
  slab,
  standing,
  tint,
  type SymbolSet,
} from '../marks.ts';
import {
  BONE,
  CANVAS,
  DARK_STONE,
  DARK_WOOD,
  EARTH,
  FOAM,
  GOLD,
  MARBLE,
  RED,
  STONE,
  WATER,
} from '../palette.ts';
import { boards, bone, boulder, candle, openBook, skull, stones, strewn } from '../parts.ts';
import { darker, lighter } from '../shading.ts';
import {
  along,
  arc,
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
  star,
  times,
  turned,
  type Pair,
} from '../shapes.ts';

/** A six-sided box for a body, `margin` inside its full outline. */
function casket(width: number, height: number, margin = 0) {
  const [x, y] = [width / 2 - margin, height / 2 - margin];
  return polygon(
    [-x * 0.55, -y],
    [x * 0.55, -y],
    [x, -y * 0.48],
    [x * 0.55, y],
    [-x * 0.55, y],
    [-x, -y * 0.48],
  );
}

export const TEMPLE: SymbolSet = {
  altar: {
    size: [2, 1],
    least: [1.15, 1],
    color: RED,
    words: 'shrine',
    draw: ({ width, color }) => [
      standing(8, slab(box(0, 0, width - 12, 72, 2), DARK_STONE)),
      slab(box(0, -2, width - 28, 54, 2), MARBLE),
      flat(path('M-19-31H19V33L0 42L-19 33Z'), color, 0.14),
      line(path('M-14-31V30L0 36.500L14 30V-31'), GOLD, 1.3),
      at(0, -2, [flat(star(8, 13, 7), GOLD), flat(disc(0, 0, 4.5), lighter(GOLD, 0.4))]),
      bothSides((side) => candle(side * (width / 4 + 4), -4, 6)),
    ],
  },
  dais: {
    size: [3, 2],
    least: [1.5, 1],
    color: STONE,
    words: 'platform stage steps',
    draw({ width, height, color }) {
      const step = Math.min(26, height / 6);
      const back = 4 - height / 2;
      const rim = (margin: number) => {
        const across = width / 2 - margin;
        const down = Math.min(across, height - margin - 4);
        return { across, down, middle: height / 2 - margin - down };
      };
      const onRim = (margin: number, angle: number): Pair => {
        const [{ across, down, middle }, [x, y]] = [rim(margin), polar(angle, 1)];
        return [x * across, middle + y * down];
      };
      return times(3, (index) => {
        const margin = 5 + index * step;
        const { across, down, middle } = rim(margin);
        const tier = arc(1, 90, 270)
          .transformed([across, 0, 0, down, 0, middle])
          .lineTo(-across, back)
          .lineTo(across, back)
          .closePath();
        const joints = along(180, 22.5 + index * 3.2, (angle) =>
          polyline(onRim(margin, 180 + angle), onRim(margin + step, 180 + angle)),
        );
        return [
          standing(3, slab(tier, lighter(color, index * 0.13))),
          index < 2 && line(joints, undefined, 1.3),
        ];
      });
    },
  },
  pillar: {
    color: STONE,
    words: 'column',
    draw: ({ color }) => [
      standing(12, slab(box(0, 0, 66, 66, 2), darker(color, 0.12))),
      standing(4, dome(disc(0, 0, 27), lighter(color, 0.15))),
      flat(disc(0, 0, 19), darker(color, 0.45), 0.9),
    ],
  },
  'broken-pillar': {
    size: [2, 1],
    color: STONE,
    words: 'column ruin fallen',
    draw: ({ color, vary }) => [
      standing(6, slab(box(-58, 0, 64, 64, 2), darker(color, 0.12))),
      at(-58, 0, boulder(vary, 27, color, 9)),
      at(
        38,
        2,
        [
          standing(7, dome(path('M-44-21H46V21H-42L-48 10L-41 2L-50-8Z'), lighter(color, 0.12))),
          line(path('M-42-11H46M-40 0H46M-44 11H46M4-21V21')),
        ],
        12,
      ),
      stones(
        vary,
        [
          [-14, 30, 7],
          [-10, -30, 5],
          [2, 38, 4],
        ],
        color,
      ),
    ],
  },
  statue: {
    color: MARBLE,
    words: 'idol figure',
    draw: ({ color }) => [
      standing(9, slab(disc(0, 0, 41), DARK_STONE, 0.6)),
      standing(
        5,
        facet(
          path('M-6-2Q-22 4-36-12Q-30-14-31-22Q-24-20-22-29Q-16-24-11-28Q-6-20-3-14Z'),
          color,
          290,
        ),
        facet(path('M6-2Q22 4 36-12Q30-14 31-22Q24-20 22-29Q16-24 11-28Q6-20 3-14Z'), color, 70),
        flat(path('M-3.5 16H3.5V32L0 39L-3.5 32Z'), color),
        dome(path('M-21-2Q-20-12 0-12T21-2Q20 14 3 20H-3Q-20 14-21-2Z'), color),
      ),
      line(path('M-12-10L-29-19M12-10L29-19M-12 3L-3 14M12 3L3 14'), undefined, 1.3),
      rod(path('M-10 22H10'), 2.4, color),
      standing(2, dome(disc(0, -1, 8.5, 9.5), color)),
    ],
  },
  gargoyle: {
    color: STONE,
    words: 'statue dragon winged',
    draw: ({ color }) => [
      standing(8, slab(box(0, 0, 62, 70, 3), darker(DARK_STONE, 0.15), 0.45)),
      standing(
        5,
        rod(path('M0-16Q-2-36 14-34'), 4, color),
        facet(path('M-6 4L-28 16L-46-8Q-38-10-37-22Q-29-16-22-25Q-17-14-6-14Z'), color, 270),
        facet(path('M6 4L28 16L46-8Q38-10 37-22Q29-16 22-25Q17-14 6-14Z'), color, 90),
        dome(disc(0, -2, 11, 20), color),
        flat(path('M-5 16L-15 7L-9 22ZM5 16L15 7L9 22Z'), MARBLE),
        dome(path('M-9 20Q0 8 9 20L5 36H-5Z'), color),
      ),
      line(path('M-28 16L-36-20M-28 16L-22-23M28 16L36-20M28 16L22-23'), undefined, 1.2),
    ],
  },
  pew: {
    size: [3, 1],
    least: [1, 1],
    color: DARK_WOOD,
    words: 'bench church seat',
    draw: ({ width, color, vary }) => [
      standing(7, slab(box(0, 2, width - 20, 38), lighter(color, 0.18))),
      at(0, 6, boards(vary, width - 20, 30, 15)),
      standing(
        3,
        slab(box(0, -17, width - 20, 10), color, 0.2),
        slab(
          bothSides((side) => box(side * (width / 2 - 11), 0, 9, 48, 3)),
          color,
        ),
      ),
    ],
  },
  lectern: {
    color: DARK_WOOD,
    words: 'book pulpit',
    draw: ({ color }) => [
      standing(8, slab(path('M-27-22H27L31 22H-31Z'), color)),
      at(0, -1, openBook(), 0, 1.3),
      line(path('M1 12l2 16'), RED, 2.6),
    ],
  },
  font: {
    color: MARBLE,
    words: 'basin holy water',
    draw: ({ color }) => [
      standing(8, slab(turned(star(4, 35, 35), 22.5), color)),
      hollow(disc(0, 0, 23), WATER, 0.08),
      line([arc(13, 60, 200), arc(6, 200, 420)], FOAM),
    ],
  },
  'magic-circle': {
    size: [3, 3],
    color: '#8fdcff',
    light: { color: '#8fc8ff', radius: 3 },
    words: 'runes summoning teleport',
    draw({ color, vary }) {
      const runes = [
        'M-5-8V8M-5-8L5-2L-5 3',
        'M0-8V8M-6-7L0 0L6-7',
        'M-5 8V-8L5 8V-8',
        'M4-8L-5 0L4 8',
        'M0-8L6 0L0 8L-6 0Z',
        'M0 8V-8M-6-2L0-8L6-2',
      ];
      const figure = [
        [138, 108, 36].map((radius) => disc(0, 0, radius)),
        polygon(...times(7, (index) => polar((index * 3 * 360) / 7, 108))),
      ];
      const script = around(21, (angle) =>
        turned(path(runes[Math.floor(vary(0, 6))]!), angle, ...polar(angle, 123)),
      );
      return [
        tint(disc(0, 0, 138), faded(darker(color, 0.6), 0.4)),
        line(figure, color, 3.2),
        line(script, lighter(color, 0.5), 2.4),
      ];
    },
  },
  obelisk: {
    color: DARK_STONE,
    words: 'monument',
    draw: ({ color }) => [
      standing(15, slab(box(0, 0, 74, 74, 1), STONE)),
      around(4, (angle) =>
        at(
          0,
          0,
          [
            facet(path('M-26-26H26L15-15H-15Z'), color, 0),
            facet(path('M0 0L-15-15H15Z'), lighter(color, 0.15), 0),
          ],
          angle,
        ),
      ),
    ],
  },
  coffin: {
    size: [1, 2],
    least: [1, 1.25],
    color: DARK_WOOD,
    words: 'crypt',
    draw({ width: room, height: length, color }) {
      const height = Math.min(length - 18, room * 2);
      const width = height * (length < 150 ? 0.52 : 0.42);
      return [
        standing(7, slab(casket(width, height), color)),
        slab(casket(width, height, 7), lighter(color, 0.14)),
        line(
          [
            polyline([0, -height * 0.33], [0, height * 0.1]),
            polyline([-width * 0.19, -height * 0.2], [width * 0.19, -height * 0.2]),
          ],
          CANVAS,
          3.4,
        ),
      ];
    },
  },
  sarcophagus: {
    size: [1, 2],
    color: STONE,
    words: 'tomb crypt effigy',
    draw: ({ color }) => [
      standing(9, slab(box(0, 0, 84, 180, 3), darker(color, 0.18))),
      slab(box(0, 0, 68, 164, 2), color),
      flat(box(0, -58, 44, 26, 6), color),
      standing(
        2,
        dome(
          bothSides((side) => disc(side * 7, 64, 6, 9)),
          MARBLE,
        ),
        dome(path('M-22-36Q0-48 22-36Q25-10 17 10L13 60H-13L-17 10Q-25-10-22-36Z'), MARBLE),
        dome(disc(0, -55, 11, 13), MARBLE),
      ),
      flat(path('M-3-8H3V44L0 52L-3 44Z'), color),
      rod(path('M-10-6H10M0-6V-20'), 2.6, color),
      line(path('M-20-30L-15-14L-2-18M20-30L15-14L2-18')),
    ],
  },
  grave: {
    size: [1, 2],
    color: STONE,
    variants: 3,
    words: 'tombstone headstone cemetery',
    draw: ({ color, vary }) => [
      standing(
        1,
        dome(
          cloud(
            roughRing(vary, 16, 1, 0.1).map(([x, y]): Pair => [Math.cbrt(x) * 29, y * 60 + 28]),
            0.12,
          ),
          EARTH,
          0.1,
        ),
      ),
      line(
        times(11, (index) =>
          turned(path('M-3 0q3-3 6 0'), vary(-30, 30), vary(-18, 18), index * 8 - 14),
        ),
      ),
      at(
        0,
        -58,
        [
          standing(8, slab(path('M-27 24V-10A27 26 0 0 1 27-10V24Z'), color)),
          line(path('M0-24V4M-9-15H9'), undefined, 3),
          line(path('M-14 11H14M-9 17H9'), undefined, 1.3),
        ],
        vary(-7, 7),
      ),
    ],
  },
  urn: {
    color: '#4f8a86',
    words: 'vase crypt',
    draw: ({ color }) => [
      standing(7, rod(path('M-30 0H30'), 6, GOLD), dome(disc(0, 0, 24), color)),
      line(star(10, 21, 16), GOLD, 1.2),
      dome(disc(0, 0, 12), color),
      flat(disc(0, 0, 4), GOLD, 1),
    ],
  },
  bones: {
    color: BONE,
    variants: 4,
    words: 'skull remains',
    draw: ({ vary }) => [
      around(4, (angle) =>
        at(...polar(angle + vary(0, 50), vary(18, 27)), bone(vary(18, 32)), angle + vary(-20, 70)),
      ),
      at(vary(-8, 8), vary(-8, 8), skull(), vary(-50, 50), 1.15),
    ],
  },
  skeleton: {
    size: [1, 2],
    color: BONE,
    words: 'bones corpse remains',
    draw: ({ color }) => [
      strewn(
        [
          [-26, -20, 105],
          [-30, 12, 88],
          [27, -22, 62],
          [33, 6, 100],
          [-11, 34, 98],
          [-14, 68, 88],
          [13, 34, 76],
          [19, 67, 92],
        ],
        () => bone(26),
      ),
      rod(
        path(
          'M0-46V12M-18-40H18M-16-27Q-14-34 0-33T16-27M-16-18Q-14-25 0-24T16-18M-13-9Q-11-16 0-15T13-9',
        ),
        3,
        color,
      ),
      standing(1, flat(path('M0 8Q-16-2-14 10Q-10 19 0 19T14 10Q16-2 0 8Z'), color)),
      at(1, -60, skull(), 14, 1.15),
    ],
  },
};
