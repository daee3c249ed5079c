import type { FarmItem } from '../../model/farm-items.ts';

export const GROUPS = [
  'Sprinklers',
  'Scarecrows and bees',
  'Crops',
  'Buildings',
  'Machines',
  'Chests and signs',
  'Paths and floors',
  'Fences',
  'Trees and grass',
  'Lights',
  'Other things',
] as const;
export type Group = (typeof GROUPS)[number];

/** How much of each material, with money under `gold`. */
export type Cost = Readonly<Record<string, number>>;

/** One thing that the game lets a player set down. */
export interface Entry {
  /** What `catalogueId` gives for its item. */
  readonly id: string;
  readonly name: string;
  readonly group: Group;
  readonly item: FarmItem;
  readonly height: number;
  readonly width: number;
  readonly walkable: boolean;
  /** Of one batch, and for an upgrade of that step alone. Null if it is neither made nor sold. */
  readonly cost: Cost | null;
  /** How many one batch makes. */
  readonly makes: number;
  /** The skill level that teaches its recipe, such as "Farming 8". */
  readonly learnt?: string;
  /** The id of the building that has to stand first. */
  readonly upgradeOf?: string;
  /**
   * How saves know it, as the table and the key in it: `big:12`, `small:93`, `floor:5`, `tree:1`,
   * `fruit:628`, `grass:7`, `giant:Melon`, `crop:24` or `building:Big Barn`.
   */
  readonly saveIds: readonly string[];
}

type Details = Partial<Omit<Entry, 'cost'>> & { readonly cost?: string };

/** "Tub o' flowers" gives `tub-o-flowers`. */
export function idFromName(name: string): string {
  return name.trim().toLowerCase().replaceAll("'", '').replaceAll(/\s+/g, '-');
}

/** Reads "4000 gold, 300 wood". */
function readCost(text: string): Cost {
  const amounts = text.split(', ').map((amount) => {
    const [count, ...material] = amount.split(' ');
    return [material.join(' '), Number(count)] as const;
  });
  return Object.fromEntries(amounts);
}

/** Unless the details say otherwise, it takes one tile and blocks the way. */
export function entry(group: Group, name: string, item: FarmItem, details: Details = {}): Entry {
  const usual = { height: 1, width: 1, walkable: false, makes: 1, saveIds: [] };
  const cost = details.cost ? readCost(details.cost) : null;
  return { id: idFromName(name), name, group, item, ...usual, ...details, cost };
}
