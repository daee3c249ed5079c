import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followDungeonLinks } from '../editor/dungeon/address.ts';
import { reopenLastGame } from '../editor/saving/reopen.ts';
import { startAutosave } from '../editor/saving/session.ts';
import { connection } from '../editor/saving/state.ts';
import { workOffline } from '../editor/saving/updates.ts';
import { CrashGuard } from './saving/CrashGuard.tsx';
import { App } from './shell/App.tsx';
import './styles/base.css';

function show(): void {
  followDungeonLinks();
  createRoot(document.querySelector('#root')!).render(
    <StrictMode>
      <CrashGuard>
        <App />
      </CrashGuard>
    </StrictMode>,
  );
  // Hosts without HTTPS and some private windows have no service workers. All else still works.
  if (import.meta.env.PROD) workOffline().catch(() => null);
}

startAutosave();
// If storage is unavailable, the status says so as soon as there is something to save.
const reopening = reopenLastGame().catch(() => null);
// A large game is waited for, but storage that does not open is not.
void connection
  .openInTime()
  .then(
    () => reopening,
    () => null,
  )
  .then(show);
