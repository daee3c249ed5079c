/**
 * Runs `keepVersion` off the page's thread, and resolves to whether it worked. A failure loses
 * nothing: the journal still holds every change, and the next run covers them.
 */
export function keepVersionInBackground(id: string): Promise<boolean> {
  const worker = new Worker(new URL('./versions-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<boolean>((resolve) => {
    worker.addEventListener('message', ({ data }) => resolve(data === true));
    worker.addEventListener('error', () => resolve(false));
    worker.postMessage({ id, now: Date.now() }, []);
  }).finally(() => worker.terminate());
}

const VERSION_EVERY_MS = 60_000;
const due = new Set<string>();

/** Keeps a version a minute from now, unless one is already due. */
export function keepVersionSoon(id: string): void {
  if (due.has(id)) return;
  due.add(id);
  setTimeout(() => {
    due.delete(id);
    void keepVersionInBackground(id);
  }, VERSION_EVERY_MS);
}
