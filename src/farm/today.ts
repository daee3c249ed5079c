import type { Cell } from '../grid/cell.ts';
import { boxRegion, NOWHERE, regionHas, unite, type Region } from '../grid/region.ts';
import { catalogueId, isSpread, type Farm, type FarmItem } from '../model/farm-items.ts';
import { tilexRegion, type Tables } from '../model/lookup.ts';
import type { Level } from '../model/records.ts';
import { isCrafted, piecesOf, type Standing } from './pieces.ts';
import { modelKey } from './reach.ts';

type Scenery = NonNullable<Farm['scenery']>;

/** Equal for things that can stand in for each other. */
export function itemKey(item: FarmItem): string {
  if (item.type === 'sprinkler') return modelKey(item);
  return item.type === 'plot' ? `plot ${item.crop} ${item.growing}` : catalogueId(item);
}

export function placeKey({ row, col, item }: Standing): string {
  return `${row} ${col} ${itemKey(item)}`;
}

/** A record of the pieces that `standingOn` leaves out. */
export function sceneryOn(game: Tables, level: Level): Scenery {
  return piecesOf(game, level)
    .filter(({ item }) => !isCrafted(item))
    .map((piece) => {
      const { item, name, row, col, height, width } = piece;
      const runs = isSpread(item) ? tilexRegion(game, piece).rows : [];
      return { item, name, row, col, height, width, runs };
    });
}

/** Whether a farm stands in the game with no record of its scenery, as those of format 1 do. */
export function isUnrecorded({ scenery, current, map }: Farm): boolean {
  return scenery === null && (current.length > 0 || map !== null);
}

/** Where there is no record, what is there is taken for what stands today. */
export function sceneryToday(game: Tables, level: Level): Scenery {
  if (!level.farm) return [];
  return isUnrecorded(level.farm) ? sceneryOn(game, level) : (level.farm.scenery ?? []);
}

export function sceneryRegion(thing: Scenery[number]): Region {
  const { row, col, width, runs } = thing;
  return runs.length > 0 ? { row, col, height: runs.length, width, rows: runs } : boxRegion(thing);
}

/** What stands in the game today, to be asked about piece by piece. */
export class Today {
  readonly #places: ReadonlySet<string>;
  readonly #spreads = new Map<string, Region>();

  constructor(current: readonly Standing[], scenery: Scenery) {
    const single = scenery.filter(({ item }) => !isSpread(item));
    this.#places = new Set([...current, ...single].map(placeKey));
    for (const thing of scenery.filter(({ item }) => isSpread(item))) {
      const all = unite(this.tilesOf(thing.item), sceneryRegion(thing));
      this.#spreads.set(itemKey(thing.item), all);
    }
  }

  /** For a path, a plot, grass or small debris. */
  tilesOf(item: FarmItem): Region {
    return this.#spreads.get(itemKey(item)) ?? NOWHERE;
  }

  /** A spread piece is asked about one tile at a time. */
  has(piece: Standing, { row, col }: Cell = piece): boolean {
    const { item } = piece;
    if (!isSpread(item)) return this.#places.has(placeKey(piece));
    if (isCrafted(item)) return this.#places.has(placeKey({ row, col, item }));
    return regionHas(this.tilesOf(item), row, col);
  }
}
