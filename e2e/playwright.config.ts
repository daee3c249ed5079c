import { defineConfig } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';

// Playwright forces colour on its workers, and a command that inherits both settings warns of it.
if (process.env.NO_COLOR) delete process.env.FORCE_COLOR;

const port = Number(process.env.GRIDWRIGHT_PORT ?? 4179);
const baseURL = `http://127.0.0.1:${port}/`;

/** Tests the production build in dist/, which `npm run test:e2e` makes first. */
export default defineConfig({
  testMatch: '*.spec.ts',
  grepInvert: process.env.GRIDWRIGHT_LONG ? undefined : /@long/,
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: launchOptions(),
    // Filling the offline cache in every test is slow. The offline tests turn it back on.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  webServer: {
    command: `npx vite preview --port ${port} --strictPort`,
    cwd: '..',
    url: baseURL,
  },
});
