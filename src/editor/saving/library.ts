// What the user can do to the games in the library.
import { createGame } from '../../model/edits/levels.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { isQuotaError, type Database } from '../../storage/database.ts';
import * as stored from '../../storage/library.ts';
import { change } from '../changes.ts';
import { ask } from '../dialogs.ts';
import { freshState, newGameId, useEditor } from '../store.ts';
import { noteRemoval } from './session.ts';
import { announceLibraryChange, connection, useSaving } from './state.ts';

class StorageFull extends Refusal {}

const isOpen = (id: string) => useSaving.getState().storedId === id;

export async function changeLibrary<Result>(
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await connection.open());
  } catch (error) {
    if (!isQuotaError(error)) throw error;
    throw new StorageFull(
      'The browser’s storage is full. Delete some games for good to make room.',
    );
  } finally {
    announceLibraryChange();
  }
}

/** The open game as it is now, which may be ahead of storage, or any other as it is stored. */
export async function gameById(id: string): Promise<Game> {
  if (isOpen(id)) return useEditor.getState().committed;
  return (await stored.loadReadable(await connection.open(), id)).game;
}

export async function renameGame(id: string, name: string): Promise<void> {
  if (isOpen(id)) change('Rename game', (draft) => void (draft.name = name));
  else await changeLibrary((database) => stored.renameGame(database, id, name));
}

export async function duplicateGame(id: string): Promise<void> {
  const game = await gameById(id);
  await changeLibrary((database) =>
    stored.addGame(database, { ...game, name: `${game.name} (copy)` }),
  );
}

function setDeletedAt(id: string, deletedAt: number | null): Promise<void> {
  return changeLibrary((database) => stored.updateSummary(database, id, () => ({ deletedAt })));
}

function closeIfOpen(id: string): void {
  if (isOpen(id)) useEditor.setState({ ...freshState(createGame(), newGameId()), welcome: true });
}

export async function deleteGame(id: string): Promise<void> {
  try {
    await setDeletedAt(id, Date.now());
    closeIfOpen(id);
  } catch (error) {
    if (!(error instanceof StorageFull)) throw error;
    const agreed = await ask({
      title: 'Delete this game for good?',
      message: 'The browser’s storage is full, so this delete cannot be undone.',
      action: 'Delete for good',
    });
    if (agreed) await deleteForGood(id);
  }
}

export function undeleteGame(id: string): Promise<void> {
  return setDeletedAt(id, null);
}

export async function deleteForGood(id: string): Promise<void> {
  await changeLibrary((database) => stored.removeForGood(database, id));
  closeIfOpen(id);
  noteRemoval(id);
}
