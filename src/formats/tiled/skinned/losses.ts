import { itemSprites } from '../../../draw/skin/figures.ts';
import { skinOf } from '../../../draw/skin/skin.ts';
import { gridOf } from '../../../grid/grid.ts';
import { skinTileSizes } from '../../../model/edits/skins.ts';
import { kindOf } from '../../../model/item-kinds.ts';
import { levelTilexes } from '../../../model/lookup.ts';
import { MATERIALS } from '../../../model/materials.ts';
import type { Game, Level } from '../../../model/records.ts';

const DRAWN_BY_CODE = new Set(['symbol', 'stairs', 'key', 'run']);

/** What is on these Levels that the skin has no tiles for, in sentences. */
export function skinLosses(game: Game, levels: readonly Level[]): string[] {
  const skin = skinOf(game.pictures);
  const [materials, things] = [new Set<string>(), new Set<string>()];
  for (const level of levels) {
    for (const tilex of levelTilexes(game, level)) {
      const { item, material } = tilex;
      if (material && !skin.find(`material:${material}`))
        materials.add(MATERIALS[material].title.toLowerCase());
      if (item && DRAWN_BY_CODE.has(item.type) && !itemSprites(gridOf(level.grid), skin, tilex))
        things.add(kindOf(item).name(item));
    }
  }
  const sentence = (names: Set<string>, fate: string) =>
    names.size > 0
      ? [`What the skin has no tiles for becomes ${fate}: ${[...names].join(', ')}.`]
      : [];
  const sizes = levels.length > 0 ? skinTileSizes(game.pictures) : [];
  const mixed = `The skin mixes tiles of ${sizes.join(' and ')} px: all but one size become objects.`;
  return [
    ...(sizes.length > 1 ? [mixed] : []),
    ...sentence(materials, 'a flat colour'),
    ...sentence(things, 'an object with no picture'),
  ];
}
