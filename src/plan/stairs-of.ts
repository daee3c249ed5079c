import type { ItemOf } from '../model/items.ts';
import { levelTilexes, type Tables } from '../model/lookup.ts';
import type { Level, Tilex } from '../model/records.ts';

export type Stairs = Tilex & { readonly item: ItemOf<'stairs'> };

export function isStairs(tilex: Tilex): tilex is Stairs {
  return tilex.item?.type === 'stairs';
}

export function stairsOf(game: Tables, level: Level): Stairs[] {
  return levelTilexes(game, level).filter(isStairs);
}
