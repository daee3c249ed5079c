import type { Game } from '../model/records.ts';
import type { View } from './audiences.ts';
import { PlayersView } from './players/players-view.ts';

const shown = { battle: new WeakMap<Game, Game>(), handout: new WeakMap<Game, Game>() };

/**
 * The game as one audience may see it. The battle map has no names, notes, traps or keys, and walls
 * for secret doors. The handout also lacks whatever is reached only through those, or leads only to
 * them. This works through the whole game; what follows edits uses a `viewFollower`.
 */
export function viewOf(game: Game, view: View): Game {
  if (view === 'master') return game;
  const result = shown[view].get(game) ?? new PlayersView(view).follow(game);
  shown[view].set(game, result);
  return result;
}

/** A `viewOf` for one version of a game after another, which works only where they differ. */
export function viewFollower(): typeof viewOf {
  const views = { battle: new PlayersView('battle'), handout: new PlayersView('handout') };
  return (game, view) => (view === 'master' ? game : views[view].follow(game));
}
