import { create } from 'zustand';
import { applyPlan, type Plan, type WaterPlan } from '../../farm/planner/plan.ts';
import { regionFromCells, type Region } from '../../grid/region.ts';
import { runJob } from '../../jobs/run.ts';
import { edit } from '../../model/draft.ts';
import type { Game } from '../../model/records.ts';
import { reveal } from '../camera.ts';
import { commitGame } from '../changes.ts';
import { useEditor } from '../store.ts';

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

export const usePlanning = create<Planning>(() => ({ outcome: null, running: null }));

export function standingOutcome(): Outcome | null {
  const { outcome } = usePlanning.getState();
  const { committed, levelId } = useEditor.getState();
  return outcome?.game === committed && outcome.levelId === levelId ? outcome : null;
}

export function withPlan(game: Game, levelId: number, plan: Plan): Game {
  return edit(game, (draft) => applyPlan(draft, levelId, plan));
}

let runs = 0;

/**
 * One run of the planner. Each better layout is committed into the same undo step, so that Stop,
 * a reload and an edit by hand all leave the best so far. Such an edit ends the run.
 */
class Run {
  readonly #start = useEditor.getState().committed;
  readonly #levelId = useEditor.getState().levelId;
  readonly #merge = `planning-${runs++}`;
  readonly #overtaken = new AbortController();
  readonly #proving: Outcome | null;
  readonly #within: Region | null;
  #latest = this.#start;
  #committing = false;
  #plan: WaterPlan | null;

  /** With an outcome, the run goes on from it to the proof. */
  constructor(proving: Outcome | null) {
    this.#proving = proving;
    this.#plan = proving?.plan ?? null;
    this.#within = proving ? proving.within : useEditor.getState().selection;
  }

  async perform(): Promise<void> {
    const unsubscribe = useEditor.subscribe(({ committed, levelId }) => {
      const isOurs = this.#committing || (committed === this.#latest && levelId === this.#levelId);
      if (!isOurs) this.#overtaken.abort();
    });
    try {
      await this.#water();
      if (this.#latest !== this.#start) await this.#guard();
    } finally {
      unsubscribe();
      usePlanning.setState({ running: null });
    }
  }

  /** Announces a stage, and returns the signal that ends it. */
  #begin(label: string): AbortSignal {
    const stopper = new AbortController();
    usePlanning.setState({ running: { label, fraction: null, stop: () => stopper.abort() } });
    return AbortSignal.any([stopper.signal, this.#overtaken.signal]);
  }

  async #water(): Promise<void> {
    const prove = this.#proving !== null;
    const request = { game: this.#start, levelId: this.#levelId, within: this.#within, prove };
    const plan = await runJob('planWater', request, {
      signal: this.#begin(prove ? 'Proving' : 'Placing sprinklers'),
      onPartial: (better) => this.#take(better),
      onProgress: prove ? undefined : ({ fraction }) => showFraction(fraction),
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
    if (this.#plan?.added.length) reveal(regionFromCells(this.#plan.added));
  }

  #commit(game: Game): void {
    if (game !== this.#latest) {
      this.#committing = true;
      const isTaken = commitGame('Place sprinklers', game, { merge: this.#merge });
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
    usePlanning.setState({ outcome });
  }
}

function showFraction(fraction: number): void {
  usePlanning.setState(({ running }) => ({ running: running && { ...running, fraction } }));
}

export async function placeBest(): Promise<void> {
  if (!usePlanning.getState().running) await new Run(null).perform();
}

export function canProve(): boolean {
  return !usePlanning.getState().running && standingOutcome()?.plan.proved === false;
}

export async function proveBest(): Promise<void> {
  if (canProve()) await new Run(standingOutcome()).perform();
}
