import { edit, type Author, type Draft } from '../model/draft.ts';
import type { Game } from '../model/records.ts';
import type { Step } from './document/history.ts';
import type { Editor } from './editor.ts';
import { report } from './notices.ts';

interface StepOptions {
  /** Steps in a row with the same key become one, as a slider's or a text field's do. */
  readonly merge?: string;
}

/** Makes a game the open one's next version, as one undo step. Returns whether it was taken. */
export function commitGame(
  editor: Editor,
  label: string,
  game: Game,
  { merge }: StepOptions = {},
): boolean {
  const { document, viewport, shell } = editor;
  if (game === document.getState().committed) {
    discardPreview(editor);
    return false;
  }
  try {
    document.commit(game, { label, levelId: viewport.getState().levelId, merge: merge ?? null });
  } catch (error) {
    discardPreview(editor);
    report(editor, error);
    return false;
  }
  if (shell.getState().welcome) shell.setState({ welcome: false });
  return true;
}

/**
 * Runs an edit as one undo step and returns what the edit returned. If it is refused, the user
 * is told why, nothing changes, and the result is undefined.
 */
export function change<Result>(
  editor: Editor,
  label: string,
  apply: (draft: Draft) => Result,
  options: StepOptions & { readonly author?: Author } = {},
): Result | undefined {
  const { committed } = editor.document.getState();
  try {
    let result: Result | undefined;
    const game = edit(committed, (draft) => (result = apply(draft)), options.author);
    return commitGame(editor, label, game, options) || game === committed ? result : undefined;
  } catch (error) {
    report(editor, error);
    return undefined;
  }
}

/** Shows an edit on top of what is showing, without making it a step yet. */
export function previewMore({ document }: Editor, apply: (draft: Draft) => void): void {
  document.preview(edit(document.getState().game, apply));
}

/** Shows an edit in place of any earlier preview. */
export function previewInstead({ document }: Editor, apply: (draft: Draft) => void): void {
  document.preview(edit(document.getState().committed, apply));
}

/** Makes all that was previewed one undo step. Returns whether there was anything. */
export function commitPreview(editor: Editor, label: string): boolean {
  return commitGame(editor, label, editor.document.getState().game);
}

export function discardPreview({ document }: Editor): void {
  document.preview(document.getState().committed);
}

function showStep({ viewport }: Editor, step: Step | null): void {
  if (step) viewport.update({ levelId: step.levelId });
}

export function undo(editor: Editor): void {
  showStep(editor, editor.document.undo());
}

export function redo(editor: Editor): void {
  showStep(editor, editor.document.redo());
}
