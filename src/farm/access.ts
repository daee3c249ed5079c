import type { Cell } from '../grid/cell.ts';
import { isWalkable, TILE, type Survey } from './survey.ts';

const UNREACHED = -1;

function sidesOf(survey: Survey, index: number): number[] {
  const { row, col } = survey.cellAt(index);
  return [
    survey.indexOf(row, col + 1),
    survey.indexOf(row + 1, col),
    survey.indexOf(row, col - 1),
    survey.indexOf(row - 1, col),
  ].filter((side) => side >= 0 && isWalkable(survey.tiles[side]!));
}

/** The tiles that can be walked to from one, leaving out those seen before. */
function flood(survey: Survey, start: number, seen: Set<number>): number[] {
  const tiles = [start];
  seen.add(start);
  for (const tile of tiles) {
    for (const side of sidesOf(survey, tile)) {
      if (seen.has(side)) continue;
      seen.add(side);
      tiles.push(side);
    }
  }
  return tiles;
}

/** For each tile, the next on a way to `goal` that crosses the fewest obstacles. */
function waysTo(survey: Survey, goal: number, obstacles: ReadonlySet<number>): Map<number, number> {
  const next = new Map([[goal, UNREACHED]]);
  for (let front = [goal]; front.length > 0;) {
    const beyond: number[] = [];
    for (const tile of front) {
      for (const side of sidesOf(survey, tile)) {
        if (next.has(side)) continue;
        next.set(side, tile);
        (obstacles.has(side) ? beyond : front).push(side);
      }
    }
    front = beyond;
  }
  return next;
}

/**
 * Which of some new obstacles have to go, so that every door and gate is still joined to the
 * largest part of the ground that it opened on before.
 */
export function obstaclesInTheWay(survey: Survey, cells: readonly Cell[]): Cell[] {
  const obstacles = new Set(cells.map(({ row, col }) => survey.indexOf(row, col)));
  const inTheWay = new Set<number>();
  const surveyed = new Set<number>();
  const isDoorstep = (index: number) => (survey.tiles[index]! & TILE.doorstep) !== 0;
  survey.tiles.forEach((tile, start) => {
    if (!isDoorstep(start) || !isWalkable(tile) || surveyed.has(start)) return;
    const ground = flood(survey, start, surveyed);
    const seen = new Set(obstacles);
    const parts = ground.map((index) => (seen.has(index) ? [] : flood(survey, index, seen)));
    const largest = parts.reduce((most, part) => (part.length > most.length ? part : most));
    const next = waysTo(survey, largest[0] ?? start, obstacles);
    for (const doorstep of ground.filter(isDoorstep)) {
      for (let at = doorstep; at !== UNREACHED; at = next.get(at)!) {
        if (obstacles.has(at)) inTheWay.add(at);
      }
    }
  });
  return Array.from(inTheWay, (index) => survey.cellAt(index));
}
