// Bundles a TypeScript program and runs it: `node scripts/run-typescript.js FILE [ARGUMENTS]`.
// Node 20 cannot run TypeScript, and a bundle runs at the speed of the shipped code.
import { basename, join } from 'node:path';
import { build } from 'vite';
import { ROOT, run } from './commands.js';

const [entry, ...args] = process.argv.slice(2);
const outDir = join(ROOT, 'node_modules/.cache/gridwright', basename(entry, '.ts'));

await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: entry, outDir, rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
});
run(process.execPath, ['--expose-gc', join(outDir, 'main.mjs'), ...args]);
