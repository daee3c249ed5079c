import type { Draft } from '../../model/draft.ts';
import { deleteTilexes } from '../../model/edits/tilexes.ts';
import type { Farm } from '../../model/farm-items.ts';
import { counted, formatNumber } from '../../model/words.ts';
import { getLevel, getTilex } from '../../model/lookup.ts';
import { reachDepth } from '../coverage.ts';
import { addPieces, updateFarm } from '../edits.ts';
import type { Standing } from '../pieces.ts';
import { isWanted, liftMovable, type Request } from './site.ts';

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
  /** How many sprinklers stay for the sake of growing crops. The bound takes them as given. */
  readonly tending: number;
  /** How many of the watered tiles scarecrows have taken since. */
  readonly underScarecrows?: number;
}

export function applyPlan(draft: Draft, levelId: number, { lifted, added }: Plan): void {
  if (lifted.length > 0) deleteTilexes(draft, lifted);
  addPieces(draft, levelId, added);
  if (getLevel(draft, levelId).farm?.laidOut) updateFarm(draft, levelId, { laidOut: null });
}

function limitOf({ goal, added, bound, proved, underScarecrows = 0 }: WaterPlan): string {
  if (goal === 'fewest') {
    if (proved) return 'best possible';
    const claim = added.length < bound ? 'waters every tile with' : 'takes';
    return `no layout ${claim} fewer than ${formatNumber(bound)}`;
  }
  if (!proved) return `no layout can beat ${formatNumber(bound)}`;
  const taken = counted(underScarecrows, 'under a scarecrow', 'under scarecrows');
  return underScarecrows > 0 ? `best possible, but for ${taken}` : 'best possible';
}

/** "1,433 watered; no layout can beat 1,436". It counts the tiles that are left to plant. */
export function verdictOf(plan: WaterPlan): string {
  const { goal, added, underScarecrows = 0 } = plan;
  const watered = plan.watered - underScarecrows;
  const figure = goal === 'crops' ? counted(watered, 'crop') : formatNumber(watered);
  const by = goal === 'fewest' ? ` by ${counted(added.length, 'sprinkler')}` : '';
  return `${figure} watered${by}; ${limitOf(plan)}`;
}

/** A plan with the scarecrows counted that now stand on its tiles, in the request's game. */
export function asGuarded(plan: WaterPlan, request: Request): WaterPlan {
  const { survey, lifted } = liftMovable(request, ['scarecrow']);
  const water = reachDepth(survey, 'sprinkler');
  const taken = lifted.filter((id) => {
    const { row, col } = getTilex(request.game, id);
    return water[survey.indexOf(row, col)] && isWanted(plan.goal, survey.at(row, col));
  });
  return { ...plan, underScarecrows: taken.length };
}
