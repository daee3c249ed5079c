// Joins the editor to storage: each finished edit is written, and other tabs' edits are taken in.
import type { Game } from '../../model/records.ts';
import { Autosave, type SaveStatus } from '../../storage/autosave.ts';
import { keepVersionSoon } from '../../storage/background.ts';
import { isInLibrary } from '../../storage/library.ts';
import { randomId, type Head } from '../../storage/records.ts';
import { NO_HISTORY } from '../document/history.ts';
import type { Editor } from '../editor.ts';
import { notify } from '../notices.ts';
import { openGame } from '../open-game.ts';
import { perEditor, watch } from '../per-editor.ts';
import { isGestureRunning } from '../tools/gestures.ts';
import { nameAsCopy } from './conflict-copy.ts';
import {
  announceLibraryChange,
  connectionOf,
  noteLibraryChange,
  otherTabs,
  savingState,
} from './state.ts';

/** By the editor's `gameId`: the open game's, and those of games left before they were stored. */
const autosavesOf = perEditor(() => new Map<string, Autosave>());

const WORST_FIRST: readonly SaveStatus[] = ['unavailable', 'full', 'saving'];

function current(editor: Editor): Autosave | undefined {
  return autosavesOf(editor).get(editor.document.getState().gameId);
}

/** The open game's id in the library. */
export const libraryId = (editor: Editor) => current(editor)?.id;

export function startAutosave(editor: Editor): void {
  const { document: game, shell } = editor;
  const saved = () => [game.getState().gameId, game.getState().committed, shell.getState().welcome];
  watch(editor, saved, () => saveOpenGame(editor));
  otherTabs(editor).addEventListener('message', () => {
    noteLibraryChange(editor);
    catchUp(editor);
  });
  // A tab that was frozen in the background may have missed the news.
  document.addEventListener('visibilitychange', () => catchUp(editor));
  addEventListener('focus', () => catchUp(editor));
  addEventListener('beforeunload', (event) => {
    if (unsavedGames(editor).length > 0) event.preventDefault();
  });
}

function saveOpenGame(editor: Editor): void {
  const { gameId, committed, changeSet } = editor.document.getState();
  if (editor.shell.getState().welcome) return publishStatus(editor);
  (autosavesOf(editor).get(gameId) ?? track(editor, gameId, committed, null)).save(
    committed,
    changeSet,
  );
}

function track(editor: Editor, gameId: string, game: Game, head: Head | null): Autosave {
  const listener = {
    onStatus() {
      publishStatus(editor);
      // Keeping a version starts by letting old ones go, which may be the room that is needed.
      if (autosave.status === 'full') keepVersionSoon(autosave.id);
    },
    onSaved() {
      if (autosave === current(editor)) savingState(editor).setState({ deletedId: null });
      announceLibraryChange(editor);
      keepVersionSoon(autosave.id);
      askForPersistence(editor);
    },
    onConflict: () => noteConflict(editor, gameId, autosave),
  };
  const autosave: Autosave = new Autosave(connectionOf(editor), listener, game, head);
  autosavesOf(editor).set(gameId, autosave);
  return autosave;
}

/** Opens a game from the library, so that edits go on in its own journal. */
export function openHead(editor: Editor, head: Head): void {
  // What this tab could not store yet is newer than what the library has.
  const unsaved = [...autosavesOf(editor)].find(([, autosave]) => autosave.id === head.key[0]);
  const gameId = unsaved?.[0] ?? randomId();
  openGame(editor, (unsaved?.[1] ?? track(editor, gameId, head.game, head)).game, { gameId });
}

function publishStatus(editor: Editor): void {
  for (const [gameId, autosave] of autosavesOf(editor)) {
    if (autosave !== current(editor) && autosave.status === 'saved')
      autosavesOf(editor).delete(gameId);
  }
  const statuses = new Set(Array.from(autosavesOf(editor).values(), ({ status }) => status));
  const status = WORST_FIRST.find((each) => statuses.has(each)) ?? 'saved';
  savingState(editor).setState({ status, storedId: current(editor)?.id ?? null });
}

export function unsavedGames(editor: Editor): Game[] {
  return [...autosavesOf(editor).values()]
    .filter(({ status }) => status !== 'saved')
    .map(({ game }) => game);
}

/** After a game is removed for good: it is not written again, and others may now have room. */
export function noteRemoval(editor: Editor, id: string): void {
  for (const [gameId, autosave] of autosavesOf(editor)) {
    if (autosave.id === id && autosave !== current(editor)) {
      autosave.stop();
      autosavesOf(editor).delete(gameId);
    } else autosave.retry();
  }
  publishStatus(editor);
}

function catchUp(editor: Editor): void {
  const autosave = current(editor);
  function adopt(game: Game): boolean {
    if (autosave !== current(editor) || isGestureRunning(editor)) return false;
    // Steps fit only the game that they were made in, and the other tab's are not ours to undo.
    const hadSteps = editor.document.getState().history.past.length > 0;
    editor.document.replace(game, NO_HISTORY);
    if (hadSteps)
      notify(
        editor,
        'Another tab changed this game, so Undo starts afresh here. Earlier versions are in the File menu.',
      );
    return true;
  }
  noteIfDeleted(editor).catch(() => null);
  // A tab that fails to follow finds out at its next write, which keeps both games.
  autosave?.catchUp(adopt).catch(() => null);
}

async function noteIfDeleted(editor: Editor): Promise<void> {
  const autosave = current(editor);
  if (autosave?.status !== 'saved') return;
  const { id } = autosave;
  const isKept = await isInLibrary(await connectionOf(editor).open(), id);
  savingState(editor).setState({ deletedId: isKept ? null : id });
}

/** Stores the open game again after another tab has deleted it. */
export function keepDeletedGame(editor: Editor): void {
  const { committed, history } = editor.document.getState();
  editor.document.replace({ ...committed }, history);
}

function noteConflict(editor: Editor, gameId: string, autosave: Autosave): void {
  const { name } = autosave.game;
  nameAsCopy(editor, gameId, autosave);
  notify(editor, `Another tab changed “${name}” at the same time. Both are kept in Your games.`, {
    tone: 'error',
  });
}

function askForPersistence(editor: Editor): void {
  if (savingState(editor).getState().persistent !== null) return;
  savingState(editor).setState({ persistent: false });
  // `storage` is missing on hosts without HTTPS.
  navigator.storage?.persist?.().then(
    (persistent) => savingState(editor).setState({ persistent }),
    () => null,
  );
}
