import { catalogueId, type FarmItem } from '../../model/farm-items.ts';
import { CROP_ENTRIES } from '../crops.ts';
import { BUILDING_ENTRIES } from './buildings.ts';
import { idFromName, type Entry } from './entry.ts';
import { OBJECT_ENTRIES } from './objects.ts';
import { OUTDOOR_ENTRIES } from './outdoors.ts';

export const CATALOGUE: readonly Entry[] = [
  ...OUTDOOR_ENTRIES,
  ...CROP_ENTRIES,
  ...BUILDING_ENTRIES,
  ...OBJECT_ENTRIES,
];

const BY_ID = new Map(CATALOGUE.map((entry) => [entry.id, entry]));
const BY_SAVE_ID = new Map(CATALOGUE.flatMap((entry) => entry.saveIds.map((id) => [id, entry])));

export function entryById(id: string): Entry | undefined {
  return BY_ID.get(id);
}

export function entryBySaveId(saveId: string): Entry | undefined {
  return BY_SAVE_ID.get(saveId);
}

/**
 * Nothing for debris, a modded thing or a path of no stated sort. Format 1 knew a keg or a big barn
 * only by the name of its Tilex, so that name decides where the item has no variant.
 */
export function entryOf(item: FarmItem, name = ''): Entry | undefined {
  const named = name && !('variant' in item) ? BY_ID.get(idFromName(name)) : undefined;
  const found = named && isSameSort(named.item, item) ? named : BY_ID.get(catalogueId(item));
  return found?.item.type === item.type ? found : undefined;
}

function isSameSort(listed: FarmItem, item: FarmItem): boolean {
  if (listed.type === 'scarecrow' && item.type === 'scarecrow')
    return listed.deluxe === item.deluxe;
  if (listed.type !== 'object' && listed.type !== 'building') return false;
  return listed.type === item.type && listed.kind === item.kind;
}

/** A gate counts as open. */
export function blocksWalking(item: FarmItem): boolean {
  if (item.type === 'plot') return item.trellis;
  if (item.type === 'tree') return item.stage !== 'seed';
  return item.type !== 'path' && !entryOf(item)?.walkable;
}

/** An upgrade and the tiers before it, first to last. Anything else is its only step. */
export function stepsTo(entry: Entry): Entry[] {
  const before = entry.upgradeOf && BY_ID.get(entry.upgradeOf);
  return before ? [...stepsTo(before), entry] : [entry];
}
