import { builtInSprinkler, modelKey, modelOf } from '../../farm/reach.ts';
import { SPRINKLER_KINDS, type Farm, type SprinklerModel } from '../../model/farm-items.ts';
import { LIMITS } from '../../model/limits.ts';
import type { XmlNode } from '../input/xml.ts';
import { elementsAt, numberAt } from './fields.ts';
import { sprinklerModelOf, type Thing } from './objects.ts';

type Inventory = Farm['inventory'];

const IN_CHESTS = 'objects/item/value/Object/items/Item';
const STORES = [
  'player/items/Item',
  `locations/GameLocation/${IN_CHESTS}`,
  `locations/GameLocation/buildings/Building/indoors/${IN_CHESTS}`,
  'locations/GameLocation/fridge/items/Item',
];

/** The sprinklers in the player's pack and in every chest. */
export function storedSprinklers(save: XmlNode): Inventory {
  return STORES.flatMap((path) => elementsAt(save, path)).flatMap((item) => {
    const model = sprinklerModelOf(item);
    const stack = Math.floor(numberAt(item, 'stack', 'Stack'));
    return model ? [{ ...model, count: stack > 0 ? stack : 1 }] : [];
  });
}

export function inventoryOf(things: readonly Thing[], stored: Inventory): Inventory {
  const standing = things.flatMap(({ item }) =>
    item.type === 'sprinkler' ? [{ ...modelOf(item), count: 1 }] : [],
  );
  const entries = new Map<string, Inventory[number]>();
  for (const entry of [...standing, ...stored]) {
    const count = entry.count + (entries.get(modelKey(entry))?.count ?? 0);
    entries.set(modelKey(entry), { ...entry, count: Math.min(count, LIMITS.sprinklers) });
  }
  return [...entries.values()];
}

/** The best sprinkler that the player's farming level allows, or else the kind most owned. */
export function craftableSprinkler(save: XmlNode, inventory: Inventory): SprinklerModel {
  const level = numberAt(save, 'player/farmingLevel');
  if (level >= 0)
    return builtInSprinkler(level >= 9 ? 'iridium' : level >= 6 ? 'quality' : 'basic');
  const [most] = inventory.toSorted((a, b) => b.count - a.count);
  return builtInSprinkler(SPRINKLER_KINDS.find((kind) => kind === most?.kind) ?? 'quality');
}
