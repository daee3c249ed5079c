import { layOnMod } from '../../farm/maps/mods.ts';
import { boxesOverlap } from '../../grid/cell.ts';
import { edit } from '../../model/draft.ts';
import { getLevel, levelBox, levelTilexes } from '../../model/lookup.ts';
import type { Game, Level } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import type { Imported } from '../format.ts';

/** What a save's reader says of the ground that it had to guess. */
const ABOUT_THE_GROUND = /^The farm map .* is unknown|^Farm: .* beyond the map/;

/** A save that has just been read, with its farm on the ground of a mod's Level. */
export function saveOnMod<Save extends Imported>(save: Save, from: Game, map: Level): Save {
  const farmId = save.game.levelOrder[0]!;
  const game = edit(save.game, (draft) => {
    layOnMod(draft, farmId, from, map);
    draft.name = from.name;
  });
  const things = levelTilexes(game, getLevel(game, farmId));
  const outside = things.filter((thing) => !boxesOverlap(thing, levelBox(map))).length;
  const skipped = save.skipped.filter((note) => !ABOUT_THE_GROUND.test(note));
  if (outside > 0) {
    skipped.push(
      `The save has ${counted(outside, 'thing')} beyond this map, so it may be from another.`,
    );
  }
  return { ...save, game, skipped };
}
