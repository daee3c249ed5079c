import * as v from 'valibot';
import { keepVersionInBackground } from '../../storage/background.ts';
import { listGames, noteUse, removeExpired, type Entry } from '../../storage/library.ts';
import { loadGame } from '../../storage/read.ts';
import { isVersionDue } from '../../storage/versions.ts';
import { showDialog } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { enterWorkspace } from '../shell.ts';
import { openHead } from './session.ts';
import { connectionOf, savingState } from './state.ts';

/** Where this tab was, so that a reload comes back to it whatever other tabs have opened. */
const placeSchema = v.object({
  /** Null for the first-visit cards. */
  id: v.nullable(v.string()),
  levelId: v.number(),
  workspace: v.string(),
});
type Place = v.InferOutput<typeof placeSchema>;

const PLACE_KEY = 'gridwright-place';

function readPlace(): Place | null {
  try {
    return v.parse(placeSchema, JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? ''));
  } catch {
    return null;
  }
}

function writePlace(editor: Editor, id: string | null): void {
  const { levelId } = editor.viewport.getState();
  const { workspace } = editor.shell.getState();
  try {
    sessionStorage.setItem(PLACE_KEY, JSON.stringify({ id, levelId, workspace }));
  } catch {
    // Without it, a reload opens the game that was used last.
  }
}

function rememberPlace(editor: Editor): void {
  const { storedId } = savingState(editor).getState();
  if (storedId !== null) writePlace(editor, storedId);
}

/** Opens a game of the library, or else the dialog that says why it cannot be read. */
export async function openStoredGame(
  editor: Editor,
  { id, name }: Entry,
  stillWanted = () => true,
): Promise<void> {
  const database = await connectionOf(editor).open();
  const loaded = await loadGame(database, id);
  if (!stillWanted()) return;
  if (loaded.kind !== 'read') {
    savingState(editor).setState({ unreadable: { ...loaded, name } });
    return showDialog(editor, 'recovery');
  }
  openHead(editor, loaded.head);
  // Full storage must not keep a game from opening.
  noteUse(database, loaded.head).catch(() => null);
  isVersionDue(database, id, Date.now())
    .then((isDue) => isDue && keepVersionInBackground(id))
    .catch(() => null);
}

/** Opens this tab's game, or else the one used last. On a first visit it does nothing. */
export async function reopenLastGame(editor: Editor): Promise<void> {
  const place = readPlace();
  addEventListener('pagehide', () => rememberPlace(editor));
  // A tab that crashes gets no `pagehide`.
  savingState(editor).subscribe(
    (state, before) => state.storedId !== before.storedId && rememberPlace(editor),
  );
  const database = await connectionOf(editor).open();
  const games = (await listGames(database)).filter(({ deletedAt }) => deletedAt === null);
  const own = games.find(({ id }) => id === place?.id);
  const entry = own ?? games[0];
  const isWaiting = () => editor.shell.getState().welcome;
  if (entry && place?.id !== null) await openStoredGame(editor, entry, isWaiting);
  if (place && own?.id === savingState(editor).getState().storedId) {
    editor.viewport.update({ levelId: place.levelId });
    enterWorkspace(editor, { workspace: place.workspace });
  }
  void removeExpired(database, Date.now()).catch(() => null);
}

/** The way out when the last game is what makes the page crash. */
export function reloadWithoutGame(editor: Editor): void {
  savingState(editor).setState({ storedId: null });
  writePlace(editor, null);
  location.reload();
}
