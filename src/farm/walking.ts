import { isWalkable, type Survey } from './survey.ts';

/** Where the player can stand. A tile is known by its index, row by row, as in a Survey. */
export interface Floor {
  readonly width: number;
  /** 1 where nothing is in the way. */
  readonly open: Uint8Array;
}

/** Crops, paths and gates are walked over, and so is whatever the player is willing to clear. */
export function floorOf({ level, tiles }: Survey): Floor {
  return { width: level.width, open: Uint8Array.from(tiles, (tile) => Number(isWalkable(tile))) };
}

/** The player walks only between tiles that share a side. */
export function sidesOf({ width, open }: Floor, tile: number): number[] {
  const sides: number[] = [];
  if (tile % width < width - 1) sides.push(tile + 1);
  if (tile + width < open.length) sides.push(tile + width);
  if (tile % width > 0) sides.push(tile - 1);
  if (tile >= width) sides.push(tile - width);
  return sides;
}

/** A thing is used from its own tile or from any of its eight neighbours, whatever is between. */
export function tilesBeside({ width, open }: Floor, tile: number): number[] {
  const inRow = [tile];
  if (tile % width > 0) inRow.push(tile - 1);
  if (tile % width < width - 1) inRow.push(tile + 1);
  const tiles = [...inRow];
  for (const each of inRow) {
    if (each >= width) tiles.push(each - width);
    if (each + width < open.length) tiles.push(each + width);
  }
  return tiles;
}

/** The tiles that can be walked to from one. Each is marked in `seen`, and none marked is entered. */
export function flood(floor: Floor, start: number, seen: Uint8Array): number[] {
  if (!floor.open[start] || seen[start]) return [];
  const tiles = [start];
  seen[start] = 1;
  for (const tile of tiles) {
    for (const side of sidesOf(floor, tile)) {
      if (seen[side] || !floor.open[side]) continue;
      seen[side] = 1;
      tiles.push(side);
    }
  }
  return tiles;
}

/** 1 for each tile that can be walked to from any of the starts. */
export function walk(floor: Floor, starts: readonly number[]): Uint8Array {
  const walked = new Uint8Array(floor.open.length);
  for (const start of starts) flood(floor, start, walked);
  return walked;
}

/** Whether a thing on a tile can be used from somewhere that was walked to. */
export function isInReach(floor: Floor, walked: Uint8Array, tile: number): boolean {
  return tilesBeside(floor, tile).some((near) => walked[near]);
}

/**
 * Finds the ways from the tiles marked in `from` that cross the fewest obstacles. Returns a function
 * that lists the obstacles on the way to the easiest of some tiles, the last to be met first.
 */
export function cheapestWays(
  floor: Floor,
  from: Uint8Array,
  isObstacle: (tile: number) => boolean,
): (tiles: readonly number[]) => number[] {
  const previous = new Int32Array(from.length).fill(-1);
  const crossed = Float32Array.from(from, (isStart) => (isStart ? 0 : Infinity));
  let front = [...from.keys()].filter((tile) => from[tile]);
  while (front.length > 0) {
    const beyond: number[] = [];
    for (const tile of front) {
      for (const side of sidesOf(floor, tile)) {
        if (!floor.open[side] || crossed[side] !== Infinity) continue;
        previous[side] = tile;
        crossed[side] = crossed[tile]! + Number(isObstacle(side));
        (isObstacle(side) ? beyond : front).push(side);
      }
    }
    front = beyond;
  }
  return (tiles) => {
    const [easiest = -1] = tiles.toSorted((a, b) => crossed[a]! - crossed[b]!);
    const obstacles: number[] = [];
    for (let tile = easiest; tile >= 0; tile = previous[tile]!) {
      if (isObstacle(tile)) obstacles.push(tile);
    }
    return obstacles;
  };
}
