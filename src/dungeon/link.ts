import { BLANK_LEVEL } from '../model/blanks.ts';
import { diff } from '../model/changes.ts';
import { getLevel, levelsOf, roomsOf } from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { dungeonLevels } from './dungeon-levels.ts';
import { countParts, flattenSettings, originOf, unflattenSettings, type Recipe } from './recipe.ts';
import { checkSettings, DEFAULT_SETTINGS, GENERATOR_VERSION } from './settings.ts';
import { storyOf } from './stock/title.ts';

/**
 * The part of a URL after `#` that makes a game's one dungeon again: the generator's version, the
 * seed, each setting that is not at its default, and a title that was typed. Null if the game holds
 * anything that those would not bring back.
 */
export function dungeonLink(game: Game, levelId: number): string | null {
  const level = getLevel(game, levelId);
  const origin = originOf(level);
  if (!origin || !isRepeatable(game, levelId)) return null;
  const { hook } = storyOf(origin);
  const isAsMade = (each: Level, depth: number) =>
    each.name === `Level ${depth + 1}` &&
    each.notes === (depth === 0 ? hook : '') &&
    each.look === level.look &&
    hasNothingElseSet(each) &&
    roomsOf(game, each).every(({ hidden, locked }) => !hidden && !locked);
  const levels = levelsOf(game);
  const isWhole = levels.length === origin.settings.levels && game.properties.length === 0;
  if (!isWhole || !levels.every(isAsMade)) return null;

  const defaults = flattenSettings(DEFAULT_SETTINGS);
  const changed = Object.entries(flattenSettings({ ...origin.settings, look: level.look }))
    .filter(([name, value]) => value !== defaults[name])
    .map(([name, value]) => [name, String(value)]);
  return new URLSearchParams([
    ['dungeon', String(origin.version)],
    ['seed', origin.seed],
    ...changed,
    ...(game.name === origin.title ? [] : [['title', game.name]]),
  ]).toString();
}

/** The fields of a Level that the generator sets. */
const GENERATED = new Set('id name notes height width rooms grid look marks generator'.split(' '));

function hasNothingElseSet(level: Level): boolean {
  return Object.entries(level).every(
    ([name, value]) =>
      GENERATED.has(name) || diff(value, Reflect.get(BLANK_LEVEL, name)).length === 0,
  );
}

/** Whether a Level's seed and settings alone make the map of its dungeon as it is now. */
export function isRepeatable(game: Game, levelId: number): boolean {
  const levels = dungeonLevels(game, levelId);
  return levels.every((level) => {
    const origin = originOf(level);
    if (!origin?.repeatable || origin.version !== GENERATOR_VERSION) return false;
    const { rows, cols, grid } = origin.settings;
    return (
      levels.length === origin.settings.levels &&
      level.height === rows &&
      level.width === cols &&
      level.grid.kind === grid &&
      countParts(game, level) === origin.parts &&
      roomsOf(game, level).every((room) => room.generated || room.tilexes.length === 0)
    );
  });
}

/** Reads what `dungeonLink` wrote. */
export function readDungeonLink(fragment: string): Recipe & { readonly title?: string } {
  const fields = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, '')));
  if (fields.dungeon !== String(GENERATOR_VERSION)) {
    throw new Refusal(
      `This link is for another version of the dungeon generator. This one is version ` +
        `${GENERATOR_VERSION}, and would make a different map.`,
    );
  }
  if (fields.seed === undefined)
    throw new Refusal('This link has no seed. It may have been cut short.');
  const settings = unflattenSettings(fields);
  checkSettings(settings);
  return { seed: fields.seed, settings, title: fields.title };
}
