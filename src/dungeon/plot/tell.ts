import { edit, type Author, type Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { setKeyAndItems } from '../../model/edits/rooms.ts';
import { roomLabel } from '../../model/labels.ts';
import { getLevel, isEditable, levelsOf, roomsOfLevels } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import type { Game, Level, Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { stairsOf } from '../../plan/stairs-of.ts';
import { THEME_NAMES, type DungeonSettings, type ThemeName } from '../settings.ts';
import { THEMES } from '../stock/themes.ts';
import { setPlot } from './adventure.ts';
import { chooseStory, plotOf } from './choose-story.ts';
import { furnitureFor } from './decor.ts';
import { furnishStop, prepareStop, unfurnish } from './furnishing.ts';
import { plotLevel, plotLevels } from './references.ts';
import { findStops, type Stop } from './stage.ts';
import { stockRooms } from './stock-rooms.ts';

interface Telling extends Pick<DungeonSettings, 'theme' | 'furniture'> {
  readonly seed: string;
  /** The numbers of the rooms to stock, if not all. */
  readonly only?: ReadonlySet<number>;
}

/** A Level and those next to it that linked stairs lead to, from the top. */
export function storyLevels(game: Game, levelId: number): Level[] {
  const levels = levelsOf(game);
  const linksOf = (level: Level) => stairsOf(game, level).flatMap(({ item }) => item.link ?? []);
  function joinsAbove(at: number): boolean {
    const [above, level] = [levels[at - 1], levels[at]];
    if (!above || !level) return false;
    const links = linksOf(above);
    return linksOf(level).some((link) => links.includes(link));
  }
  let first = game.levelOrder.indexOf(levelId);
  let end = first + 1;
  while (joinsAbove(first)) first--;
  while (joinsAbove(end)) end++;
  return levels.slice(first, end);
}

/** The rooms whose entries a new story replaces. */
export function storyRooms(game: Game, levelId: number): Room[] {
  const rooms = roomsOfLevels(game, storyLevels(game, levelId));
  return rooms.filter((room) => room.kind === 'room' && isEditable(room));
}

/** The theme that a Level's plot was told in, if it has one. */
export function plotTheme(game: Game, levelId: number): ThemeName | undefined {
  return THEME_NAMES.find((name) => name === plotLevel(game, levelId)?.plot?.theme);
}

/** The game without the furniture of the rooms that are to be stocked, and its rooms in order. */
function clearStage(game: Game, levels: readonly Level[], only: Telling['only']) {
  const isFresh = (room: Room) =>
    room.kind === 'room' && isEditable(room) && (only?.has(room.id) ?? true);
  const rooms = roomsOfLevels(game, levels).filter(isFresh);
  const emptied = edit(game, (draft) => unfurnish(draft, rooms), 'generator');
  const stops = findStops(
    emptied,
    levels.map(({ id }) => id),
  );
  const fresh: Stop[] = [];
  const kept: Stop[] = [];
  for (const stop of stops) (isFresh(stop.room) ? fresh : kept).push(stop);
  return { emptied, fresh, kept };
}

/**
 * Lays a new plot on a map and stocks its rooms from it. No wall moves. Locked and hidden Rooms are
 * left alone, and so is whatever was placed by hand.
 */
export function tellStory(game: Game, levelId: number, telling: Telling): Game {
  const { seed, theme, only } = telling;
  const levels = storyLevels(game, levelId);
  const top = levels[0]!;
  const isHeld = (room: Room) => room.key?.parts && !isEditable(room);
  const held = top.plot && roomsOfLevels(game, levels).find(isHeld);
  if (held) {
    const [state, remedy] = held.locked ? ['locked', 'Unlock'] : ['hidden', 'Show'];
    throw new Refusal(
      `“${roomLabel(held)}” is ${state}, and plays a part in this plot. ${remedy} it to have another plot.`,
    );
  }
  const { emptied, fresh, kept } = clearStage(game, levels, only);
  if (fresh.length === 0)
    throw new Refusal('There is no unlocked room to stock. Draw some floor first.');

  const chosen = chooseStory(seed, theme);
  function tell(draft: Draft): void {
    stockRooms(draft, emptied, { ...telling, fresh, kept, chosen, isContinued: false });
    const plot = plotOf(seed, theme, game.ownEntries);
    const givenTitles = [top.generator?.title, top.plot?.title];
    if (game.name.startsWith('Untitled ') || givenTitles.includes(game.name))
      draft.name = plot.title;
    for (const { id } of levels) forgetStory(draft, id);
    for (const { id } of levels.slice(1)) updateLevel(draft, id, { plot: null });
    setPlot(draft, top.id, plot);
  }
  return edit(emptied, tell, 'generator');
}

/**
 * Stocks some rooms from the plot that a Level has already. They take over whichever of its scenes
 * and clues no other room has, so that the plot is whole again.
 */
export function continueStory(
  game: Game,
  levelId: number,
  telling: Required<Telling>,
  author: Author = 'generator',
): Game {
  const { seed } = plotLevel(game, levelId)!.plot!;
  const chosen = chooseStory(seed, plotTheme(game, levelId) ?? telling.theme);
  const { emptied, fresh, kept } = clearStage(game, plotLevels(game, levelId), telling.only);
  if (fresh.length === 0) return game;
  const stocking = { ...telling, fresh, kept, chosen, isContinued: true };
  return edit(emptied, (draft) => stockRooms(draft, emptied, stocking), author);
}

/** Takes some rooms' furniture away, or sets out what their entries speak of. The entries stay. */
export function refurnish(game: Game, levelId: number, telling: Required<Telling>): Game {
  const { emptied, fresh } = clearStage(game, plotLevels(game, levelId), telling.only);
  const random = createRandom(`${telling.seed}/furniture`);
  function furnish(draft: Draft): void {
    for (const stop of telling.furniture ? fresh : []) {
      const { room } = stop;
      if (!room.key) continue;
      const present = prepareStop(emptied, stop);
      const items = furnishStop(stop, present, room.key, furnitureFor(room), random);
      if (items.length > 0) setKeyAndItems(draft, room.id, room.key, items);
    }
  }
  return edit(emptied, furnish, 'generator');
}

/** Takes a Level's stock hook away. Its seed no longer makes it again. */
function forgetStory(draft: Draft, levelId: number): void {
  const { notes, generator } = getLevel(draft, levelId);
  const isStockHook = Object.values(THEMES).some(({ hooks }) => hooks.includes(notes));
  updateLevel(draft, levelId, {
    notes: isStockHook ? '' : notes,
    generator: generator && { ...generator, repeatable: false },
  });
}
