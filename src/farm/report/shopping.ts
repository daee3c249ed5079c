import { farmItemLabel, type FarmItem } from '../../model/farm-items.ts';
import { formatNumber } from '../../model/words.ts';
import { entryOf, stepsTo } from '../catalogue/catalogue.ts';
import type { Entry } from '../catalogue/entry.ts';
import { isReady, reachDepth } from '../coverage.ts';
import { isPlantable, isWaterable, TILE, type Survey } from '../survey.ts';

/** Qi sells pressure nozzles in fours. */
const NOZZLES = { cost: { 'Qi gem': 20 }, makes: 4 };

/** A building that stands, and what it is to become. */
export interface Upgrade {
  readonly from: FarmItem;
  readonly to: FarmItem;
}

export interface Amount {
  readonly name: string;
  readonly count: number;
}

export interface Shopping {
  /** Named with the skill level that teaches each recipe, where one does. */
  readonly things: readonly Amount[];
  readonly materials: readonly Amount[];
}

/** The names in order of first appearance, each with its total. */
export function totals(amounts: readonly Amount[]): Amount[] {
  const counts = new Map<string, number>();
  for (const { name, count } of amounts) counts.set(name, (counts.get(name) ?? 0) + count);
  return Array.from(counts, ([name, count]) => ({ name, count }));
}

export function countNames(names: readonly string[]): Amount[] {
  return totals(names.map((name) => ({ name, count: 1 })));
}

function stepsOf(item: FarmItem): Entry[] {
  const entry = item.type === 'plot' && item.growing ? undefined : entryOf(item);
  return entry ? stepsTo(entry) : [];
}

/** What it takes to make or buy some items. A new building is paid for tier by tier. */
export function shoppingFor(
  items: readonly FarmItem[],
  upgrades: readonly Upgrade[] = [],
): Shopping {
  const steps = [
    ...items.flatMap(stepsOf),
    ...items.flatMap((item) => (item.type === 'sprinkler' && item.nozzle ? [NOZZLES] : [])),
    ...upgrades.flatMap(({ from, to }) => stepsOf(to).slice(stepsOf(from).length)),
  ];
  const counts = new Map<Pick<Entry, 'cost' | 'makes'>, number>();
  for (const step of steps) counts.set(step, (counts.get(step) ?? 0) + 1);
  const materials = [...counts].flatMap(([{ cost, makes }, count]) =>
    Object.entries(cost ?? {}).map(([name, each]) => ({
      name,
      count: each * Math.ceil(count / makes),
    })),
  );
  const upgraded = upgrades.map(({ to }) => `upgrade to ${farmItemLabel(to)}`);
  const isGold = ({ name }: Amount) => Number(name === 'gold');
  return {
    things: countNames([...items.map(labelWithLevel), ...upgraded]),
    materials: totals(materials).toSorted((a, b) => isGold(b) - isGold(a)),
  };
}

function labelWithLevel(item: FarmItem): string {
  const learnt = entryOf(item)?.learnt;
  return farmItemLabel(item) + (learnt ? ` (${learnt})` : '');
}

export function amountLine({ name, count }: Amount): string {
  return name === 'gold' ? `${formatNumber(count)}g` : `${formatNumber(count)} × ${name}`;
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
  const empty = tiles.filter(
    (tile, at) =>
      water[at] && isWaterable(tile) && isReady(survey, tile, true) && !(tile & TILE.crop),
  );
  const any = empty.length > 0 ? [{ name: 'any crop', count: empty.length }] : [];
  return [...countNames(planned), ...any];
}
