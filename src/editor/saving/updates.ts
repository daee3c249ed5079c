import { create } from 'zustand';
import { notify } from '../notices.ts';

/** `install` is set once a newer Gridwright is ready. Nothing happens until it is called. */
export const useUpdate = create<{ readonly install: (() => void) | null }>(() => ({
  install: null,
}));

const CHECK_EVERY_MS = 60 * 60_000;

/** Keeps the whole app for use offline, and watches for a newer one. */
export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');

  function install(): void {
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' }, []);
  }
  function offerIfWaiting(): void {
    // The very first version also passes through `waiting`, with none active before it.
    if (!registration.waiting || !registration.active || useUpdate.getState().install) return;
    useUpdate.setState({ install });
    notify('A new version of Gridwright is ready.', { action: { title: 'Reload', run: install } });
  }
  const watch = () => registration.installing?.addEventListener('statechange', offerIfWaiting);

  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();
  setInterval(() => void registration.update().catch(() => null), CHECK_EVERY_MS);
}
