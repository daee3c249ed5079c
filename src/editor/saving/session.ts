// Joins the editor to storage: each finished edit is written, and other tabs' edits are taken in.
import type { Game } from '../../model/records.ts';
import { Autosave, type SaveStatus } from '../../storage/autosave.ts';
import { keepVersionSoon } from '../../storage/background.ts';
import type { Head } from '../../storage/records.ts';
import { commitGame, openGame } from '../changes.ts';
import { isGestureRunning } from '../gestures.ts';
import { notify } from '../notices.ts';
import { newGameId, useEditor, type EditorState } from '../store.ts';
import { nameAsCopy } from './conflict-copy.ts';
import {
  announceLibraryChange,
  connection,
  noteLibraryChange,
  otherTabs,
  useSaving,
} from './state.ts';

/** By the editor's `gameId`: the open game's, and those of games left before they were stored. */
const autosaves = new Map<string, Autosave>();

const WORST_FIRST: readonly SaveStatus[] = ['unavailable', 'full', 'saving'];

function current(): Autosave | undefined {
  return autosaves.get(useEditor.getState().gameId);
}

export function startAutosave(): void {
  useEditor.subscribe(onEditorChange);
  otherTabs.addEventListener('message', () => {
    noteLibraryChange();
    catchUp();
  });
  // A tab that was frozen in the background may have missed the news.
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('focus', catchUp);
  addEventListener('beforeunload', (event) => {
    if (unsavedGames().length > 0) event.preventDefault();
  });
}

function onEditorChange(state: EditorState, before: EditorState): void {
  const { gameId, committed, welcome } = state;
  const same = gameId === before.gameId && committed === before.committed;
  if (same && welcome === before.welcome) return;
  if (welcome) return publishStatus();
  (autosaves.get(gameId) ?? track(gameId, committed, null)).save(committed);
}

function track(gameId: string, game: Game, head: Head | null): Autosave {
  const listener = {
    onStatus() {
      publishStatus();
      // Keeping a version starts by letting old ones go, which may be the room that is needed.
      if (autosave.status === 'full') keepVersionSoon(autosave.id);
    },
    onSaved() {
      announceLibraryChange();
      keepVersionSoon(autosave.id);
      askForPersistence();
    },
    onConflict: () => noteConflict(gameId, autosave),
  };
  const autosave: Autosave = new Autosave(connection, listener, game, head);
  autosaves.set(gameId, autosave);
  return autosave;
}

/** Opens a game from the library, so that edits go on in its own journal. */
export function openHead(head: Head): void {
  // What this tab could not store yet is newer than what the library has.
  const unsaved = [...autosaves].find(([, autosave]) => autosave.id === head.key[0]);
  const gameId = unsaved?.[0] ?? newGameId();
  openGame((unsaved?.[1] ?? track(gameId, head.game, head)).game, { gameId });
}

function publishStatus(): void {
  for (const [gameId, autosave] of autosaves) {
    if (autosave !== current() && autosave.status === 'saved') autosaves.delete(gameId);
  }
  const statuses = new Set(Array.from(autosaves.values(), ({ status }) => status));
  const status = WORST_FIRST.find((each) => statuses.has(each)) ?? 'saved';
  useSaving.setState({ status, storedId: current()?.id ?? null });
}

export function unsavedGames(): Game[] {
  return [...autosaves.values()].filter(({ status }) => status !== 'saved').map(({ game }) => game);
}

/** After a game is removed for good: it is not written again, and others may now have room. */
export function noteRemoval(id: string): void {
  for (const [gameId, autosave] of autosaves) {
    if (autosave.id === id && autosave !== current()) {
      autosave.stop();
      autosaves.delete(gameId);
    } else autosave.retry();
  }
  publishStatus();
}

function catchUp(): void {
  const autosave = current();
  const adopt = (game: Game) =>
    autosave === current() && !isGestureRunning() && commitGame('Edit in another tab', game);
  // A tab that fails to follow finds out at its next write, which keeps both games.
  autosave?.catchUp(adopt).catch(() => null);
}

function noteConflict(gameId: string, autosave: Autosave): void {
  const { name } = autosave.game;
  nameAsCopy(gameId, autosave);
  notify(`Another tab changed “${name}” at the same time. Both are kept in Your games.`, {
    tone: 'error',
  });
}

let hasAsked = false;

function askForPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  // `storage` is missing on hosts without HTTPS.
  navigator.storage?.persist?.().then(
    (persistent) => useSaving.setState({ persistent }),
    () => null,
  );
}
