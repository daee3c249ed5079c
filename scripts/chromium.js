import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named in GRIDWRIGHT_CHROMIUM, else one on PATH, else Playwright's own, if any. */
export function findChromium() {
  const named = process.env.GRIDWRIGHT_CHROMIUM;
  if (named && !existsSync(named)) {
    throw new Error(`GRIDWRIGHT_CHROMIUM names ${named}, which does not exist.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return named || [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

/** For Playwright's `launch`. The flags keep the browser itself off the network. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}
