import floors from '../../../farm/interiors/floors.json' with { type: 'json' };
import type { InteriorName } from '../../../farm/maps/names.ts';
import type { Box } from '../../../grid/cell.ts';
import type { MaterialName } from '../../../model/materials.ts';
import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { box, polygon } from '../icon-shapes.ts';
import { rockArt } from './debris.ts';
import { ORNAMENTS } from './ornaments.ts';
import {
  art,
  block,
  CREAM,
  DARK_WOOD,
  darker,
  flat,
  line,
  PALE_WOOD,
  shine,
  WOOD,
} from './parts.ts';

export type RoomName = InteriorName | 'greenhouse';

export interface RoomStyle {
  readonly floor: readonly [MaterialName, Color];
  readonly wall: Color;
  readonly build: 'boards' | 'stone' | 'glass' | 'rock';
  /** What fills the tiles within its walls that cannot be used. */
  readonly clutter: Art;
}

const HAY = '#f0cf62';
const CRATE = art(block(1, 1, 22, 22, PALE_WOOD, 6), line('M3 8l18 13M21 8L3 21', WOOD, 1.3));
const BALE = ORNAMENTS['ornamental-hay-bale']!;

const SHED: RoomStyle = {
  floor: ['planks', '#d6a468'],
  wall: '#e6cfa0',
  build: 'boards',
  clutter: CRATE,
};
const BARN: RoomStyle = {
  floor: ['planks', '#b98c58'],
  wall: '#b9523f',
  build: 'boards',
  clutter: BALE,
};
const COOP: RoomStyle = { ...BARN, wall: '#e0b058' };

export const ROOM_STYLES: Record<RoomName, RoomStyle> = {
  shed: SHED,
  'big-shed': SHED,
  barn: BARN,
  'big-barn': BARN,
  'deluxe-barn': BARN,
  coop: COOP,
  'big-coop': COOP,
  'deluxe-coop': COOP,
  'slime-hutch': {
    floor: ['flagstones', '#a4b4a4'],
    wall: '#84849a',
    build: 'stone',
    clutter: CRATE,
  },
  cellar: { floor: ['flagstones', '#b4a898'], wall: '#94806e', build: 'stone', clutter: CRATE },
  'farm-cave': {
    floor: ['dirt', '#b0946e'],
    wall: '#75604f',
    build: 'rock',
    clutter: rockArt('#8f8078', 'summer', 0),
  },
  greenhouse: {
    floor: ['flagstones', '#dcd2bc'],
    wall: '#a9e0dc',
    build: 'glass',
    clutter: ORNAMENTS['house-plant']!,
  },
};

const GREENHOUSE_FLOOR = { row: 7, col: 1, height: 16, width: 18 };

/** The rectangle within a room's walls, which leaves out the passage to its door. */
export function floorBox(name: RoomName): Box {
  if (name === 'greenhouse') return GREENHOUSE_FLOOR;
  const isWide = (signs: string) => signs.replaceAll('#', '').length > 2;
  const rows = floors[name].filter(isWide);
  const col = Math.min(...rows.map((signs) => signs.search(/[^#]/)));
  const end = Math.max(...rows.map((signs) => signs.search(/#*$/)));
  return { row: floors[name].findIndex(isWide), col, height: rows.length, width: end - col };
}

export function troughArt(holdsWater: boolean): Art {
  return art(
    block(0, 4, 24, 18, DARK_WOOD, 12),
    flat(box(2, 6, 20, 8.5), holdsWater ? '#5ab4d9' : HAY),
    !holdsWater && line('M5 12l4-4M11 13l2-5M16 8l3 4', darker(HAY), 0.8),
  );
}

/** One tile of a back wall, `course` tiles above the floor. */
export function wallArt({ wall, build }: RoomStyle, course: number): Art {
  const joints = {
    boards: 'M0 0v24M8 0v24M16 0v24',
    stone: 'M0 0h24M0 8h24M0 16h24M5 0v8M17 0v8M11 8v8M23 8v8M5 16v8M17 16v8',
    rock: course % 2 ? 'M3 2l4 8-2 9M17 5l-2 8 5 8' : 'M8 1L5 12l5 9M20 3l-3 9',
    glass: 'M0 0v24M0 0h24M24 0v24',
  };
  const isGlass = build === 'glass';
  return art(
    flat(box(-0.3, -0.3, 24.6, 24.6), wall),
    isGlass && shine(polygon(3, 16, 14, 3, 19, 3, 3, 21)),
    line(joints[build], isGlass ? CREAM : darker(wall, 0.22), isGlass ? 1.8 : 0.9),
    course === 1 && build !== 'rock' && flat(box(-0.3, 19, 24.6, 5), darker(wall, 0.45)),
  );
}
