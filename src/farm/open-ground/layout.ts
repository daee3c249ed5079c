import type { Cell } from '../../grid/cell.ts';
import type { SprinklerModel } from '../../model/farm-items.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { sprinklerReach, type Reach } from '../reach.ts';
import { compactPositions } from './compact.ts';
import { layOut } from './lay-out.ts';
import { linePositions, spiralPositions } from './positions.ts';

export const STRATEGIES = ['spiral', 'line', 'compact'] as const;
export type Strategy = (typeof STRATEGIES)[number];

const POSITIONS: Record<Strategy, (reach: Reach, count: number) => Iterable<Cell>> = {
  spiral: spiralPositions,
  line: linePositions,
  compact: compactPositions,
};

/** Sprinklers on open ground inside a wall, whose top left corner is row 0, column 0. */
export interface OpenLayout {
  readonly model: SprinklerModel;
  readonly sprinklers: readonly Cell[];
  readonly watered: number;
  /** With the wall. */
  readonly width: number;
  readonly height: number;
  /** Twice the width and height together, which counts each corner twice. */
  readonly perimeter: number;
  /** The tiles that the wall really takes, its gate among them. */
  readonly wallTiles: number;
}

function checkSprinklerCount(count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= LIMITS.sprinklers) return;
  throw new Refusal(
    `The number of sprinklers must be a whole number from 1 to ${formatNumber(LIMITS.sprinklers)}` +
      (Number.isNaN(count) ? '.' : `, not ${count}.`),
  );
}

/** Lays out `count` sprinklers by a named strategy, or on the first positions of any source. */
export function openLayout(
  model: SprinklerModel,
  count: number,
  source: Strategy | Iterable<Cell>,
): OpenLayout {
  checkSprinklerCount(count);
  if (source === 'compact' && model.kind === 'custom') {
    throw new Refusal('The compact layout is for basic, quality and iridium sprinklers.');
  }
  const reach = sprinklerReach(model);
  const positions = typeof source === 'string' ? POSITIONS[source](reach, count) : source;
  return enclose(model, layOut(positions, reach, count));
}

function enclose(model: SprinklerModel, cells: readonly Cell[]): OpenLayout {
  const reach = sprinklerReach(model);
  const footprint = [{ row: 0, col: 0 }, ...reach];
  const wall = (axis: keyof Cell, furthest: (a: number, b: number) => number) => {
    const end = (list: readonly Cell[]) =>
      list.reduce((best, cell) => furthest(best, cell[axis]), list[0]?.[axis] ?? 0);
    return end(cells) + end(footprint) + furthest(-1, 1);
  };
  const top = wall('row', Math.min);
  const left = wall('col', Math.min);
  const height = wall('row', Math.max) - top + 1;
  const width = wall('col', Math.max) - left + 1;
  return {
    model,
    sprinklers: cells.map(({ row, col }) => ({ row: row - top, col: col - left })),
    watered: cells.length * reach.length,
    width,
    height,
    perimeter: 2 * (width + height),
    wallTiles: 2 * (width + height) - 4,
  };
}
