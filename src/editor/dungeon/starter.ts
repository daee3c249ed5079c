import { createGame } from '../../model/edits/levels.ts';
import type { Game } from '../../model/records.ts';

export function starterGame(): Game {
  return createGame('Untitled dungeon');
}
