import { edit, type Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { addTilexes, deleteTilexes } from '../../model/edits/tilexes.ts';
import { getLevel, getRoom, isEditable, roomsOf, tilexesOf } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import type { Game, Room, Tilex } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { isStairs } from '../../plan/stairs-of.ts';
import { surveyLevel } from '../dig/survey.ts';
import { dungeonLevels } from '../dungeon-levels.ts';
import { arrivalSpace } from '../play/stairs.ts';
import { findWays } from '../play/ways.ts';
import { dropStalePlot, roomsOn } from '../plot/adventure.ts';
import { continueStory, plotTheme, refurnish, storyLevels, tellStory } from '../plot/tell.ts';
import { flattenSettings, originOf, type Origin, type Recipe } from '../recipe.ts';
import { SIGNS } from './signs.ts';
import { Stocker, stockLevel } from './stock.ts';
import { entitle } from './title.ts';

/** Furniture and signs. Any other secret symbol was put there by hand, and may not be in view. */
function symbolsIn(game: Game, rooms: readonly Room[]): number[] {
  const isContents = ({ item }: Tilex) =>
    item?.type === 'symbol' && (!item.secret || SIGNS.has(item.symbol));
  const tilexes = rooms.flatMap((room) => tilexesOf(game, room));
  return tilexes.filter(isContents).map(({ id }) => id);
}

/**
 * Gives one room, generated or drawn by hand, a new entry in the key and new furniture. Its floor,
 * doors, stairs, keys and notes stay. It counts as an edit, so the room outlives the next dungeon.
 * Under a plot it is stocked from that, and keeps its scene and its clues.
 */
export function restockRoom(game: Game, roomId: number, { seed, settings }: Recipe): Game {
  const room = getRoom(game, roomId);
  if (room.locked)
    throw new Refusal(`${room.name || 'This room'} is locked. Unlock it to reroll its contents.`);
  if (storyLevels(game, room.level)[0]!.plot) {
    const theme = plotTheme(game, room.level) ?? settings.theme;
    const telling = { ...settings, seed, theme, only: new Set([roomId]) };
    return continueStory(game, room.level, telling, 'hand');
  }
  const emptied = edit(game, (draft) => deleteTilexes(draft, symbolsIn(game, [room])));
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

/**
 * Brings the untouched generated rooms of a dungeon in line with the settings `stock`, `furniture`
 * and `theme`, and digs nothing. Their entries are written anew only for another theme.
 */
export function restockDungeon(before: Game, levelId: number, recipe: Recipe): Game {
  const { stock, furniture, theme } = recipe.settings;
  const levels = dungeonLevels(before, levelId);
  const ids = levels.map(({ id }) => id);
  const hasPlot = stock && (recipe.settings.generator > 1 || levels[0]!.plot !== null);
  const restocked = levels.reduce((game, level, depth) => {
    const origin = originOf(level);
    if (!origin) return game;
    const isRetold = stock !== origin.settings.stock || theme !== origin.settings.theme;
    const settings = { ...origin.settings, stock, furniture, theme };
    const stocked = hasPlot
      ? game
      : restockLevel(game, level.id, { ...origin, settings }, isRetold);
    const remember = (draft: Draft) => {
      const title =
        isRetold && depth === 0 && !hasPlot ? entitle(draft, level.id, recipe) : origin.title;
      const generator = {
        ...origin,
        settings: flattenSettings(settings),
        title,
        repeatable: false,
      };
      updateLevel(draft, level.id, { generator });
    };
    return edit(stocked, remember, 'generator');
  }, before);
  if (!hasPlot) return edit(restocked, (draft) => dropStalePlot(draft, ids), 'generator');

  const rooms = roomsOn(before, ids);
  const only = new Set(
    rooms.filter((room) => room.generated && isEditable(room)).map(({ id }) => id),
  );
  const telling = { ...recipe.settings, seed: recipe.seed, only };
  const top = levels[0]!;
  if (top.plot && theme === originOf(top)?.settings.theme)
    return refurnish(restocked, top.id, telling);
  if (only.size === 0) return restocked;
  const keepsStory = top.plot && rooms.some(({ id, key }) => key?.parts && !only.has(id));
  return (keepsStory ? continueStory : tellStory)(restocked, top.id, telling);
}

function restockLevel(game: Game, levelId: number, origin: Origin, isRetold: boolean): Game {
  const { seed, depth, settings } = origin;
  const rooms = roomsOf(game, getLevel(game, levelId)).filter(
    (room) => room.kind === 'room' && room.generated && !room.locked && !room.hidden,
  );
  const empty = (draft: Draft) => {
    deleteTilexes(draft, symbolsIn(game, rooms));
    if (isRetold) for (const { id } of rooms) updateRoom(draft, id, { key: null });
  };
  const emptied = edit(game, empty, 'generator');
  if (!settings.stock || !(isRetold || settings.furniture)) return emptied;

  const survey = surveyLevel(emptied, levelId);
  const { site } = survey;
  const left = new Set(rooms.map(({ id }) => id));
  // A room that is in pieces is stocked in its first.
  const spaces = site.spaces.filter(({ kept }) => left.delete(kept!.id));
  if (spaces.length === 0) return emptied;
  const stocker = new Stocker(emptied, site, createRandom(`${seed}/${depth}/stock`), settings);
  if (isRetold) {
    const arrival = arrivalSpace(survey);
    const hasEntrance = survey.items.some((tilex) => isStairs(tilex) && tilex.item.entrance);
    const entrance = hasEntrance ? arrival : null;
    stockLevel(stocker, spaces, { ways: findWays(site), start: arrival ?? spaces[0]!, entrance });
  } else
    for (const space of spaces) if (space.kept!.key) stocker.furnishFor(space, space.kept!.key);

  const fill = (draft: Draft) => {
    for (const { kept, items, key } of spaces) {
      addTilexes(draft, kept!.id, items);
      if (isRetold) updateRoom(draft, kept!.id, { key });
    }
  };
  return edit(emptied, fill, 'generator');
}
