import type { Editor } from '../editor.ts';
import { dismiss, notify } from '../notices.ts';
import { editorStore } from '../per-editor.ts';
import { unsavedGames } from './session.ts';

/** `install` is set once a newer Gridwright is ready. Nothing happens until it is called. */
export const updateState = editorStore<{ readonly install: (() => void) | null }>(() => ({
  install: null,
}));

const CHECK_EVERY_MS = 60 * 60_000;
const OFFER = 'A new version of Gridwright is ready.';

const reload = () => location.reload();

/** Another tab has installed a new version, which removes the parts that this one has yet to load. */
function noteReplaced(editor: Editor): void {
  updateState(editor).setState({ install: reload });
  for (const { id, text } of editor.notices.getState().notices)
    if (text === OFFER) dismiss(editor, id);
  notify(editor, 'Gridwright has been updated. Reload to use all of it in this tab.', {
    tone: 'error',
    action: { title: 'Reload', run: reload },
  });
  // A reload loses the undo history, so it waits until a missing part leaves no other way.
  addEventListener('vite:preloadError', () => unsavedGames(editor).length === 0 && reload());
}

/** Keeps the whole app for use offline, and watches for a newer one. */
export async function workOffline(editor: Editor): Promise<void> {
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
    if (!registration.waiting || !registration.active || updateState(editor).getState().install)
      return;
    updateState(editor).setState({ install });
    notify(editor, OFFER, { action: { title: 'Reload', run: install } });
  }
  const watch = () => registration.installing?.addEventListener('statechange', offerIfWaiting);

  let own = registration.active;
  serviceWorker.addEventListener('controllerchange', () => {
    own ??= serviceWorker.controller;
    if (isInstalling) reload();
    else if (serviceWorker.controller !== own) noteReplaced(editor);
  });
  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();
  setInterval(() => void registration.update().catch(() => null), CHECK_EVERY_MS);
}
