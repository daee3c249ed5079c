import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the checkout, and ends this process if it fails. */
export function run(program, args, stdio = 'inherit') {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function readManifest(folder) {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}

/** Runs a command of an installed package through Node, which works on every system. */
export function runTool(packageName, command, args) {
  const folder = join(ROOT, 'node_modules', packageName);
  run(process.execPath, [join(folder, readManifest(folder).bin[command]), ...args]);
}
