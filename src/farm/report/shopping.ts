import { farmItemLabel, farmItemName, type FarmItem } from '../../model/farm-items.ts';
import { formatNumber } from '../../model/words.ts';
import { reachDepth } from '../coverage.ts';
import { isPlantable, isWaterable, TILE, type Survey } from '../survey.ts';

interface Recipe {
  readonly materials: Readonly<Record<string, number>>;
  readonly level?: number;
  /** How many one crafting makes. */
  readonly makes?: number;
}

const RECIPES: Readonly<Record<string, Recipe>> = {
  'basic-sprinkler': { level: 2, materials: { 'copper bar': 1, 'iron bar': 1 } },
  'quality-sprinkler': {
    level: 6,
    materials: { 'iron bar': 1, 'gold bar': 1, 'refined quartz': 1 },
  },
  'iridium-sprinkler': {
    level: 9,
    materials: { 'gold bar': 1, 'iridium bar': 1, 'battery pack': 1 },
  },
  nozzle: { makes: 4, materials: { 'Qi gem': 20 } },
  scarecrow: { level: 1, materials: { wood: 50, coal: 1, fiber: 20 } },
  'deluxe-scarecrow': { materials: { wood: 50, 'iridium ore': 1, fiber: 40 } },
  'bee-house': { level: 3, materials: { wood: 40, coal: 8, 'iron bar': 1, 'maple syrup': 1 } },
  'wood-fence': { materials: { wood: 2 } },
  'stone-fence': { level: 2, materials: { stone: 2 } },
  'iron-fence': { level: 4, makes: 10, materials: { 'iron bar': 1 } },
  'hardwood-fence': { level: 6, materials: { hardwood: 1 } },
  gate: { materials: { wood: 10 } },
  'junimo-hut': { materials: { gold: 20_000, stone: 200, starfruit: 9, fiber: 100 } },
};

export interface Amount {
  readonly name: string;
  readonly count: number;
}

export interface Shopping {
  /** Named with the farming level that teaches each recipe, where one does. */
  readonly things: readonly Amount[];
  readonly materials: readonly Amount[];
}

/** The names in order of first appearance, each with its total. */
function totals(amounts: readonly Amount[]): Amount[] {
  const counts = new Map<string, number>();
  for (const { name, count } of amounts) counts.set(name, (counts.get(name) ?? 0) + count);
  return Array.from(counts, ([name, count]) => ({ name, count }));
}

export function countNames(names: readonly string[]): Amount[] {
  return totals(names.map((name) => ({ name, count: 1 })));
}

/** What it takes to make some items. */
export function shoppingFor(items: readonly FarmItem[]): Shopping {
  const nozzles = items.filter((item) => item.type === 'sprinkler' && item.nozzle);
  const parts = countNames([...items.map(farmItemName), ...nozzles.map(() => 'nozzle')]);
  const materials = parts.flatMap(({ name, count }) => {
    const { materials: each = {}, makes = 1 } = RECIPES[name] ?? {};
    const batches = Math.ceil(count / makes);
    return Object.entries(each).map(([material, one]) => ({
      name: material,
      count: one * batches,
    }));
  });
  return { things: countNames(items.map(labelWithLevel)), materials: totals(materials) };
}

function labelWithLevel(item: FarmItem): string {
  const level = RECIPES[farmItemName(item)]?.level;
  return farmItemLabel(item) + (level ? ` (Farming ${level})` : '');
}

export function amountLine({ name, count }: Amount): string {
  return `${formatNumber(count)} × ${name}`;
}

/** One seed for each planned crop, and for each watered tile that has no crop yet. */
export function seedsToBuy(survey: Survey): Amount[] {
  const { tiles } = survey;
  const planned: string[] = [];
  for (const piece of survey.pieces) {
    const { item } = piece;
    if (item.type !== 'plot' || !item.crop || item.growing) continue;
    survey.forEachTile(piece, (index) => isPlantable(tiles[index]!) && planned.push(item.crop));
  }
  const water = reachDepth(survey, 'sprinkler');
  const empty = tiles.filter((tile, at) => water[at] && isWaterable(tile) && !(tile & TILE.crop));
  const any = empty.length > 0 ? [{ name: 'any crop', count: empty.length }] : [];
  return [...countNames(planned), ...any];
}
