import { getLevel } from '../../../model/lookup.ts';
import type { Game, Level, Picture } from '../../../model/records.ts';
import { withRecords } from '../../../model/table.ts';
import { playersPlanFollower } from '../players-plan.ts';
import { levelPlayOf, NEW_PLAY } from '../state.ts';
import { ExploredLevel } from './explored-level.ts';
import { ExploredPixels, type Patch, type PixelSource } from './pixels.ts';

/**
 * Those of some Levels that the players have reached, as far as they have explored them, with their
 * names and titles. Its pictures are empty, and the patches fill them. Null if there is no such Level.
 */
export function exploredGame(
  game: Game,
  levelIds: readonly number[],
  pixelsOf: (picture: Picture) => PixelSource | null,
): { game: Game; patches: Patch[] } | null {
  const followPlan = playersPlanFollower();
  const patches: Patch[] = [];
  const titled = new Map<number, Level>();
  let last: { level: ExploredLevel; shown: Game } | undefined;
  for (const id of levelIds) {
    const here = levelPlayOf(game, game.play ?? NEW_PLAY, id);
    if (here.explored.height === 0) continue;
    const level = new ExploredLevel(id, last?.level);
    const shown = level.follow(followPlan(game, here), here);
    const sourceOf = (picture: Picture) => level.pixelsBehind(picture, pixelsOf);
    patches.push(...new ExploredPixels().follow(shown, id, here.explored, sourceOf));
    const { name, lookSettings = {} } = getLevel(game, id);
    titled.set(id, { ...getLevel(shown, id), name, lookSettings });
    last = { level, shown };
  }
  if (!last) return null;
  const levels = withRecords(last.shown.levels, titled);
  return { game: { ...last.shown, name: game.name, levels }, patches };
}
