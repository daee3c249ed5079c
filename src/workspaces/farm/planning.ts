import { commitGame } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { editorStore, subscribe } from '../../editor/per-editor.ts';
import { reveal } from '../../editor/viewport/camera.ts';
import { applyPlan, type Plan, type WaterPlan } from '../../farm/planner/plan.ts';
import { regionFromCells, type Region } from '../../grid/region.ts';
import { runJob } from '../../jobs/run.ts';
import { edit } from '../../model/draft.ts';
import type { Game } from '../../model/records.ts';
import { randomId } from '../../storage/records.ts';

/** What the planner said, which holds for one version of the game alone. */
export interface Outcome {
  readonly game: Game;
  readonly levelId: number;
  readonly within: Region | null;
  readonly plan: WaterPlan;
}

interface Planning {
  readonly outcome: Outcome | null;
  readonly running: {
    readonly label: string;
    /** Null when there is no telling. */
    readonly fraction: number | null;
    stop(): void;
  } | null;
}

export const planningState = editorStore<Planning>(() => ({ outcome: null, running: null }));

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
  readonly #overtaken = new AbortController();
  readonly #proving: Outcome | null;
  readonly #within: Region | null;
  #latest: Game;
  #committing = false;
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
    const unsubscribe = subscribe(this.#editor, () => {
      const { committed } = this.#editor.document.getState();
      const { levelId } = this.#editor.viewport.getState();
      const isOurs = this.#committing || (committed === this.#latest && levelId === this.#levelId);
      if (!isOurs) this.#overtaken.abort();
    });
    try {
      await this.#water();
      if (this.#latest !== this.#start) await this.#guard();
    } finally {
      unsubscribe();
      planningState(this.#editor).setState({ running: null });
    }
  }

  /** Announces a stage, and returns the signal that ends it. */
  #begin(label: string): AbortSignal {
    const stopper = new AbortController();
    planningState(this.#editor).setState({
      running: { label, fraction: null, stop: () => stopper.abort() },
    });
    return AbortSignal.any([stopper.signal, this.#overtaken.signal]);
  }

  async #water(): Promise<void> {
    const prove = this.#proving !== null;
    const request = { game: this.#start, levelId: this.#levelId, within: this.#within, prove };
    const plan = await runJob('planWater', request, {
      signal: this.#begin(prove ? 'Proving' : 'Placing sprinklers'),
      onPartial: (better) => this.#take(better),
      onProgress: prove ? undefined : ({ fraction }) => showFraction(this.#editor, fraction),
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
    const plan = await runJob('planScarecrows', request, {
      signal: this.#begin('Placing scarecrows'),
    });
    if (!plan) return;
    this.#commit(withPlan(this.#latest, this.#levelId, plan));
    if (this.#plan?.added.length) reveal(this.#editor, regionFromCells(this.#plan.added));
  }

  #commit(game: Game): void {
    if (game !== this.#latest) {
      this.#committing = true;
      const isTaken = commitGame(this.#editor, 'Place sprinklers', game, { merge: this.#merge });
      this.#committing = false;
      if (!isTaken) return this.#overtaken.abort();
    }
    this.#latest = game;
    const outcome = this.#plan && {
      game,
      levelId: this.#levelId,
      within: this.#within,
      plan: this.#plan,
    };
    planningState(this.#editor).setState({ outcome });
  }
}

function showFraction(editor: Editor, fraction: number): void {
  planningState(editor).setState(({ running }) => ({
    running: running && { ...running, fraction },
  }));
}

export async function placeBest(editor: Editor): Promise<void> {
  if (!planningState(editor).getState().running) await new Run(editor, null).perform();
}

export function canProve(editor: Editor): boolean {
  return (
    !planningState(editor).getState().running && standingOutcome(editor)?.plan.proved === false
  );
}

export async function proveBest(editor: Editor): Promise<void> {
  if (canProve(editor)) await new Run(editor, standingOutcome(editor)).perform();
}
