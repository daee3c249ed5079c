import { coverPart, COVERS, NO_COVER, rankOf } from '../../../draw/skin/covers.ts';
import { itemSprites } from '../../../draw/skin/figures.ts';
import { runPart } from '../../../draw/skin/runs.ts';
import { skinOf } from '../../../draw/skin/skin.ts';
import { gridOf } from '../../../grid/grid.ts';
import { skinTileSizes } from '../../../model/edits/skins.ts';
import { isFarmItem } from '../../../model/farm-items.ts';
import { kindOf } from '../../../model/item-kinds.ts';
import { levelTilexes } from '../../../model/lookup.ts';
import type { Game, Level } from '../../../model/records.ts';

const DRAWN_BY_CODE = new Set(['symbol', 'stairs', 'key', 'run']);

/** What is on these Levels that the skin has no tiles for, in sentences. */
export function skinLosses(game: Game, levels: readonly Level[]): string[] {
  const [materials, things] = [new Set<string>(), new Set<string>()];
  for (const level of levels) {
    const grid = gridOf(level.grid);
    const skin = skinOf(game.pictures, grid);
    for (const tilex of levelTilexes(game, level)) {
      const [{ item }, rank] = [tilex, rankOf(tilex)];
      if (!item && rank !== NO_COVER && !coverPart(skin, level, rank))
        materials.add(COVERS[rank]!.title.toLowerCase());
      if (isFarmItem(item)) things.add('all that stands on the farm');
      if (!item || !DRAWN_BY_CODE.has(item.type)) continue;
      if (!itemSprites(grid, skin, tilex) && !runPart(game, skin, tilex))
        things.add(kindOf(item).name(item));
    }
  }
  const sentence = (names: Set<string>, fate: string) =>
    names.size > 0
      ? [`What the skin has no tiles for becomes ${fate}: ${[...names].join(', ')}.`]
      : [];
  const mixed = levels
    .map(({ grid }) => skinTileSizes(game.pictures, gridOf(grid)))
    .filter((sizes) => sizes.length > 1)
    .map(
      (sizes) =>
        `The skin mixes tiles of ${sizes.join(' and ')} px: all but one size become objects.`,
    );
  return [
    ...new Set(mixed),
    ...sentence(materials, 'a flat colour'),
    ...sentence(things, 'an object with no picture'),
  ];
}
