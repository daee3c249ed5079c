import type { Draft } from '../../model/draft.ts';
import { deleteTilexes } from '../../model/edits/tilexes.ts';
import type { Farm } from '../../model/farm-items.ts';
import { counted, formatNumber } from '../../model/words.ts';
import { addPieces } from '../edits.ts';
import type { Standing } from '../pieces.ts';

/** A change to the game that it was planned for. */
export interface Plan {
  /** The Tilexes that are taken up. */
  readonly lifted: readonly number[];
  readonly added: readonly Standing[];
}

export interface WaterPlan extends Plan {
  readonly goal: Farm['goal'];
  /** Of the tiles that the goal cares about. */
  readonly watered: number;
  readonly dry: number;
  /** For the goal `fewest`, no layout places fewer sprinklers. Otherwise, none waters more. */
  readonly bound: number;
  /** Whether the bound is met. */
  readonly proved: boolean;
}

export function applyPlan(draft: Draft, levelId: number, { lifted, added }: Plan): void {
  if (lifted.length > 0) deleteTilexes(draft, lifted);
  addPieces(draft, levelId, added);
}

/** "1,433 watered; no layout can beat 1,436". */
export function verdictOf({ goal, added, watered, bound, proved }: WaterPlan): string {
  const figure = `${goal === 'crops' ? counted(watered, 'crop') : formatNumber(watered)} watered`;
  if (goal !== 'fewest') {
    return `${figure}; ${proved ? 'best possible' : `no layout can beat ${formatNumber(bound)}`}`;
  }
  const limit = proved ? 'best possible' : `no layout takes fewer than ${formatNumber(bound)}`;
  return `${figure} by ${counted(added.length, 'sprinkler')}; ${limit}`;
}
