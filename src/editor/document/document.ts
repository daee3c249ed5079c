import { createStore, type StoreApi } from 'zustand';
import { diff, type ChangeSet } from '../../model/changes.ts';
import { playOn, withPlay } from '../../model/play.ts';
import type { Game } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { randomId } from '../../storage/records.ts';
import { sizeCeiling } from '../../formats/native/size.ts';
import { checkBudget, sizeOfChanges } from './budget.ts';
import {
  NO_HISTORY,
  recordStep,
  stepBack,
  stepForward,
  type History,
  type Step,
  type StepAbout,
  type Travelled,
} from './history.ts';

export interface DocumentState {
  /** What is on screen. It runs ahead of `committed` during a drag. */
  readonly game: Game;
  /** The game as of the last finished edit, undo or redo. This is the one to save. */
  readonly committed: Game;
  /** What led to `committed`. Null for a game that has just been opened. */
  readonly changeSet: ChangeSet<Game> | null;
  /** New whenever another game is opened. A game's id among the saved games is another. */
  readonly gameId: string;
  readonly history: History;
}

/** A game with its history and its indexes. */
export interface GameDocument extends StoreApi<DocumentState> {
  /** Leaves the game for another, with a history of its own. */
  open(game: Game, gameId?: string): void;
  /** Shows a version of the game without making it a step. */
  preview(game: Game): void;
  /**
   * Makes a game the next version, as one undo step, which leaves play as it is. Throws a Refusal
   * if it may not be.
   */
  commit(game: Game, about: StepAbout, known?: ChangeSet<Game>): void;
  /** Makes a game the next version with no undo step, in place of the given history. */
  replace(game: Game, history: History): void;
  /** Both return the step that was travelled, if there was one. */
  undo(): Step | null;
  redo(): Step | null;
  /** A Level as it is on screen. The same object changes with the next edit, so do not keep it. */
  plan(levelId: number): FloorPlan;
}

/** Enough for a Level, its ghost and another viewport's. */
const MAX_PLANS = 3;

function opened(game: Game, gameId = randomId()): DocumentState {
  return { game, committed: game, changeSet: null, gameId, history: NO_HISTORY };
}

/** An edit leaves play alone, but a new Level does not inherit that of a deleted one. */
function keepingPlay(before: Game, after: Game): Game {
  const isNew = (id: number) => after.levels.records[id] && !before.levels.records[id];
  return withPlay(
    after,
    playOn(before.play, (id) => !isNew(id)),
  );
}

export function createDocument(first: Game): GameDocument {
  const store = createStore<DocumentState>(() => opened(first));
  /** In order of last use. */
  const plans = new Map<number, FloorPlan>();
  /** A number of bytes that the game's file does not exceed. */
  let ceiling = sizeCeiling(first);

  function changeSetTo(after: Game): ChangeSet<Game> {
    const before = store.getState().committed;
    return { before, after, changes: diff(before, after) };
  }

  function emit(changeSet: ChangeSet<Game>, history: History): void {
    store.setState({ game: changeSet.after, committed: changeSet.after, changeSet, history });
  }

  function emitUnchecked(changeSet: ChangeSet<Game>, history: History): void {
    ceiling += sizeOfChanges(changeSet.changes);
    emit(changeSet, history);
  }

  function travel(step: (history: History, game: Game) => Travelled | null): Step | null {
    const { history, committed } = store.getState();
    const to = step(history, committed);
    if (to) emitUnchecked(to.changeSet, to.history);
    return to?.step ?? null;
  }

  return {
    ...store,
    open(game, gameId) {
      plans.clear();
      ceiling = sizeCeiling(game);
      store.setState(opened(game, gameId));
    },
    preview(game) {
      if (game !== store.getState().game) store.setState({ game });
    },
    commit(edited, about, known) {
      const game = keepingPlay(store.getState().committed, edited);
      const fits = known?.before === store.getState().committed && known.after === game;
      const changeSet = fits ? known : changeSetTo(game);
      ceiling = checkBudget(ceiling, changeSet);
      emit(changeSet, recordStep(store.getState().history, changeSet, about));
    },
    replace: (game, history) => emitUnchecked(changeSetTo(game), history),
    undo: () => travel(stepBack),
    redo: () => travel(stepForward),
    plan(levelId) {
      const { game } = store.getState();
      const plan = plans.get(levelId) ?? new FloorPlan(game, levelId);
      plan.update(game);
      plans.delete(levelId);
      plans.set(levelId, plan);
      if (plans.size > MAX_PLANS) plans.delete(plans.keys().next().value!);
      return plan;
    },
  };
}
