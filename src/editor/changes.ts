import { edit, type Author, type Draft } from '../model/draft.ts';
import type { Game } from '../model/records.ts';
import { carryBudget, checkBudget } from './budget.ts';
import { recordStep, stepBack, stepForward, type Travelled } from './history.ts';
import { report } from './notices.ts';
import { freshState, newGameId, updateEditor, useEditor, type WorkspaceId } from './store.ts';

interface StepOptions {
  /** Steps in a row with the same key become one, as a slider's or a text field's do. */
  readonly merge?: string;
}

/** Makes a game the open one's next version, as one undo step. Returns whether it was taken. */
export function commitGame(label: string, game: Game, { merge }: StepOptions = {}): boolean {
  const { committed, history, levelId } = useEditor.getState();
  if (game === committed) {
    discardPreview();
    return false;
  }
  try {
    checkBudget(committed, game);
  } catch (error) {
    discardPreview();
    report(error);
    return false;
  }
  updateEditor({
    game,
    committed: game,
    history: recordStep(history, committed, game, { label, levelId, merge: merge ?? null }),
    welcome: false,
  });
  return true;
}

/**
 * Runs an edit as one undo step and returns what the edit returned. If it is refused, the user
 * is told why, nothing changes, and the result is undefined.
 */
export function change<Result>(
  label: string,
  apply: (draft: Draft) => Result,
  options: StepOptions & { readonly author?: Author } = {},
): Result | undefined {
  const { committed } = useEditor.getState();
  try {
    let result: Result | undefined;
    const game = edit(committed, (draft) => (result = apply(draft)), options.author);
    return commitGame(label, game, options) || game === committed ? result : undefined;
  } catch (error) {
    report(error);
    return undefined;
  }
}

/** Shows an edit on top of what is showing, without making it a step yet. */
export function previewMore(apply: (draft: Draft) => void): void {
  const { game } = useEditor.getState();
  const next = edit(game, apply);
  if (next !== game) updateEditor({ game: next });
}

/** Shows an edit in place of any earlier preview. */
export function previewInstead(apply: (draft: Draft) => void): void {
  updateEditor({ game: edit(useEditor.getState().committed, apply) });
}

/** Makes all that was previewed one undo step. Returns whether there was anything. */
export function commitPreview(label: string): boolean {
  return commitGame(label, useEditor.getState().game);
}

export function discardPreview(): void {
  const { game, committed } = useEditor.getState();
  if (game !== committed) updateEditor({ game: committed });
}

function travel(to: Travelled | null): void {
  if (!to) return;
  const { game, history, step } = to;
  carryBudget(useEditor.getState().committed, game);
  updateEditor({ game, committed: game, history, levelId: step.levelId });
}

export function undo(): void {
  const { history, committed } = useEditor.getState();
  travel(stepBack(history, committed));
}

export function redo(): void {
  const { history, committed } = useEditor.getState();
  travel(stepForward(history, committed));
}

/** The toolbar that suits what a game holds. */
function workspaceFor(game: Game): WorkspaceId {
  const level = game.levels.records[game.levelOrder[0]!];
  if (level?.farm) return 'farm';
  return level?.generator ? 'dungeon' : 'paint';
}

/** Leaves the open game for another, with a history of its own. */
export function openGame(
  game: Game,
  {
    gameId = newGameId(),
    workspace = workspaceFor(game),
  }: { gameId?: string; workspace?: WorkspaceId } = {},
): void {
  useEditor.setState({ ...freshState(game, gameId), workspace, welcome: false });
}
