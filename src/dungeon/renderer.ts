import type { DungeonMap } from './map.ts';

/** Turns a Level into anything: text, a picture, or a game engine's tiles. */
export type Renderer<Output> = (map: DungeonMap) => Output;

export function mapAsText(map: DungeonMap): string {
  const lines = Array.from({ length: map.rows }, () => Array.from({ length: map.cols }, () => '#'));
  for (const { row, col } of [...map.rooms, ...map.hallways].flatMap((space) => space.cells)) {
    if (lines[row]?.[col]) lines[row][col] = '.';
  }
  return lines.map((line) => line.join('')).join('\n');
}
