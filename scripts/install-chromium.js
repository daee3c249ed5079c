// Gets a Chromium for the browser tests, unless there is one.
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { run, runTool } from './commands.js';

if (!findChromium()) {
  console.error('Installing Chromium for the browser tests…');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium']);
  } else {
    runTool('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium']);
  }
}
