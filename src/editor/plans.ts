import { viewOf } from '../plan/views.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import type { Game } from '../model/records.ts';
import { useEditor } from './store.ts';

/** Keeps one FloorPlan, and moves it along from version to version instead of building anew. */
export function planFollower(): (game: Game, levelId: number) => FloorPlan {
  let plan: FloorPlan | undefined;
  return (game, levelId) => {
    if (plan?.level.id === levelId) plan.update(game);
    else plan = new FloorPlan(game, levelId);
    return plan;
  };
}

const followEdits = planFollower();
const followView = planFollower();

/** The Level in view. The same object changes with the next edit, so do not keep it. */
export function currentPlan(): FloorPlan {
  const { game, levelId } = useEditor.getState();
  return followEdits(game, levelId);
}

/** The Level as the chosen view shows it. */
export function shownPlan(): FloorPlan {
  const { game, levelId, view } = useEditor.getState();
  return view === 'master' ? currentPlan() : followView(viewOf(game, view), levelId);
}
