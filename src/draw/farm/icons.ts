import type { FarmItem, FarmItemOf } from '../../model/farm-items.ts';
import type { Color } from '../../model/values.ts';
import { box, circle } from './icon-shapes.ts';
import { FARM_INK, type Art } from './art.ts';

const WOOD = '#b07a43';
const STONE = '#aeb0b3';
const LEAF = '#3f8f45';
const CREAM = '#fff6df';
const TILE = box(0, 0, 24, 24);

/** Each kind has an outline of its own, so that they differ by more than colour. */
const SPRINKLER_BODIES: Record<FarmItemOf<'sprinkler'>['kind'], { path: string; fill: Color }> = {
  basic: { path: 'M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6Z', fill: '#e4e9ee' },
  quality: { path: 'M6 3h12q3 0 3 3v12q0 3-3 3H6q-3 0-3-3V6q0-3 3-3Z', fill: '#ffcf3f' },
  iridium: {
    path: 'M12 .8l3.3 3.3h4.6v4.6l3.3 3.3-3.3 3.3v4.6h-4.6L12 23.2l-3.3-3.3H4.1v-4.6L.8 12l3.3-3.3V4.1h4.6Z',
    fill: '#a66bf0',
  },
  custom: { path: 'M12 1.5l9.5 5.3v10.4L12 22.5l-9.5-5.3V6.8Z', fill: '#3ed0b4' },
};

function sprinklerArt({ kind, nozzle }: FarmItemOf<'sprinkler'>): Art {
  const head = nozzle
    ? [
        { path: circle(12, 12, 6), fill: '#ffffff' },
        { path: circle(12, 12, 3), fill: '#e5484d' },
      ]
    : [{ path: circle(12, 12, 3.4), fill: '#2f9be8' }];
  return [SPRINKLER_BODIES[kind], ...head];
}

function scarecrowArt(deluxe: boolean): Art {
  return [
    { path: 'M1.5 11.5h21v3.5h-6l.8 5H6.7l.8-5h-6Z', fill: deluxe ? '#8b5cf6' : '#e2553f' },
    { path: 'M12 20.5v3', line: FARM_INK, width: 2.2 },
    { path: circle(12, 8.2, 3.8), fill: CREAM },
    {
      path: deluxe ? 'M7 6V.8l2.7 2L12 .5l2.3 2.3L17 .8V6Z' : 'M5 6l4-1.5L12 .7l3 3.8L19 6Z',
      fill: '#f2c14e',
    },
  ];
}

const BEE_HOUSE: Art = [
  { path: box(5, 8, 14, 14), fill: '#f6c445' },
  { path: 'M5 12.5h14M5 17h14', line: FARM_INK, width: 1.3 },
  { path: 'M2.5 8.5L12 2l9.5 6.5Z', fill: CREAM },
  { path: circle(12, 19.5, 1.2), fill: FARM_INK, outline: false },
];

const CROWN =
  'M7.5 4.5a5 5 0 0 1 9 0 4.7 4.7 0 0 1 4.3 7 4.3 4.3 0 0 1-4.8 6H8a4.3 4.3 0 0 1-4.8-6 4.7 4.7 0 0 1 4.3-7Z';
const TRUNK = { path: 'M12 18.5v4', line: '#5c3d20', width: 3.4 };
const TREES: Record<FarmItemOf<'tree'>['kind'], Art> = {
  wild: [{ path: CROWN, fill: LEAF }, TRUNK],
  fruit: [
    { path: CROWN, fill: '#6dbb4f' },
    TRUNK,
    {
      path: circle(8, 11, 1.9) + circle(13, 7, 1.9) + circle(16, 12.5, 1.9),
      fill: '#e5484d',
      outline: false,
    },
  ],
  bush: [
    {
      path: 'M5 21a4.5 5.5 0 0 1-.5-10.5 5 6 0 0 1 8-4 4.5 5.5 0 0 1 7 4.5 4.3 5.2 0 0 1-.5 10Z',
      fill: '#58a052',
    },
  ],
};

const ROCK = 'M3 16l3-8.5L14 4l6.5 6 .5 8-8 3Z';
const DEBRIS: Record<FarmItemOf<'debris'>['kind'], Art> = {
  weeds: [{ path: 'M12 19L5 9l5.5 3L12 5l1.5 7L19 9Z', fill: '#4f7d32', outline: false }],
  stone: [{ path: 'M6 15l2-6 5-2 5 4v5l-6 2Z', fill: '#8d8f94', outline: false }],
  twig: [{ path: 'M6 17L18 8M12 12.5l5 3', line: '#6b4523', width: 2.2 }],
  forage: [
    { path: circle(12, 13, 3.6), fill: '#fbe3f0', outline: false },
    { path: circle(12, 13, 1.4), fill: '#c2417f', outline: false },
  ],
  'big-weeds': [{ path: 'M12 22L2 7l8 4 2-9 2 9 8-4Z', fill: '#4f7d32' }],
  stump: [
    { path: circle(12, 12, 9), fill: '#c69560' },
    { path: circle(12, 12, 5.5) + circle(12, 12, 2), line: '#6b4523', width: 1.3 },
  ],
  log: [
    { path: 'M5 6h14a3.5 6 0 0 1 0 12H5Z', fill: '#8c5f34' },
    { path: 'M5 6a3.5 6 0 0 1 0 12 3.5 6 0 0 1 0-12Z', fill: '#d9b382' },
  ],
  boulder: [
    { path: ROCK, fill: STONE },
    { path: 'M6 7.5l5.5 5 9-2.5M11.5 12.5L13 21', line: '#6f7277', width: 1.3 },
  ],
};

const OBJECTS: Record<FarmItemOf<'object'>['kind'], Art> = {
  chest: [
    { path: 'M3 20V9q0-4 4-4h10q4 0 4 4v11Z', fill: WOOD },
    { path: 'M3 11.5h18', line: FARM_INK, width: 1.3 },
    { path: box(10, 9.5, 4, 5), fill: '#f2c14e' },
  ],
  machine: [
    { path: box(4.5, 4.5, 15, 15), fill: '#9aa7b4' },
    { path: circle(12, 12, 3.2), fill: CREAM },
  ],
  unknown: [
    { path: box(2, 2, 20, 20), fill: '#cfc9c0' },
    { path: 'M8.5 9a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 2.8M12 18.3v.1', line: FARM_INK, width: 2 },
  ],
};

export const FENCE_COLORS: Record<FarmItemOf<'fence'>['kind'], Color> = {
  wood: '#d9a566',
  stone: STONE,
  iron: '#5d6772',
  hardwood: '#8a4f2b',
  gate: CREAM,
};

const GATE: Art = [
  { path: box(1, 5, 22, 14), fill: FENCE_COLORS.gate },
  { path: 'M1 5l22 14M23 5L1 19', line: FARM_INK, width: 1.3 },
];

const PATH: Art = [
  { path: TILE, fill: '#d8d2c4', outline: false },
  { path: 'M0 8h24M0 16h24M9 0v8M16 8v8M7 16v8', line: '#aaa291', width: 1 },
];

const GRASS: Art = [
  { path: TILE, fill: '#7fb85a80', outline: false },
  { path: 'M7 17L5 10M10 17V7M13 17l3-8M18 20l2-6', line: '#4c8a3a', width: 1.4 },
];

/** Marks a landmark or a chosen spot. */
export const STAR: Art = [
  { path: 'M12 0l3.5 8 8.5.8-6.5 5.7 2 8.5-7.5-4.5L4.5 23l2-8.5L0 8.8 8.5 8Z', fill: '#ff4fa3' },
];

const CROP_COLORS = ['#f08c2e', '#e5484d', '#ffd84d', '#b783f0', '#fff6df', '#ff9ec4', '#58b8f0'];

/** A crop's colour follows from its name, so that it is the same on every farm. */
function cropColor(crop: string): Color {
  const sum = Array.from(crop.toLowerCase()).reduce((all, letter) => all + letter.charCodeAt(0), 0);
  return CROP_COLORS[sum % CROP_COLORS.length]!;
}

function plotArt({ crop, growing, trellis }: FarmItemOf<'plot'>): Art {
  const soil = { path: TILE, fill: '#96693c', outline: false } as const;
  if (!crop) return [soil, { path: 'M4 8h16M4 16h16', line: '#7a522c', width: 1.3 }];
  const leaves = 'M12 20C5 20 3.5 15 3.5 11c5 0 8.5 3 8.5 9 0-6 3.5-9 8.5-9 0 4-1.5 9-8.5 9Z';
  return [
    soil,
    ...(trellis ? [{ path: 'M5 3v18M19 3v18M3 6h18', line: CREAM, width: 1.4 }] : []),
    growing
      ? { path: leaves, fill: '#86d15c', outline: false }
      : { path: leaves, line: '#b7e59a', width: 1.2 },
    { path: circle(12, 9, 3), fill: cropColor(crop), outline: false },
  ];
}

/** An item as a palette shows it, where a fence has no neighbours to lend it rails. */
export function sampleArt(item: Exclude<FarmItem, { type: 'building' }>): Art {
  if (item.type !== 'fence' || item.kind === 'gate') return artOf(item);
  const fill = FENCE_COLORS[item.kind];
  return [
    { path: box(1, 8, 22, 3.5) + box(1, 14, 22, 3.5), fill },
    { path: box(4, 4, 5, 17) + box(15, 4, 5, 17), fill },
  ];
}

/** The drawing of anything but a building, which has no one shape. */
export function artOf(item: Exclude<FarmItem, { type: 'building' }>): Art {
  switch (item.type) {
    case 'sprinkler':
      return sprinklerArt(item);
    case 'scarecrow':
      return scarecrowArt(item.deluxe);
    case 'bee-house':
      return BEE_HOUSE;
    case 'fence':
      return item.kind === 'gate'
        ? GATE
        : [{ path: box(7.5, 7.5, 9, 9), fill: FENCE_COLORS[item.kind] }];
    case 'path':
      return PATH;
    case 'plot':
      return plotArt(item);
    case 'tree':
      return TREES[item.kind];
    case 'grass':
      return GRASS;
    case 'debris':
      return DEBRIS[item.kind];
    case 'object':
      return OBJECTS[item.kind];
  }
}
