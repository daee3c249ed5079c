import { createStore, type StoreApi } from 'zustand';
import type { Editor } from './editor.ts';

/** The interface keeps a table from these to its components. */
export type DialogId =
  | 'commands'
  | 'shortcuts'
  | 'new-game'
  | 'resize-level'
  | 'pattern'
  | 'slice'
  | 'tileset'
  | 'skin'
  | 'export'
  | 'link'
  | 'opening'
  | 'library'
  | 'versions'
  | 'recovery'
  | 'farm-maps'
  | 'farm-sheet';

export interface Question {
  readonly title: string;
  readonly message: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
}

interface DialogState {
  readonly open: DialogId | null;
  /** What the search for commands holds. Typing begins before that dialog has loaded. */
  readonly query: string;
  readonly question: (Question & { answer(agreed: boolean): void }) | null;
}

export type DialogStore = StoreApi<DialogState>;

export function createDialogs(): DialogStore {
  return createStore<DialogState>(() => ({ open: null, query: '', question: null }));
}

export function showDialog(editor: Editor, open: DialogId): void {
  editor.dialogs.setState({ open, query: '' });
}

export function closeDialog(editor: Editor): void {
  editor.dialogs.setState({ open: null });
}

/** Asks before something that the user may not expect. Resolves to whether they agreed. */
export function ask(editor: Editor, question: Question): Promise<boolean> {
  editor.dialogs.getState().question?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => {
      editor.dialogs.setState({ question: null });
      resolve(agreed);
    };
    editor.dialogs.setState({ question: { ...question, answer } });
  });
}
