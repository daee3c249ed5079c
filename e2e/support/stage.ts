import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { preview, type PreviewServer } from 'vite';
import { launchOptions } from '../../scripts/chromium.js';
import { removeSystemPickers } from './pickers.ts';

/** The built editor in Chromium, for scripts. Nothing starts until the first page is asked for. */
export class Stage {
  #server: PreviewServer | undefined;
  #browser: Browser | undefined;

  /** A first visit, in a browser profile of its own. */
  async openEditor(options: BrowserContextOptions = {}): Promise<Page> {
    const port = Number(process.env.GRIDWRIGHT_PORT ?? 4179);
    this.#server ??= await preview({ logLevel: 'warn', preview: { port } });
    this.#browser ??= await chromium.launch(launchOptions());
    const page = await this.#browser.newPage({
      baseURL: this.#server.resolvedUrls!.local[0],
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
      ...options,
    });
    await removeSystemPickers(page.context());
    await page.goto('./');
    return page;
  }

  async close(): Promise<void> {
    await this.#browser?.close();
    await this.#server?.close();
    this.#browser = this.#server = undefined;
  }
}
