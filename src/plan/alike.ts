import type { Cell } from '../grid/cell.ts';
import { forEachRun, regionHas, regionWhere, type Region } from '../grid/region.ts';
import { floodRegion } from '../grid/shapes.ts';
import { samePaint } from '../model/edits/paint.ts';
import type { FloorPlan } from './floor-plan.ts';
import { getTilex, levelBox, tilexRegion } from '../model/lookup.ts';
import type { Tilex } from '../model/records.ts';

const BARE = -1;

/** For each cell, row by row, the number of the last of these Tilexes that covers it. */
export function frontTilexes({ game, level }: FloorPlan, tilexes: readonly Tilex[]): Int32Array {
  const front = new Int32Array(level.height * level.width).fill(BARE);
  for (const tilex of tilexes) {
    const cover = (row: number, start: number, end: number) =>
      front.fill(tilex.id, row * level.width + start, row * level.width + end);
    forEachRun(tilexRegion(game, tilex), cover, levelBox(level));
  }
  return front;
}

/** The connected cells that hold the same number as the start, as far as the nearest walls. */
export function connectedAlike(
  plan: FloorPlan,
  cells: Int32Array,
  start: Cell,
  within: Region | null = null,
): Region {
  const { width } = plan.level;
  const like = cells[start.row * width + start.col];
  return floodRegion(
    plan.grid,
    levelBox(plan.level),
    start,
    (row, col, side, toRow, toCol) =>
      cells[toRow * width + toCol] === like &&
      plan.edgeAt(row, col, side) === 'none' &&
      (!within || regionHas(within, toRow, toCol)),
  );
}

/** Every cell whose front Tilex has the same paint as this cell's, in whichever Room. */
export function everyAlike({ game, level }: FloorPlan, front: Int32Array, cell: Cell): Region {
  const like = front[cell.row * level.width + cell.col] ?? BARE;
  const matches = new Set([like]);
  if (like !== BARE) {
    const model = getTilex(game, like);
    for (const tilex of game.tilexes.records) {
      if (tilex && samePaint(tilex, model)) matches.add(tilex.id);
    }
  }
  return regionWhere(levelBox(level), (row, col) => matches.has(front[row * level.width + col]!));
}
