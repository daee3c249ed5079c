import type { BuildingKind } from '../../../farm/buildings.ts';
import { stepsTo } from '../../../farm/catalogue/catalogue.ts';
import type { Entry } from '../../../farm/catalogue/entry.ts';
import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { arch, box, circle, dots, leaf, oval, polygon, star, steps } from '../icon-shapes.ts';
import { gable, plinth, roof, wall, window } from './building-parts.ts';
import { cloud, foliage } from './foliage.ts';
import {
  barn,
  cabin,
  coop,
  farmhouse,
  greenhouse,
  shed,
  slimeHutch,
  type Builder,
} from './houses.ts';
import {
  art,
  block,
  BLUE,
  CREAM,
  DARK_WOOD,
  drum,
  flat,
  glow,
  GOLD,
  GREEN,
  hoops,
  IRON,
  lighter,
  line,
  PALE_WOOD,
  RED,
  rod,
  shade,
  shadow,
  shine,
  SNOW,
  solid,
  SOOT,
  STEEL,
  STONE,
  WOOD,
} from './parts.ts';

const WATER = '#55aed8';

const silo: Builder = (_tier, isSnowy) =>
  art(
    plinth(72, 72),
    drum(8, 0, 56, 60, '#c9705a'),
    hoops(8, 56, steps(8, 58, 8), '#9a4c40', 0.8),
    hoops(8, 56, [16, 42], STEEL, 2.2),
    solid('M5 2C5-34 67-34 67 2q-31 18-62 0Z', isSnowy ? SNOW : '#b4c0cc'),
    line('M36-25Q20-14 20 8M36-25V11M36-25Q52-14 52 8', '#7f8c9c', 0.8),
    shade('M67 2Q60 6 52 8 54-14 40-25 67-22 67 2Z'),
    solid(circle(36, -25, 3), RED),
    line(
      `M17 12v53M24 14v53${steps(18, 66, 6)
        .map((y) => `M17 ${y}l7 1.5`)
        .join('')}`,
      CREAM,
      1.1,
    ),
    solid(arch(34, 54, 14, 16), DARK_WOOD),
  );

const well: Builder = (_tier, isSnowy) =>
  art(
    plinth(72, 72),
    drum(10, 42, 52, 18, STONE),
    hoops(10, 52, [48, 54], '#7c7c88', 0.8),
    solid(oval(36, 42, 19, 6), '#3a7fb4'),
    rod('M13 44V14M59 44V14M13 26h50v6', WOOD, 3),
    line('M36 27v7', CREAM),
    drum(31, 34, 10, 6, PALE_WOOD, WATER),
    roof(4, -6, 64, 24, { color: '#c9503c', isSnowy }),
  );

const mill: Builder = (_tier, isSnowy) => {
  const sails = [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ] as const;
  const cloth = sails.map(([x, y]) => {
    const [hubX, hubY, tipX, tipY] = [48 + 7 * x, -6 + 7 * y, 48 + 27 * x, -6 + 27 * y];
    return polygon(hubX, hubY, tipX, tipY, tipX - 8 * y, tipY + 8 * x, hubX - 7 * y, hubY + 7 * x);
  });
  return art(
    plinth(96, 48),
    wall(4, 24, 88, 23, WOOD, 'upright'),
    roof(1, 10, 94, 16, { color: '#8a5a44', isSnowy }, 4),
    solid(polygon(27, 47, 34, -6, 62, -6, 69, 47), '#eadcc0'),
    shade(polygon(56, -6, 62, -6, 69, 47, 60, 47)),
    solid('M30-4Q34-22 48-26 62-22 66-4Z', isSnowy ? SNOW : '#c9503c'),
    solid(arch(41, 29, 14, 18), DARK_WOOD),
    solid(cloth.join(''), CREAM),
    rod('M21-33l54 54M75-33L21 21', DARK_WOOD, 1.6),
    solid(circle(48, -6, 3.5), IRON),
  );
};

const stable: Builder = (_tier, isSnowy) =>
  art(
    plinth(96, 48),
    gable(
      [
        [1, 14],
        [48, -4],
        [95, 14],
      ],
      47,
      16,
      '#b57a44',
      { color: '#5f7f5a', isSnowy },
    ),
    solid(box(25, 17, 46, 30), '#4a3228'),
    flat('M26 46v-5l8-3 7 3 9-3 10 3 10-2v7Z', '#f0cf62'),
    solid('M42 42l1-17 2-6 2 4h4l2-4 1 7 1 9q0 4-4 4t-4-4l1 7Z', '#b8703c'),
    flat(box(49.5, 25, 2, 11, 1), CREAM),
    line('M44 6v3a4 4 0 0 0 8 0V6', STEEL, 1.8),
    window(10, 24, 9, 9),
    window(77, 24, 9, 9),
  );

const fishPond: Builder = (_tier, isSnowy) => {
  const rim = steps(2, 110, 14.5).flatMap((at) => [
    box(at, 2, 14.5, 11, 4),
    box(at, 105, 14.5, 13, 4),
    ...(at > 2 && at < 100 ? [box(2, at - 3, 11, 16, 4), box(107, at - 3, 11, 16, 4)] : []),
  ]);
  const fish = (x: number, y: number) => `${leaf(x, y, 70, 15, 6)}M${x + 1} ${y}l-6-2 2 7Z`;
  return art(
    plinth(120, 120),
    solid(box(6, 6, 108, 108, 6), WATER),
    flat(box(26, 30, 70, 64, 24), '#3a8fc470'),
    shade(box(10, 10, 100, 9)),
    line('M26 40q4 3 8 0t8 0M72 86q4 3 8 0t8 0M60 30q4 3 8 0', '#e4f6fc', 1.2),
    flat(fish(40, 72) + fish(66, 54), '#f58a3c'),
    !isSnowy &&
      art(
        solid(dots(6, 90, 34, 30, 90) + circle(80, 26, 4), GREEN),
        flat(star(90, 33, 4, 2, 6), '#ffc4dc'),
      ),
    solid(rim.join(''), isSnowy ? '#e4eaf2' : '#b4b2b4'),
    drum(98, 101, 14, 11, WOOD, DARK_WOOD),
  );
};

const shippingBin: Builder = (_tier, isSnowy) =>
  art(
    shadow(box(4, 8, 46, 18, 3)),
    block(2, 4, 44, 19, WOOD),
    line('M3 14h42M3 18.5h42', DARK_WOOD, 0.8),
    block(0.5, -4, 47, 14, isSnowy ? SNOW : '#a86a38', 11),
    line('M10-3.5V22M38-3.5V22', IRON, 2),
    solid(box(21, 7, 6, 6, 1), GOLD),
  );

const petBowl: Builder = () =>
  art(
    solid(box(2, 4, 44, 42, 4), '#cf9a5c'),
    line('M3 14h42M3 25h42M3 36h42', '#a8743f', 0.8),
    drum(20, 14, 22, 6, RED),
    flat(oval(31, 14, 8, 2.6), WATER),
    flat(oval(14, 36, 3.8, 3) + dots(1.6, 9, 31.5, 12.5, 29.5, 16.5, 29.7, 19.5, 32), DARK_WOOD),
  );

const junimoHut: Builder = (_tier, isSnowy) => {
  const thatch = { x: 36, y: 6, across: 35, down: 21, seed: 4 };
  return art(
    plinth(72, 48),
    drum(10, 16, 52, 22, '#d9ab6a'),
    foliage(thatch, '#6cb84a'),
    isSnowy && flat(cloud({ ...thatch, y: -2, across: 28, down: 13 }, 9), SNOW),
    solid(arch(28, 28, 16, 19), SOOT),
    solid(oval(36, 42, 5, 4.5), '#8fe05a'),
    flat(dots(0.8, 34, 41.5, 38, 41.5), SOOT),
    solid(dots(3.2, 18, 34, 54, 34) + star(36, -17, 7, 3.3), GOLD),
  );
};

const goldClock: Builder = () =>
  art(
    plinth(72, 48),
    block(4, 34, 64, 13, '#d9a32e', 6),
    block(16, -12, 40, 50, GOLD, 1),
    solid('M11-10Q28-14 36-30 44-14 61-10Z', '#e8b030'),
    solid(circle(36, 9, 15), CREAM),
    line('M36-1V9l7 4', SOOT, 1.8),
    flat(dots(1, 36, -3.5, 48.5, 9, 36, 21.5, 23.5, 9), DARK_WOOD),
    shine(box(18, -8, 3, 42)),
  );

const OBELISKS: Readonly<Record<string, readonly [stone: Color, sign: string]>> = {
  'earth-obelisk': ['#9a7a5c', polygon(28, 12, 34, -2, 37, 5, 40, 1, 44, 12)],
  'water-obelisk': [BLUE, 'M36-4q12 16 0 17-12-1 0-17Z'],
  'desert-obelisk': ['#e8b45c', star(36, 5, 8, 4.5, 8)],
  'island-obelisk': ['#4fb884', [-60, 0, 60].map((angle) => leaf(36, 11, angle, 11, 4)).join('')],
};

function obelisk(id = ''): Art {
  const [stone, sign] = OBELISKS[id] ?? ['#9d8bd0', circle(36, 5, 6)];
  return art(
    plinth(72, 48),
    block(4, 26, 64, 21, STONE, 14),
    block(15, 24, 42, 13, lighter(STONE), 8),
    solid(polygon(22, 30, 27, -22, 36, -36, 45, -22, 50, 30), stone),
    shade(polygon(36, -36, 45, -22, 50, 30, 42, 30, 40, -22)),
    glow(36, 5, 14),
    solid(sign, CREAM),
  );
}

const BUILDERS: Record<Exclude<BuildingKind, 'obelisk'>, Builder> = {
  farmhouse,
  greenhouse,
  cabin,
  barn,
  coop,
  shed,
  silo,
  well,
  mill,
  stable,
  'slime-hutch': slimeHutch,
  'fish-pond': fishPond,
  'shipping-bin': shippingBin,
  'pet-bowl': petBowl,
  'junimo-hut': junimoHut,
  'gold-clock': goldClock,
};

export function buildingArt(kind: BuildingKind, entry: Entry | undefined, isSnowy: boolean): Art {
  if (kind === 'obelisk') return obelisk(entry?.id);
  return BUILDERS[kind](entry ? stepsTo(entry).length - 1 : 0, isSnowy);
}
