import type { BrowserContext, Page } from '@playwright/test';

/** Playwright cannot answer the system's pickers. Without them the page uses a file input. */
export async function removeSystemPickers(context: BrowserContext) {
  await context.addInitScript(() => Reflect.deleteProperty(window, 'showOpenFilePicker'));
}

/**
 * From the next load on, the pickers choose a file or a folder on the browser's private disk, which
 * stands in for the user's behind the same calls. With no name, the user cancels.
 */
export async function answerSystemPickers(page: Page, chosen: string | null) {
  await page.addInitScript((name) => {
    const pick = async (kind: 'getFileHandle' | 'getDirectoryHandle') => {
      if (name === null) throw new DOMException('The user aborted a request.', 'AbortError');
      return (await navigator.storage.getDirectory())[kind](name, { create: true });
    };
    Object.assign(globalThis, {
      showOpenFilePicker: async () => [await pick('getFileHandle')],
      showSaveFilePicker: () => pick('getFileHandle'),
      showDirectoryPicker: () => pick('getDirectoryHandle'),
    });
  }, chosen);
}

/** From the next load on, the picker fails as it does where a policy forbids it. */
export async function refuseSystemPickers(page: Page) {
  await page.addInitScript(() => {
    const refusal = new DOMException('The request is not allowed.', 'NotAllowedError');
    Object.assign(globalThis, { showOpenFilePicker: () => Promise.reject(refusal) });
  });
}
