import { sameCell, type Cell } from '../../grid/cell.ts';
import { clipRegion, NOWHERE } from '../../grid/region.ts';
import { getLevel, levelBox } from '../../model/lookup.ts';
import { withPlay, type LevelPlay, type Play, type Token } from '../../model/play.ts';
import type { Game, Level } from '../../model/records.ts';

export const NEW_PLAY: Play = { sight: true, levels: [] };

const CORNER: Cell = { row: 0, col: 0 };
const NOTHING_YET = { explored: NOWHERE, tokens: [], doors: [], found: [] };

/** The generator's settings that move no wall. A theme does only in a one-shot. */
const FINISHES = new Set(['look', 'numbering', 'stock', 'furniture', 'theme']);

/** A Level that is generated anew, or given another kind of grid, is another map. */
function mapOf({ grid, generator }: Level): string {
  const settings = generator?.settings ?? {};
  const layout = Object.entries(settings)
    .filter(([name]) => !FINISHES.has(name) || (name === 'theme' && settings.place === 'one-shot'))
    .map(([, value]) => value);
  return [grid.kind, generator?.seed, ...layout].join(' ');
}

/** Play names each map that it holds for on a line of its own. */
function isPlayOn({ level: id, map }: LevelPlay, level: Level): boolean {
  return id === level.id && `\n${map}\n`.includes(`\n${mapOf(level)}\n`);
}

/** The Levels on which something is explored or a token stands. */
export function levelsInPlay({ play, levels }: Game): number[] {
  return (play?.levels ?? []).flatMap((here) => {
    const level = levels.records[here.level];
    const hasBegun = here.explored.height > 0 || here.tokens.length > 0;
    return level && hasBegun && isPlayOn(here, level) ? level.id : [];
  });
}

/**
 * A game in which play goes on, though the generator has redone a part of its Levels. It still holds
 * for the Levels as they were, so undo loses none of it.
 */
export function withPlayCarriedOver(before: Game, game: Game): Game {
  const { play } = game;
  if (!play) return game;
  const carried = play.levels.flatMap((here) => {
    const [was, now] = [before, game].map(({ levels }) => levels.records[here.level]);
    const isLost = was && now && isPlayOn(here, was) && !isPlayOn(here, now);
    return isLost ? { ...here, map: `${here.map}\n${mapOf(now)}` } : [];
  });
  return withPlay(game, carried.reduce(withLevelPlay, play));
}

/** The last answer for each stored record, so that what has not changed keeps its identity. */
const fitted = new WeakMap<LevelPlay, { readonly key: string; readonly play: LevelPlay }>();

/** What has happened on a Level, in the cells that it has now. */
export function levelPlayOf(game: Game, play: Play, levelId: number): LevelPlay {
  const level = getLevel(game, levelId);
  const { origin = CORNER, height, width } = level;
  const stored = play.levels.find((each) => isPlayOn(each, level));
  if (!stored) return { level: levelId, map: mapOf(level), origin, ...NOTHING_YET };
  const key = [origin.row, origin.col, height, width].join();
  if (fitted.get(stored)?.key !== key) fitted.set(stored, { key, play: refitted(stored, level) });
  return fitted.get(stored)!.play;
}

function refitted(stored: LevelPlay, level: Level): LevelPlay {
  const { origin = CORNER, height, width } = level;
  const { explored, tokens } = stored;
  const isOnLevel = (token: Token) => token === keptOn(level, token);
  const fits = explored.row + explored.height <= height && explored.col + explored.width <= width;
  if (sameCell(origin, stored.origin) && fits && tokens.every(isOnLevel)) return stored;
  const shifted = <Thing extends Cell>(thing: Thing): Thing => ({
    ...thing,
    row: thing.row + origin.row - stored.origin.row,
    col: thing.col + origin.col - stored.origin.col,
  });
  return {
    ...stored,
    origin,
    explored: clipRegion(shifted(explored), levelBox(level)),
    tokens: tokens.map((token) => keptOn(level, shifted(token))),
    doors: stored.doors.map(shifted),
    found: stored.found.map(shifted),
  };
}

/** A thing on the Level's cell that is nearest to its own. */
export function keptOn<Thing extends Cell>({ height, width }: Level, thing: Thing): Thing {
  const row = Math.max(0, Math.min(height - 1, thing.row));
  const col = Math.max(0, Math.min(width - 1, thing.col));
  return sameCell(thing, { row, col }) ? thing : { ...thing, row, col };
}

export function withLevelPlay(play: Play, here: LevelPlay): Play {
  if (play.levels.includes(here)) return play;
  const at = play.levels.findIndex(({ level }) => level === here.level);
  return { ...play, levels: at < 0 ? [...play.levels, here] : play.levels.with(at, here) };
}
