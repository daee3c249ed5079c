// What the user can do to the games in the library.
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { isQuotaError, type Database } from '../../storage/database.ts';
import { change } from '../changes.ts';
import { ask } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { closeGame } from '../open-game.ts';
import { noteRemoval } from './session.ts';
import { announceLibraryChange, connectionOf, savingState } from './state.ts';
import * as stored from '../../storage/library.ts';

class StorageFull extends Refusal {}

const isOpen = (editor: Editor, id: string) => savingState(editor).getState().storedId === id;

export async function changeLibrary<Result>(
  editor: Editor,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await connectionOf(editor).open());
  } catch (error) {
    if (!isQuotaError(error)) throw error;
    throw new StorageFull(
      'The browser’s storage is full. Delete some games for good to make room.',
    );
  } finally {
    announceLibraryChange(editor);
  }
}

/** The open game as it is now, which may be ahead of storage, or any other as it is stored. */
export async function gameById(editor: Editor, id: string): Promise<Game> {
  if (isOpen(editor, id)) return editor.document.getState().committed;
  return (await stored.loadReadable(await connectionOf(editor).open(), id)).game;
}

export async function renameGame(editor: Editor, id: string, name: string): Promise<void> {
  if (isOpen(editor, id)) change(editor, 'Rename game', (draft) => void (draft.name = name));
  else await changeLibrary(editor, (database) => stored.renameGame(database, id, name));
}

export async function duplicateGame(editor: Editor, id: string): Promise<void> {
  const game = await gameById(editor, id);
  await changeLibrary(editor, (database) =>
    stored.addGame(database, { ...game, name: `${game.name} (copy)` }),
  );
}

function setDeletedAt(editor: Editor, id: string, deletedAt: number | null): Promise<void> {
  return changeLibrary(editor, (database) =>
    stored.updateSummary(database, id, () => ({ deletedAt })),
  );
}

function closeIfOpen(editor: Editor, id: string): void {
  if (isOpen(editor, id)) closeGame(editor);
}

export async function deleteGame(editor: Editor, id: string): Promise<void> {
  try {
    await setDeletedAt(editor, id, Date.now());
    closeIfOpen(editor, id);
  } catch (error) {
    if (!(error instanceof StorageFull)) throw error;
    await deleteForGood(
      editor,
      id,
      'The browser’s storage is full, so this delete cannot be undone.',
    );
  }
}

export function undeleteGame(editor: Editor, id: string): Promise<void> {
  return setDeletedAt(editor, id, null);
}

export async function deleteForGood(editor: Editor, id: string, warning: string): Promise<void> {
  const question = {
    title: 'Delete this game for good?',
    message: warning,
    action: 'Delete for good',
  };
  if (!(await ask(editor, question))) return;
  await changeLibrary(editor, (database) => stored.removeForGood(database, id));
  closeIfOpen(editor, id);
  noteRemoval(editor, id);
}
