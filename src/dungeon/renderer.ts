import type { Game } from '../model/records.ts';
import { dungeonMap, type DungeonMap } from './map.ts';

/** Turns a Level into anything: text, a picture, or a game engine's tiles. */
export type Renderer<Output> = (map: DungeonMap) => Output;

export function renderDungeon<Output>(
  game: Game,
  renderer: Renderer<Output>,
  levelId?: number,
): Output {
  return renderer(dungeonMap(game, levelId));
}

/** A line for each row: `#` for rock and `.` for floor. */
export const textRenderer: Renderer<string> = (map) => {
  const lines = Array.from({ length: map.rows }, () => Array.from({ length: map.cols }, () => '#'));
  for (const { row, col } of [...map.rooms, ...map.hallways].flatMap((space) => space.cells)) {
    if (lines[row]?.[col]) lines[row][col] = '.';
  }
  return lines.map((line) => line.join('')).join('\n');
};
