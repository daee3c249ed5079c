// The farm's art is large and most maps have no use for it, so the painter reaches it through here.
import { isFarmItem, type Ground } from '../../model/farm-items.ts';
import type { Game, Tilex } from '../../model/records.ts';
import { changedIds } from '../../model/table.ts';
import type { Color } from '../../model/values.ts';

type FarmArt = typeof import('./painting.ts');

let loaded: FarmArt | undefined;

/** Until it is loaded, grounds are drawn as plain cells and farm items are left out. */
export function farmArt(): FarmArt | undefined {
  return loaded;
}

/** What the game shares with an `earlier` version, which needed none, is not looked at again. */
export function needsFarmArt({ tilexes }: Game, earlier?: Game): boolean {
  if (loaded) return false;
  const { records } = tilexes;
  const unknown = earlier ? changedIds(earlier.tilexes, tilexes).map((id) => records[id]) : records;
  return unknown.some((tilex) => tilex && farmReach(tilex) > 0);
}

/** To be awaited before a game is drawn. Unless told to, it loads nothing for a game with no farm. */
export async function loadFarmArt(game: Game, inAnyCase = false): Promise<void> {
  if (inAnyCase || needsFarmArt(game)) loaded = await import('./painting.ts');
}

/** In cells: a shore follows the cells near it, and trees and roofs rise above their own. */
export const FARM_REACH = { ground: 9, item: 2 };

/** How many cells away a farm's Tilex can change the picture. Zero for any other. */
export function farmReach({ item, ground }: Tilex): number {
  return isFarmItem(item) ? FARM_REACH.item : ground && !item ? FARM_REACH.ground : 0;
}

export const GROUND_COLORS: Record<Ground, Color> = {
  soil: '#e2ba78',
  firm: '#95c95e',
  sand: '#f0dca4',
  'firm-sand': '#f8efd2',
  walkway: '#c4bdae',
  water: '#5ab4d9',
  blocked: '#3f7a48',
};
