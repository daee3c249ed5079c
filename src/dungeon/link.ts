import { BLANK_LEVEL } from '../model/blanks.ts';
import { getLevel, roomsOf } from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { dungeonLevels } from './dungeon-levels.ts';
import { countParts, flattenSettings, originOf, unflattenSettings, type Recipe } from './recipe.ts';
import { checkSettings, DEFAULT_SETTINGS, GENERATOR_VERSION } from './settings.ts';
import { storyOf } from './stock/title.ts';

const SEND_THE_FILE = 'Save the game and send the file instead.';

/**
 * The part of a URL after `#` that makes a Level's dungeon again: the generator's version, the seed,
 * each setting that is not at its default, and a title that was typed. Refuses, saying why, if the
 * map takes more than those.
 */
export function dungeonLink(game: Game, levelId: number): string {
  const level = getLevel(game, levelId);
  const origin = originOf(level);
  if (!origin)
    throw new Refusal('This level was not generated, so there is no seed to put in a link.');
  const reason = whyUnrepeatable(game, levelId, origin);
  if (reason)
    throw new Refusal(`A link cannot make this dungeon again, because ${reason}. ${SEND_THE_FILE}`);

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

/** Whether a Level's seed and settings alone make its dungeon as it is now. */
export function isRepeatable(game: Game, levelId: number): boolean {
  const origin = originOf(getLevel(game, levelId));
  return origin !== null && whyUnrepeatable(game, levelId, origin) === null;
}

function whyUnrepeatable(game: Game, levelId: number, { settings }: Recipe): string | null {
  const levels = dungeonLevels(game, levelId);
  return (
    levels.map((each) => obstacle(game, each)).find(Boolean) ??
    (levels.length === settings.levels ? null : 'its levels have been moved or deleted')
  );
}

function obstacle(game: Game, level: Level): string | null {
  const origin = originOf(level)!;
  if (origin.version !== GENERATOR_VERSION) return 'another version of Gridwright made it';
  const byHand = roomsOf(game, level).find((room) => !room.generated && room.tilexes.length > 0);
  if (byHand) return `${byHand.name || `a ${byHand.kind}`} was drawn or edited by hand`;
  if (!origin.repeatable) return 'kept rooms, a selection, a reroll or new numbers had a say in it';
  const { rows, cols, grid } = origin.settings;
  const isReshaped = level.height !== rows || level.width !== cols || level.grid.kind !== grid;
  return isReshaped || countParts(game, level) !== origin.parts
    ? `${level.name} was changed by hand`
    : null;
}

/** The fields of a Level that a link's dungeon has as its generator left them. */
const GENERATED = new Set('id name notes height width rooms grid look marks generator'.split(' '));

/** What the user changed that leaves the map the same, and that a link does not carry. */
export function leftOutOfLink(game: Game, levelId: number): string[] {
  const levels = dungeonLevels(game, levelId);
  const origin = originOf(getLevel(game, levelId));
  const hook = origin ? storyOf(origin).hook : '';
  const isRestyled = (level: Level) =>
    level.look !== getLevel(game, levelId).look ||
    Object.entries(level).some(
      ([name, value]) =>
        !GENERATED.has(name) &&
        JSON.stringify(value) !== JSON.stringify(Reflect.get(BLANK_LEVEL, name)),
    );
  const changes = {
    'your level notes': levels.some((level, depth) => level.notes !== (depth === 0 ? hook : '')),
    'your level names': levels.some((level, depth) => level.name !== `Level ${depth + 1}`),
    'your level settings': levels.some(isRestyled),
    'the hiding of rooms': levels.some((level) => roomsOf(game, level).some((it) => it.hidden)),
    'the game’s other levels': levels.length < game.levelOrder.length,
  };
  return Object.entries(changes).flatMap(([what, isChanged]) => (isChanged ? [what] : []));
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
