import { commitGame } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { createJobRunner } from '../../editor/jobs.ts';
import { perEditor } from '../../editor/per-editor.ts';
import { tally, type Tally } from '../../farm/coverage.ts';
import { updateFarm } from '../../farm/edits.ts';
import { asGuarded, type WaterPlan } from '../../farm/planner/plan.ts';
import { changesOf, equipmentWork, type Changes } from '../../farm/report/changes.ts';
import { cropsDisplaced, whyCropsStayDry } from '../../farm/report/remarks.ts';
import { Survey } from '../../farm/survey.ts';
import { growBox } from '../../grid/cell.ts';
import { regionFromCells } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { planningState, withPlan } from './planning.ts';
import { closeInOn } from './view.ts';

/** Tiles shown round a fix, so that its water is seen. */
const MARGIN = 3;

/** The farm with its crops watered and guarded as far as they can be, and what that takes. */
export interface Fix {
  readonly game: Game;
  readonly levelId: number;
  readonly plan: WaterPlan | null;
  readonly after: Tally;
  readonly changes: Changes;
  /** What it costs in crops, and why any stay dry. */
  readonly remarks: readonly string[];
}

export const adviser = perEditor(createJobRunner);

/** Works it out in the background, without touching the open game. Null if it was cancelled. */
export async function findFix(editor: Editor, survey: Survey): Promise<Fix | null> {
  const levelId = survey.level.id;
  const aimed = edit(survey.game, (draft) => updateFarm(draft, levelId, { goal: 'crops' }));
  const watering =
    tally(survey).cropsByHand > 0
      ? adviser(editor).run('planWater', { game: aimed, levelId, prove: false })
      : undefined;
  // Crops that no sprinkler can water still need their scarecrows.
  const plan = await watering?.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
  if (plan === null) return null;
  const watered = plan ? withPlan(aimed, levelId, plan) : aimed;
  const guards = await adviser(editor).run('planScarecrows', { game: watered, levelId });
  if (!guards) return null;
  const fixed = new Survey(withPlan(watered, levelId, guards), levelId);
  const [after, changes] = [tally(fixed), equipmentWork(changesOf(fixed), changesOf(survey))];
  const request = { game: fixed.game, levelId };
  const guarded = plan ? asGuarded(plan, request) : null;
  return {
    ...request,
    plan: guarded,
    after,
    changes,
    remarks: [...cropsDisplaced(fixed), ...whyCropsStayDry(fixed)],
  };
}

export function applyFix(editor: Editor, { game, levelId, plan, changes }: Fix): void {
  if (!commitGame(editor, 'Water and guard the crops', game)) return;
  planningState(editor).setState({ outcome: plan && { game, levelId, within: null, plan } });
  editor.shell.setState({ drawer: false });
  showChanges(editor, changes);
}

/** A fix is often one sprinkler, which would be a speck on the whole farm. */
function showChanges(editor: Editor, { move, place, craft }: Changes): void {
  const cells = [...move, ...move.map(({ from }) => from), ...place, ...craft];
  if (cells.length > 0) closeInOn(editor, growBox(regionFromCells(cells), MARGIN));
}
