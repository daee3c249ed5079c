import { SEASONS, type FarmItem, type Season } from '../../model/farm-items.ts';
import type { XmlNode } from '../input/xml.ts';
import { numberAt, textAt } from './fields.ts';

/** By the player's `houseUpgradeLevel`, from 1. */
const HOUSES = ['farmhouse-with-kitchen', 'farmhouse-with-nursery', 'farmhouse-with-cellar'];

export function seasonOf(save: XmlNode): Season | undefined {
  return SEASONS.find((season) => season === textAt(save, 'currentSeason').toLowerCase());
}

/** A save keeps the farmhouse's upgrades with the player, and not with the building. */
export function withHouseUpgrade<Thing extends { readonly item: FarmItem }>(
  save: XmlNode,
  thing: Thing,
): Thing {
  const { item } = thing;
  if (item.type !== 'building' || item.kind !== 'farmhouse') return thing;
  const variant = HOUSES[numberAt(save, 'player/houseUpgradeLevel') - 1];
  return variant ? { ...thing, item: { ...item, variant } } : thing;
}
