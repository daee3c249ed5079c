import type { ItemOf } from '../../model/items.ts';
import { DUNGEON_FEATURES } from './dungeon.ts';
import { FURNITURE } from './furniture.ts';
import { box, circle, type Icon } from './icon.ts';
import { OUTDOORS } from './outdoors.ts';

/** The map symbols by group. Games store the names, so a name is never changed or removed. */
export const SYMBOL_GROUPS = {
  Furniture: FURNITURE,
  Dungeon: DUNGEON_FEATURES,
  Outdoors: OUTDOORS,
} as const;

const SYMBOLS = new Map(Object.values(SYMBOL_GROUPS).flatMap((group) => Object.entries(group)));

const UNKNOWN: Icon = {
  body: circle(12, 12, 8),
  lines: 'M9.3 9.7a2.7 2.7 0 1 1 2.7 2.8v1.2M12 16.4v.1',
};

export function symbolIcon(name: string): Icon {
  return SYMBOLS.get(name) ?? UNKNOWN;
}

export const KEY_ICON: Icon = {
  body: circle(7.5, 12, 3.8),
  lines: 'M11.3 12H20.5M17 12v3.2M20.5 12v3.2',
  solid: circle(7.5, 12, 1.2),
};

const STAIRS_UP: Icon = {
  body: box(2, 2, 20, 20),
  lines: 'M2 10h20M2 14h20M2 18h20',
  solid: 'M12 3.5l5 5H7Z',
};

/** The treads narrow as they sink out of sight. */
const STAIRS_DOWN: Icon = {
  body: box(2, 2, 20, 20),
  solid: [0, 1, 2, 3]
    .map((step) => box(4 + 2 * step, 4.6 + 4.2 * step, 16 - 4 * step, 2.2))
    .join(''),
};

export function stairsIcon({ direction }: Pick<ItemOf<'stairs'>, 'direction'>): Icon {
  return direction === 'up' ? STAIRS_UP : STAIRS_DOWN;
}
