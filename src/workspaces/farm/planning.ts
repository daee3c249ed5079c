import { commitGame } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { createJobRunner } from '../../editor/jobs.ts';
import { editorStore, perEditor } from '../../editor/per-editor.ts';
import { applyPlan, asGuarded, type Plan, type WaterPlan } from '../../farm/planner/plan.ts';
import { regionFromCells, type Region } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import type { Game } from '../../model/records.ts';
import { randomId } from '../../storage/records.ts';
import { goToPlan } from './view.ts';

/** What the planner said, which holds for one version of the game alone. */
export interface Outcome {
  readonly game: Game;
  readonly levelId: number;
  readonly within: Region | null;
  readonly plan: WaterPlan;
}

export const planningState = editorStore<{ outcome: Outcome | null }>(() => ({ outcome: null }));

/** Cancelling ends one stage of a run: after the sprinklers, the scarecrows are still placed. */
export const planner = perEditor(createJobRunner);

export function standingOutcome(editor: Editor): Outcome | null {
  const { outcome } = planningState(editor).getState();
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  return outcome?.game === committed && outcome.levelId === levelId ? outcome : null;
}

export function withPlan(game: Game, levelId: number, plan: Plan): Game {
  return edit(game, (draft) => applyPlan(draft, levelId, plan));
}

/**
 * One run of the planner. Each better layout is committed into the same undo step, so that Stop,
 * a reload and an edit by hand all leave the best so far. Such an edit ends the run.
 */
class Run {
  readonly #editor: Editor;
  readonly #start: Game;
  readonly #levelId: number;
  readonly #merge = `planning-${randomId()}`;
  readonly #proving: Outcome | null;
  readonly #within: Region | null;
  #latest: Game;
  #committing = false;
  #isRefused = false;
  #plan: WaterPlan | null;

  /** With an outcome, the run goes on from it to the proof. */
  constructor(editor: Editor, proving: Outcome | null) {
    this.#editor = editor;
    this.#start = this.#latest = editor.document.getState().committed;
    this.#levelId = editor.viewport.getState().levelId;
    this.#proving = proving;
    this.#plan = proving?.plan ?? null;
    this.#within = proving ? proving.within : editor.viewport.getState().selection;
  }

  async perform(): Promise<void> {
    await this.#water();
    if (this.#latest !== this.#start && !this.#isOvertaken()) await this.#guard();
  }

  readonly #isOvertaken = (): boolean => {
    const { committed } = this.#editor.document.getState();
    const { levelId } = this.#editor.viewport.getState();
    const isOurs = this.#committing || (committed === this.#latest && levelId === this.#levelId);
    return this.#isRefused || !isOurs;
  };

  async #water(): Promise<void> {
    const prove = this.#proving !== null;
    const request = { game: this.#start, levelId: this.#levelId, within: this.#within, prove };
    const plan = await planner(this.#editor).run('planWater', request, {
      label: prove ? 'Proving' : 'Placing sprinklers',
      isOvertaken: this.#isOvertaken,
      onPartial: (better) => this.#take(better),
    });
    if (plan) this.#take(plan);
  }

  #take(plan: WaterPlan): void {
    const isShowing = JSON.stringify(plan.added) === JSON.stringify(this.#plan?.added);
    this.#plan = plan;
    this.#commit(isShowing ? this.#latest : withPlan(this.#start, this.#levelId, plan));
  }

  async #guard(): Promise<void> {
    const request = { game: this.#latest, levelId: this.#levelId, within: this.#within };
    const plan = await planner(this.#editor).run('planScarecrows', request, {
      label: 'Placing scarecrows',
      isOvertaken: this.#isOvertaken,
    });
    if (!plan) return;
    this.#commit(withPlan(this.#latest, this.#levelId, plan));
    if (this.#plan?.added.length) goToPlan(this.#editor, regionFromCells(this.#plan.added));
  }

  #commit(game: Game): void {
    if (game !== this.#latest) {
      this.#committing = true;
      const isTaken = commitGame(this.#editor, 'Place sprinklers', game, { merge: this.#merge });
      this.#committing = false;
      this.#isRefused = !isTaken;
      if (!isTaken) return planner(this.#editor).cancel();
    }
    this.#latest = game;
    const request = { game, levelId: this.#levelId, within: this.#within };
    const outcome = this.#plan && { ...request, plan: asGuarded(this.#plan, request) };
    planningState(this.#editor).setState({ outcome });
  }
}

export async function placeBest(editor: Editor): Promise<void> {
  if (!planner(editor).getState().running) await new Run(editor, null).perform();
}

export function canProve(editor: Editor): boolean {
  return !planner(editor).getState().running && standingOutcome(editor)?.plan.proved === false;
}

export async function proveBest(editor: Editor): Promise<void> {
  if (canProve(editor)) await new Run(editor, standingOutcome(editor)).perform();
}
