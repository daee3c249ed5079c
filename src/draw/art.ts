// The parts of the painter that few games need, and that are fetched for those.
import type { Game } from '../model/records.ts';
import { loadFarmArt, needsFarmArt } from './farm/loader.ts';
import { loadSkinPainter, needsSkinPainter } from './passes/skin.ts';

export function needsArt(game: Game, earlier?: Game): boolean {
  return needsFarmArt(game, earlier) || needsSkinPainter(game);
}

/** To be awaited before a game is drawn. */
export async function loadArt(game: Game, isForPoster = false): Promise<void> {
  await Promise.all([loadFarmArt(game, isForPoster), loadSkinPainter(game)]);
}
