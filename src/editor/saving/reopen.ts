import * as v from 'valibot';
import { keepVersionInBackground } from '../../storage/background.ts';
import { listGames, noteUse, removeExpired, type Entry } from '../../storage/library.ts';
import { loadGame } from '../../storage/read.ts';
import { showDialog } from '../dialogs.ts';
import { updateEditor, useEditor } from '../store.ts';
import { openHead } from './session.ts';
import { connection, useSaving } from './state.ts';

/** Where this tab was, so that a reload comes back to it whatever other tabs have opened. */
const placeSchema = v.object({
  /** Null for the first-visit cards. */
  id: v.nullable(v.string()),
  levelId: v.number(),
  workspace: v.picklist(['paint', 'dungeon', 'farm']),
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

function writePlace(id: string | null): void {
  const { levelId, workspace } = useEditor.getState();
  try {
    sessionStorage.setItem(PLACE_KEY, JSON.stringify({ id, levelId, workspace }));
  } catch {
    // Without it, a reload opens the game that was used last.
  }
}

function rememberPlace(): void {
  const { storedId } = useSaving.getState();
  if (storedId !== null) writePlace(storedId);
}

/** Opens a game of the library, or else the dialog that says why it cannot be read. */
export async function openStoredGame({ id, name }: Entry, stillWanted = () => true): Promise<void> {
  const database = await connection.open();
  const loaded = await loadGame(database, id);
  if (!stillWanted()) return;
  if (loaded.kind !== 'read') {
    useSaving.setState({ unreadable: { ...loaded, name } });
    return showDialog('recovery');
  }
  openHead(loaded.head);
  // Full storage must not keep a game from opening.
  noteUse(database, loaded.head).catch(() => null);
  void keepVersionInBackground(id);
}

/** Opens this tab's game, or else the one used last. On a first visit it does nothing. */
export async function reopenLastGame(): Promise<void> {
  const place = readPlace();
  addEventListener('pagehide', rememberPlace);
  // A tab that crashes gets no `pagehide`.
  useSaving.subscribe((state, before) => state.storedId !== before.storedId && rememberPlace());
  const database = await connection.open();
  const games = (await listGames(database)).filter(({ deletedAt }) => deletedAt === null);
  const own = games.find(({ id }) => id === place?.id);
  const entry = own ?? games[0];
  const isWaiting = () => useEditor.getState().welcome;
  if (entry && place?.id !== null) await openStoredGame(entry, isWaiting);
  if (place && own?.id === useSaving.getState().storedId) {
    updateEditor({ levelId: place.levelId, workspace: place.workspace });
  }
  void removeExpired(database, Date.now()).catch(() => null);
}

/** The way out when the last game is what makes the page crash. */
export function reloadWithoutGame(): void {
  removeEventListener('pagehide', rememberPlace);
  writePlace(null);
  location.reload();
}
