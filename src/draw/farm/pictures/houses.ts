// Buildings that can be entered. `tier` counts upgrades from 0.
import type { Art } from '../art.ts';
import { arch, box, circle, dots, oval, polygon, steps } from '../icon-shapes.ts';
import {
  chimney,
  door,
  gable,
  plinth,
  porthole,
  roof,
  wall,
  weathervane,
  window,
} from './building-parts.ts';
import { foliage } from './foliage.ts';
import {
  art,
  block,
  BLUE,
  CREAM,
  DARK_WOOD,
  darker,
  drum,
  flat,
  GREEN,
  line,
  moved,
  PALE_WOOD,
  RED,
  rod,
  shade,
  shadow,
  shine,
  SNOW,
  solid,
  SOOT,
  STONE,
  WOOD,
} from './parts.ts';

export type Builder = (tier: number, isSnowy: boolean) => Art;

const DECK = '#b07644';
const HAY = '#f0cf62';

const MAILBOX = art(
  shadow(oval(13, 21, 7, 2.3)),
  rod('M12 21.5V10', WOOD, 2.6),
  solid(arch(5, -1, 14, 13), BLUE),
  flat(box(8, 5, 8, 1.8), SOOT),
  line('M20 8V-2', SOOT),
  solid(box(20, -3, 4, 3.5), RED),
);

/** The porch is its fourth row, and the steps and the mailbox are in its fifth. */
export const farmhouse: Builder = (tier, isSnowy) => {
  const roofing = { color: '#c9503c', isSnowy };
  const siding = '#f0d9a8';
  const railing = (from: number, to: number) =>
    art(
      line(
        steps(from, to, 6)
          .map((x) => `M${x} 88v10`)
          .join(''),
        CREAM,
        1.6,
      ),
      rod(`M${from} 88H${to}`, CREAM, 1.6),
    );
  const hedge = (x: number, seed: number) =>
    art(
      foliage({ x, y: 110, across: 14, down: 9, seed }, isSnowy ? '#b9cfd0' : GREEN),
      !isSnowy &&
        flat(
          dots(1.5, x - 7, 108, x + 1, 105, x + 7, 111, x - 1, 112),
          seed % 2 ? '#ff9ec4' : CREAM,
        ),
    );
  const dormer = (x: number) =>
    art(
      gable(
        [
          [x - 17, 6],
          [x, -6],
          [x + 17, 6],
        ],
        20,
        7,
        siding,
        roofing,
      ),
      window(x - 5, 6, 10, 10),
    );
  return art(
    plinth(216, 120),
    wall(8, 28, 200, 48, siding, 'level'),
    roof(2, -18, 212, 52, roofing, 12),
    chimney(182, -26, 26),
    tier >= 1 && dormer(72),
    tier >= 2 && dormer(34),
    gable(
      [
        [96, 36],
        [132, 4],
        [168, 36],
      ],
      76,
      18,
      '#f8ead0',
      roofing,
    ),
    porthole(132, 26, 5),
    door(5, 76, '#9a5430', 30),
    [26, 66, 178].flatMap((x) => window(x, 45, 17, 15, !isSnowy)),
    solid(box(4, 76, 208, 22), DECK),
    line('M5 81.5h206M5 87h206M5 92.5h206', darker(DECK, 0.2), 0.8),
    shade(box(4, 76, 208, 4)),
    solid(box(4, 98, 208, 8), DARK_WOOD),
    railing(5, 96),
    railing(169, 212),
    steps(98, 119, 7).flatMap((y) => block(98, y, 68, 7, DECK, 4.5)),
    [18, 48, 78, 196].flatMap((x, at) => hedge(x, at)),
    tier >= 3 && art(block(6, 60, 16, 16, '#6f8a7c', 11), line('M14 61v10', SOOT)),
    moved(MAILBOX, 216, 96),
  );
};

export const cabin: Builder = (_tier, isSnowy) =>
  art(
    plinth(120, 72),
    wall(7, 22, 106, 40, '#b57a44', 'level'),
    solid(
      steps(28, 60, 6)
        .map((y) => dots(3, 7, y, 113, y))
        .join(''),
      PALE_WOOD,
    ),
    roof(1, -12, 118, 38, { color: '#4f8a6a', isSnowy }),
    chimney(88, -18, 20),
    door(2, 61, DARK_WOOD, 26),
    [20, 84].flatMap((x) => window(x, 36, 15, 12)),
    block(3, 61, 114, 10, DECK, 7),
  );

export const barn: Builder = (tier, isSnowy) => {
  const siding = '#c4453a';
  const [x, peak] = [tier === 0 ? 72 : 96, 8 - 3 * tier];
  const edge = [
    [1, 60],
    [26, peak + 20],
    [84, peak],
    [142, peak + 20],
    [167, 60],
  ] as const;
  const leaves = `M${x + 2} 61h44v33h-44ZM${x + 24} 61v33M${x + 2} 61l22 33 22-33M${x + 2} 94l22-33 22 33`;
  return art(
    plinth(168, 96),
    gable(edge, 95, 22, siding, { color: ['#8a6a52', '#66707f', '#4a5568'][tier]!, isSnowy }),
    solid(box(5, 91, 158, 4), STONE),
    line('M7 62v28M161 62v28M8 56h152', CREAM, 2.2),
    solid(box(x + 1, 60, 46, 35), darker(siding, 0.2)),
    line(leaves, CREAM, 2),
    door(1, 95, darker(siding, 0.3)),
    solid(box(72, 26, 24, 23, 1), CREAM),
    solid(box(75, 29, 18, 18), SOOT),
    flat('M75 47v-6l4-3 3 2 4-4 3 4 4-1v8Z', HAY),
    window(tier === 0 ? 134 : 64, 68),
    tier >= 1 && [48, 120].flatMap((across) => porthole(across, 42, 5)),
    tier >= 2 &&
      art(
        block(76, -16, 16, 13, CREAM, 1),
        line('M79-11h10M79-8h10', SOOT),
        solid(polygon(72, -15, 84, -23, 96, -15), isSnowy ? SNOW : siding),
        weathervane(84, -22),
      ),
  );
};

const HEN = art(
  solid('M-7-5l4 2q3 0 4-4 4-2 5 2l-1 5q-2 5-7 4t-5-9Z', '#ffffff'),
  flat(dots(1.3, 3, -8.5, 5, -8), RED),
  flat(polygon(6, -6, 9, -5, 6, -4), '#f5a02a'),
);

export const coop: Builder = (tier, isSnowy) => {
  const roofing = { color: ['#a8703f', '#c9603c', '#3f7fa8'][tier]!, isSnowy };
  const siding = '#efc060';
  return art(
    plinth(144, 72),
    wall(6, 26, 132, 45, siding, 'level'),
    roof(1, -6, 142, 36, roofing),
    gable(
      [
        [12, 34],
        [48, 6],
        [84, 34],
      ],
      67,
      14,
      '#f6d684',
      roofing,
    ),
    door(1, 71, '#a8502f'),
    solid(arch(51, 48, 18, 20), CREAM),
    solid(arch(54, 51, 12, 17), SOOT),
    solid(polygon(53, 66, 67, 66, 69, 72, 51, 72), WOOD),
    moved(HEN, 47, 29),
    [[104], [92, 116], [88, 104, 120]][tier]!.flatMap((x) =>
      window(x, 40, tier === 2 ? 11 : 14, 11),
    ),
    block(88, 57, 44, 11, WOOD, 5),
    flat(box(90, 58, 40, 4), HAY),
    solid([97, 110, 122].map((x) => oval(x, 58, 2.2, 2.8)).join(''), '#ffffff'),
    tier >= 2 && weathervane(112, -6),
  );
};

export const shed: Builder = (tier, isSnowy) => {
  const roofing = { color: tier ? '#7c4a5c' : '#6a7f8f', isSnowy };
  return art(
    plinth(168, 72),
    wall(6, 24, 156, 47, '#b98450', 'upright'),
    roof(1, -8 - 6 * tier, 166, 38 + 6 * tier, roofing),
    tier > 0 &&
      art(
        gable(
          [
            [54, 32],
            [84, 8],
            [114, 32],
          ],
          67,
          14,
          '#cf9a5c',
          roofing,
        ),
        porthole(84, 27, 4),
      ),
    door(3, 71, '#5f7f5a'),
    [26, 126].flatMap((x) => window(x, 41, 16, 13)),
    drum(146, 58, 13, 11, WOOD),
    block(9, 59, 13, 12, PALE_WOOD),
  );
};

export const greenhouse: Builder = (_tier, isSnowy) => {
  const glass = '#a9e0dc';
  const mullions = steps(24, 160, 20).map((x) => `M${x} ${56 + Math.abs(x - 84) * 0.42}V130`);
  const rafters = steps(1, 4, 1).map(
    (at) => `M1 ${92 - at * 17}L84 ${56 - at * 17}L167 ${92 - at * 17}`,
  );
  return art(
    plinth(168, 144),
    gable(
      [
        [1, 92],
        [84, 56],
        [167, 92],
      ],
      143,
      68,
      glass,
      { color: '#8fd4d4', isSnowy },
    ),
    line(
      `${rafters.join('')}M84 56V-12M42.5 74V6M125.5 74V6M1 92V24L84-12l83 36v68`,
      '#f4fbf6',
      1.8,
    ),
    shine(polygon(12, 70, 60, 10, 72, 5, 12, 82) + polygon(100, 40, 122, 14, 128, 17, 100, 50)),
    [20, 48, 120, 148].flatMap((x) =>
      foliage({ x, y: 120, across: 14, down: 14, seed: x }, '#6cbf84'),
    ),
    flat(dots(2, 16, 116, 26, 122, 46, 114, 118, 118, 126, 113, 150, 119), '#f5806a'),
    line(`${mullions.join('')}M6 102h156`, '#f4fbf6', 1.8),
    wall(5, 129, 158, 14, '#c4765a', 'stone'),
    door(3, 143, '#5fa89c', 32),
    porthole(84, 82, 7),
  );
};

export const slimeHutch: Builder = (_tier, isSnowy) =>
  art(
    plinth(168, 96),
    wall(6, 44, 156, 51, '#9a9aa8', 'stone'),
    shade(box(6, 50, 156, 8)),
    solid(
      'M2 52C2-30 166-30 166 52q-6 14-14 2-10-4-14 6t-12-4q-14-6-22 0t-20-2-22 4q-6 12-12-2-10-4-18 0T16 54Q6 62 2 52Z',
      isSnowy ? '#d4f0dc' : '#62c070',
    ),
    shine('M22 28Q36 2 72-2 44 10 32 32Z'),
    flat(dots(5, 110, 14, 132, 34, 96, 36) + dots(3, 60, 34, 120, 24), '#2f8a5450'),
    porthole(84, 16, 8),
    door(3, 95, '#5a4a7a'),
    [36, 132].flatMap((x) => solid(circle(x, 75, 7), '#b8f070')),
  );
