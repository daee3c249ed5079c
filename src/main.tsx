import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createDocument } from './editor/document/document.ts';
import { createEditor, type Editor } from './editor/editor.ts';
import { reopenLastGame } from './editor/saving/reopen.ts';
import { startAutosave } from './editor/saving/session.ts';
import { connectionOf } from './editor/saving/state.ts';
import { workOffline } from './editor/saving/updates.ts';
import { createGame } from './model/edits/levels.ts';
import { EditorContext } from './ui/editor-context.ts';
import { CrashGuard } from './ui/saving/CrashGuard.tsx';
import { App } from './ui/shell/App.tsx';
import { followLinks } from './workspaces/address.ts';
import { WORKSPACE_HOST } from './workspaces/workspaces.ts';
import './ui/styles/base.css';

const root = document.querySelector('#root')!;

function show(editor: Editor): void {
  followLinks(editor);
  createRoot(root).render(
    <StrictMode>
      <EditorContext value={editor}>
        <CrashGuard>
          <App />
        </CrashGuard>
      </EditorContext>
    </StrictMode>,
  );
  // Hosts without HTTPS and some private windows have no service workers. All else still works.
  if (import.meta.env.PROD) workOffline(editor).catch(() => null);
}

function startEditor(): void {
  const editor = createEditor(createDocument(createGame()), WORKSPACE_HOST);
  startAutosave(editor);
  // If storage is unavailable, the status says so as soon as there is something to save.
  const reopening = reopenLastGame(editor).catch(() => null);
  // A large game is waited for, but storage that does not open is not.
  void connectionOf(editor)
    .openInTime()
    .then(
      () => reopening,
      () => null,
    )
    .then(() => show(editor));
}

async function startPlayersWindow(lineId: string): Promise<void> {
  (await import('./workspaces/play/window/PlayersWindow.tsx')).showPlayersWindow(root, lineId);
}

const lineId = new URLSearchParams(location.search).get('players');
if (lineId) void startPlayersWindow(lineId);
else startEditor();
