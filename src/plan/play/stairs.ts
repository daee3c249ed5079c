import type { Cell } from '../../grid/cell.ts';
import { getLevel, levelsOf } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { isStairs, stairsOf, type Stairs } from '../stairs-of.ts';

export function stairsAt(plan: FloorPlan, cell: Cell): Stairs | undefined {
  return plan.tilexesAt(cell).findLast(isStairs);
}

/** The stairs that are linked to these, or else the nearest that come to meet them. */
export function landingOf(game: Game, stairs: Stairs): Stairs | undefined {
  const { link, entrance, direction } = stairs.item;
  if (link !== null) {
    return levelsOf(game)
      .flatMap((level) => stairsOf(game, level))
      .find((other) => other.item.link === link && other.id !== stairs.id);
  }
  const depth = game.levelOrder.indexOf(stairs.level) + (direction === 'down' ? 1 : -1);
  const levelId = game.levelOrder[depth];
  if (entrance || levelId === undefined) return undefined;
  const gap = ({ row, col }: Cell) => Math.hypot(row - stairs.row, col - stairs.col);
  return stairsOf(game, getLevel(game, levelId))
    .filter(({ item }) => item.link === null && !item.entrance && item.direction !== direction)
    .toSorted((a, b) => gap(a) - gap(b))[0];
}

/** The way in from outside, on any Level. */
export function entranceOf(game: Game): Stairs | undefined {
  return levelsOf(game)
    .flatMap((level) => stairsOf(game, level))
    .find(({ item }) => item.entrance);
}
