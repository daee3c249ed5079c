import { create } from 'zustand';
import { dismiss, notify, useNotices } from '../notices.ts';
import { unsavedGames } from './session.ts';

/** `install` is set once a newer Gridwright is ready. Nothing happens until it is called. */
export const useUpdate = create<{ readonly install: (() => void) | null }>(() => ({
  install: null,
}));

const CHECK_EVERY_MS = 60 * 60_000;
const OFFER = 'A new version of Gridwright is ready.';

const reload = () => location.reload();

/** Another tab has installed a new version, which removes the parts that this one has yet to load. */
function noteReplaced(): void {
  useUpdate.setState({ install: reload });
  for (const { id, text } of useNotices.getState().notices) if (text === OFFER) dismiss(id);
  notify('Gridwright has been updated. Reload to use all of it in this tab.', {
    tone: 'error',
    action: { title: 'Reload', run: reload },
  });
  // A reload loses the undo history, so it waits until a missing part leaves no other way.
  addEventListener('vite:preloadError', () => unsavedGames().length === 0 && reload());
}

/** Keeps the whole app for use offline, and watches for a newer one. */
export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');

  let isInstalling = false;

  function install(): void {
    if (!registration.waiting) return reload();
    isInstalling = true;
    registration.waiting.postMessage({ type: 'SKIP_WAITING' }, []);
  }
  function offerIfWaiting(): void {
    // The very first version also passes through `waiting`, with none active before it.
    if (!registration.waiting || !registration.active || useUpdate.getState().install) return;
    useUpdate.setState({ install });
    notify(OFFER, { action: { title: 'Reload', run: install } });
  }
  const watch = () => registration.installing?.addEventListener('statechange', offerIfWaiting);

  let own = registration.active;
  serviceWorker.addEventListener('controllerchange', () => {
    own ??= serviceWorker.controller;
    if (isInstalling) reload();
    else if (serviceWorker.controller !== own) noteReplaced();
  });
  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();
  setInterval(() => void registration.update().catch(() => null), CHECK_EVERY_MS);
}
