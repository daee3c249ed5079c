import { DEFAULT_GRIDS } from '../grid/grid.ts';
import { BLANK_LEVEL } from '../model/blanks.ts';
import { diff } from '../model/changes.ts';
import { getLevel, levelsOf, roomsOf } from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { dungeonLevels } from './dungeon-levels.ts';
import { sheetSettings } from './plot/adventure.ts';
import { plotOf } from './plot/choose-story.ts';
import { resolveSettings } from './presets.ts';
import { countParts, flattenSettings, originOf, unflattenSettings, type Recipe } from './recipe.ts';
import { checkSettings, LATEST_GENERATOR } from './settings.ts';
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
  const { generator, stock, theme } = origin.settings;
  const hook = generator === 1 ? storyOf(origin).hook : '';
  const plot = generator > 1 && stock ? plotOf(origin.seed, theme) : null;
  const laterFields = (depth: number) =>
    generator === 1
      ? {}
      : { plot: depth ? null : plot, lookSettings: sheetSettings(depth ? undefined : plot?.hook) };
  const isAsMade = (each: Level, depth: number) =>
    each.name === `Level ${depth + 1}` &&
    each.notes === (depth === 0 ? hook : '') &&
    each.look === level.look &&
    diff(each.grid, DEFAULT_GRIDS[each.grid.kind]).length === 0 &&
    hasNothingElseSet(each, { ...BLANK_LEVEL, ...laterFields(depth) }) &&
    roomsOf(game, each).every(({ hidden, locked }) => !hidden && !locked);
  const levels = levelsOf(game);
  const isWhole = levels.length === origin.settings.levels && game.properties.length === 0;
  if (!isWhole || !levels.every(isAsMade)) return null;

  const defaults = flattenSettings(resolveSettings({ generator }));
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

function hasNothingElseSet(level: Level, made: Partial<Level>): boolean {
  return Object.entries(level).every(
    ([name, value]) => GENERATED.has(name) || diff(value, Reflect.get(made, name)).length === 0,
  );
}

/** Whether a Level's seed and settings alone make the map of its dungeon as it is now. */
export function isRepeatable(game: Game, levelId: number): boolean {
  const levels = dungeonLevels(game, levelId);
  return levels.every((level) => {
    const origin = originOf(level);
    if (!origin?.repeatable || origin.version !== origin.settings.generator) return false;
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
  const generator = Number(fields.dungeon);
  if (!Number.isInteger(generator) || generator < 1 || generator > LATEST_GENERATOR) {
    throw new Refusal(
      `This link is for another version of the dungeon generator. This one is version ` +
        `${LATEST_GENERATOR}, and would make a different map.`,
    );
  }
  if (fields.seed === undefined)
    throw new Refusal('This link has no seed. It may have been cut short.');
  const defaults = flattenSettings(resolveSettings({ generator }));
  const settings = unflattenSettings({ ...defaults, ...fields, generator });
  checkSettings(settings);
  return { seed: fields.seed, settings, title: fields.title };
}
