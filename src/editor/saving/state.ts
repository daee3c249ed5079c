import type { SaveStatus } from '../../storage/autosave.ts';
import { Connection } from '../../storage/database.ts';
import type { Unreadable } from '../../storage/read.ts';
import type { Editor } from '../editor.ts';
import { editorStore, perEditor } from '../per-editor.ts';

interface SavingState {
  /** The worst among the open game and any that were left before they were stored. */
  readonly status: SaveStatus;
  /** The open game's id in the library. */
  readonly storedId: string | null;
  /** The open game's id, if another tab has deleted it. */
  readonly deletedId: string | null;
  /** Goes up whenever any tab changes the library. */
  readonly libraryChanges: number;
  /** The game that the recovery dialog is about. */
  readonly unreadable: (Unreadable & { readonly name: string }) | null;
  /** Whether the browser has promised not to clear the games to make room. Null until asked. */
  readonly persistent: boolean | null;
}

export const savingState = editorStore<SavingState>(() => ({
  status: 'saved',
  storedId: null,
  deletedId: null,
  libraryChanges: 0,
  unreadable: null,
  persistent: null,
}));

export const connectionOf = perEditor(() => new Connection());

/** Carries only the news that something changed. Safety never depends on its arriving. */
export const otherTabs = perEditor(() => new BroadcastChannel('gridwright'));

export function noteLibraryChange(editor: Editor): void {
  savingState(editor).setState(({ libraryChanges }) => ({ libraryChanges: libraryChanges + 1 }));
}

export function announceLibraryChange(editor: Editor): void {
  noteLibraryChange(editor);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- not a window
  otherTabs(editor).postMessage('changed');
}
