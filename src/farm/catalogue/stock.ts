import type { Box } from '../../grid/cell.ts';
import { countCells } from '../../grid/pattern.ts';
import { clipRegion, subtract, uniteAll } from '../../grid/region.ts';
import { catalogueId, isSpread } from '../../model/farm-items.ts';
import { levelBox, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Level } from '../../model/records.ts';
import { capitalised } from '../../model/words.ts';
import { isFlat, isNature, pieceLabel, piecesOf, type Piece } from '../pieces.ts';
import { entryOf } from './catalogue.ts';
import { idFromName } from './entry.ts';

/** One sort of thing on a Level. */
export interface Stock {
  readonly id: string;
  readonly name: string;
  /** Tiles, for a fence, a path, a crop or grass. */
  readonly count: number;
  readonly example: Piece;
}

/** Debris, bushes and bare hoed soil are not things that anyone sets down. */
function isStocked({ item, name }: Piece): boolean {
  if (item.type === 'plot') return item.crop !== '';
  if (item.type === 'tree' && item.kind === 'bush') return entryOf(item, name) !== undefined;
  return item.type !== 'debris';
}

/** What stands in an area, most numerous first. What the catalogue lacks goes by its own name. */
export function stockOf(game: Tables, pieces: readonly Piece[], area: Box): Stock[] {
  const stock = new Map<string, Stock>();
  // Nothing is sown where a sprinkler or the like stands on a plot.
  const standing = pieces.filter(({ item }) => !isFlat(item) && !isNature(item));
  const taken = uniteAll(standing.map((piece) => tilexRegion(game, piece)));
  for (const piece of pieces.filter(isStocked)) {
    const { item, name } = piece;
    const entry = entryOf(item, name);
    const id = entry?.id ?? (item.type === 'object' && name ? idFromName(name) : catalogueId(item));
    const region = clipRegion(tilexRegion(game, piece), area);
    const tiles = countCells(item.type === 'plot' ? subtract(region, taken) : region);
    if (tiles === 0) continue;
    const more = isSpread(item) ? tiles : 1;
    const count = more + (stock.get(id)?.count ?? 0);
    stock.set(id, {
      id,
      name: entry?.name ?? capitalised(pieceLabel(piece)),
      count,
      example: piece,
    });
  }
  return [...stock.values()].toSorted((a, b) => b.count - a.count);
}

export function countCatalogue(game: Tables, level: Level): Record<string, number> {
  const stock = stockOf(game, piecesOf(game, level), levelBox(level));
  return Object.fromEntries(stock.map(({ id, count }) => [id, count]));
}
