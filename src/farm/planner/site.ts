import type { Box, Cell } from '../../grid/cell.ts';
import { regionFromCells, regionHas, type Region } from '../../grid/region.ts';
import type { Farm } from '../../model/farm-items.ts';
import { getRoom } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { isThirstyCrop } from '../coverage.ts';
import type { Piece } from '../pieces.ts';
import { isWaterable, Survey, TILE } from '../survey.ts';
import { tendingCrops } from './tending.ts';

/** What the planner is asked to work on. Its settings are the Level's `farm`. */
export interface Request {
  readonly game: Game;
  readonly levelId: number;
  /** A selection. With none, the whole Level is planned. */
  readonly within?: Region | null;
}

/** About eight times the largest of the game's maps. */
const MAX_PLANNED_TILES = 320 * 320;

export function isWithin({ within }: Request, { row, col }: Cell): boolean {
  return !within || regionHas(within, row, col);
}

/** Whether a goal cares about watering a tile. */
export function isWanted(goal: Farm['goal'], tile: number): boolean {
  return isWaterable(tile) && (goal !== 'crops' || isThirstyCrop(tile));
}

/**
 * The farm with everything of some types lifted that the planner is free to move.
 * More soil is never gained at the cost of a growing crop's water.
 */
export function liftMovable(request: Request, types: readonly string[]) {
  const { game, levelId } = request;
  const whole = new Survey(game, levelId);
  const isMovable = (piece: Piece) =>
    types.includes(piece.item.type) &&
    'keep' in piece.item &&
    !piece.item.keep &&
    !getRoom(game, piece.room).locked &&
    isWithin(request, piece);
  const movable = whole.pieces.filter(isMovable);
  const tending = new Set(whole.farm.goal === 'soil' ? tendingCrops(whole, movable) : []);
  const lifted = new Set(movable.filter((piece) => !tending.has(piece)));
  const staying = whole.pieces.filter((piece) => !lifted.has(piece));
  return {
    survey: new Survey(game, levelId, staying),
    lifted: Array.from(lifted, ({ id }) => id),
    tending: tending.size,
  };
}

/** The box round some cells, which is refused if it is too large to plan. */
export function areaOf(cells: readonly Cell[]): Box {
  const area = regionFromCells(cells);
  checkPlannedTiles(area.height * area.width);
  const { row, col, height, width } = area;
  return { row, col, height, width };
}

export function cellsWhere(survey: Survey, test: (index: number) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0; index < survey.tiles.length; index++) {
    if (test(index)) checkPlannedTiles(cells.push(survey.cellAt(index)));
  }
  return cells;
}

function checkPlannedTiles(tiles: number): void {
  if (tiles <= MAX_PLANNED_TILES) return;
  throw new Refusal(
    `The planner works on at most ${formatNumber(MAX_PLANNED_TILES)} tiles at once. ` +
      'Select a part of the field.',
  );
}

/** Roughly the swings of a tool that a tile takes. */
export function clearingOf(tile: number): number {
  if (tile & TILE.tree) return 10;
  if (tile & TILE.debris) return 2;
  return tile & TILE.grass ? 1 : 0;
}
