import { edit, type Draft } from '../../model/draft.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { addTilexes, deleteTilexes } from '../../model/edits/tilexes.ts';
import { getRoom, tilexesOf } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { surveyLevel } from '../dig/survey.ts';
import type { Recipe } from '../recipe.ts';
import { Stocker } from './stock.ts';

/**
 * Gives one room, generated or drawn by hand, a new entry in the key and new furniture. Its floor,
 * doors, stairs, keys and notes stay. It counts as an edit, so the room outlives the next dungeon.
 */
export function restockRoom(game: Game, roomId: number, { seed, settings }: Recipe): Game {
  const room = getRoom(game, roomId);
  if (room.locked)
    throw new Refusal(`${room.name || 'This room'} is locked. Unlock it to reroll its contents.`);
  const symbols = tilexesOf(game, room).filter((tilex) => tilex.item?.type === 'symbol');
  const emptied = edit(game, (draft) =>
    deleteTilexes(
      draft,
      symbols.map((tilex) => tilex.id),
    ),
  );
  const { site } = surveyLevel(emptied, room.level);
  const [space] = site.spaces
    .filter(({ kept }) => kept?.id === roomId)
    .toSorted((a, b) => b.cells.length - a.cells.length);
  if (!space) throw new Refusal('Only a room with a floor that shows can be stocked.');

  new Stocker(game, site, createRandom(seed), settings).stock(space, 'ordinary', room.key?.purpose);
  return edit(emptied, (draft: Draft) => {
    addTilexes(draft, roomId, space.items);
    updateRoom(draft, roomId, { key: space.key });
  });
}
