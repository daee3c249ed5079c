import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followDungeonLinks } from '../editor/dungeon/address.ts';
import { reopenLastGame } from '../editor/saving/reopen.ts';
import { startAutosave } from '../editor/saving/session.ts';
import { workOffline } from '../editor/saving/updates.ts';
import { CrashGuard } from './saving/CrashGuard.tsx';
import { App } from './shell/App.tsx';
import './styles/base.css';

/** Storage that hangs must not leave the page blank. */
const LONGEST_WAIT_MS = 3000;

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
void Promise.race([
  // If storage is unavailable, the status says so as soon as there is something to save.
  reopenLastGame().catch(() => null),
  new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
]).then(show);
