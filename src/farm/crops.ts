import type { Season } from '../model/farm-items.ts';
import { entry, idFromName, type Entry } from './catalogue/entry.ts';

export interface Crop {
  readonly name: string;
  /** A save's ids for what it yields and for its seed. */
  readonly harvestId: string;
  readonly seedId: string;
  readonly seasons: readonly Season[];
  /** Of one seed, in gold. Null where seeds are not sold for gold. */
  readonly price: number | null;
  readonly habit?: 'flower' | 'trellis';
}

type Row = readonly [string, harvestId: number | string, seedId: number | string, price?: number];

const FLOWERS = new Set([
  'Blue jazz',
  'Tulip',
  'Poppy',
  'Summer spangle',
  'Sunflower',
  'Fairy rose',
]);

function growingIn(seasons: readonly Season[], rows: readonly Row[]): Crop[] {
  return rows.map(([name, harvestId, seedId, price = null]) => ({
    name,
    harvestId: String(harvestId),
    seedId: String(seedId),
    seasons,
    price,
    habit: FLOWERS.has(name) ? 'flower' : growsOnTrellis(name) ? 'trellis' : undefined,
  }));
}

const CROP_LIST: readonly Crop[] = [
  ...growingIn(
    ['spring'],
    [
      ['Parsnip', 24, 472, 20],
      ['Blue jazz', 597, 429, 30],
      ['Carrot', 'Carrot', 'CarrotSeeds'],
      ['Cauliflower', 190, 474, 80],
      ['Garlic', 248, 476, 40],
      ['Green bean', 188, 473, 60],
      ['Kale', 250, 477, 70],
      ['Potato', 192, 475, 50],
      ['Rhubarb', 252, 478, 100],
      ['Rice', 271, 273, 40],
      ['Strawberry', 400, 745, 100],
      ['Tulip', 591, 427, 20],
      ['Spring seeds', 16, 495],
    ],
  ),
  ...growingIn(['spring', 'summer'], [['Coffee', 433, 433, 2500]]),
  ...growingIn(['spring', 'summer', 'fall'], [['Ancient fruit', 454, 499]]),
  ...growingIn(
    ['summer'],
    [
      ['Blueberry', 258, 481, 80],
      ['Hops', 304, 302, 60],
      ['Hot pepper', 260, 482, 40],
      ['Melon', 254, 479, 80],
      ['Pineapple', 832, 833],
      ['Poppy', 376, 453, 100],
      ['Radish', 264, 484, 40],
      ['Red cabbage', 266, 485, 100],
      ['Starfruit', 268, 486, 400],
      ['Summer spangle', 593, 455, 50],
      ['Summer squash', 'SummerSquash', 'SummerSquashSeeds'],
      ['Taro', 830, 831],
      ['Tomato', 256, 480, 50],
      ['Summer seeds', 396, 496],
    ],
  ),
  ...growingIn(
    ['summer', 'fall'],
    [
      ['Corn', 270, 487, 150],
      ['Sunflower', 421, 431, 200],
      ['Wheat', 262, 483, 10],
    ],
  ),
  ...growingIn(
    ['fall'],
    [
      ['Amaranth', 300, 299, 70],
      ['Artichoke', 274, 489, 30],
      ['Beet', 284, 494, 20],
      ['Bok choy', 278, 491, 50],
      ['Broccoli', 'Broccoli', 'BroccoliSeeds'],
      ['Cranberries', 282, 493, 240],
      ['Eggplant', 272, 488, 20],
      ['Fairy rose', 595, 425, 200],
      ['Grape', 398, 301, 60],
      ['Pumpkin', 276, 490, 100],
      ['Sweet gem berry', 417, 347, 1000],
      ['Yam', 280, 492, 60],
      ['Fall seeds', 404, 497],
    ],
  ),
  ...growingIn(
    ['winter'],
    [
      ['Powdermelon', 'Powdermelon', 'PowdermelonSeeds'],
      ['Winter seeds', 412, 498],
    ],
  ),
  ...growingIn(
    ['spring', 'summer', 'fall', 'winter'],
    [
      ['Cactus fruit', 90, 802, 150],
      ['Fiber', 771, 885],
      ['Qi fruit', 889, 890],
    ],
  ),
];

const BY_ID = new Map(CROP_LIST.map((crop) => [idFromName(crop.name), crop]));

/** A plot's crop is whatever was typed, so it may be none of the game's. */
export function cropNamed(name: string): Crop | undefined {
  return BY_ID.get(idFromName(name));
}

export function growsOnTrellis(crop: string): boolean {
  return /^(green beans?|hops|grapes?)$/i.test(crop.trim());
}

export const CROP_ENTRIES: readonly Entry[] = CROP_LIST.map((crop) => {
  const trellis = crop.habit === 'trellis';
  const item = { type: 'plot', crop: crop.name, growing: false, trellis } as const;
  return entry('Crops', crop.name, item, {
    cost: crop.price === null ? undefined : `${crop.price} gold`,
    walkable: !trellis,
    saveIds: [`crop:${crop.harvestId}`, `seed:${crop.seedId}`],
  });
});
