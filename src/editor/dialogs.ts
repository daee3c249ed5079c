import { create } from 'zustand';

/** The interface keeps a table from these to its components. */
export type DialogId =
  | 'commands'
  | 'shortcuts'
  | 'new-game'
  | 'resize-level'
  | 'pattern'
  | 'slice'
  | 'export'
  | 'opening'
  | 'library'
  | 'versions'
  | 'recovery';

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

export const useDialogs = create<DialogState>(() => ({ open: null, query: '', question: null }));

export function showDialog(open: DialogId): void {
  useDialogs.setState({ open, query: '' });
}

export function closeDialog(): void {
  useDialogs.setState({ open: null });
}

/** Asks before something that the user may not expect. Resolves to whether they agreed. */
export function ask(question: Question): Promise<boolean> {
  useDialogs.getState().question?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => {
      useDialogs.setState({ question: null });
      resolve(agreed);
    };
    useDialogs.setState({ question: { ...question, answer } });
  });
}
