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

/** Small enough that its corners clear the walls of a hex. */
const STAIRWELL = box(3.5, 3.5, 17, 17);

const STAIRS_UP: Icon = {
  body: STAIRWELL,
  lines: 'M3.5 10.9h17M3.5 14.1h17M3.5 17.3h17',
  solid: 'M12 5.2l4.2 4.2H7.8Z',
};

/** The treads narrow as they sink out of sight. */
const STAIRS_DOWN: Icon = {
  body: STAIRWELL,
  solid: [0, 1, 2, 3]
    .map((step) => box(5.5 + 1.7 * step, 5.7 + 3.6 * step, 13 - 3.4 * step, 1.9))
    .join(''),
};

export function stairsIcon({ direction }: Pick<ItemOf<'stairs'>, 'direction'>): Icon {
  return direction === 'up' ? STAIRS_UP : STAIRS_DOWN;
}
