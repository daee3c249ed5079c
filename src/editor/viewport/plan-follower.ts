import type { Game } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';

/** Keeps one FloorPlan, and moves it along from version to version instead of building anew. */
export function planFollower(): (game: Game, levelId: number) => FloorPlan {
  let plan: FloorPlan | undefined;
  return (game, levelId) => {
    if (plan?.level.id === levelId) plan.update(game);
    else plan = new FloorPlan(game, levelId);
    return plan;
  };
}
