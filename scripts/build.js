// Builds the editor into dist/editor, and the commands and the library into dist/.
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { readManifest, ROOT, runTool } from './commands.js';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
await build({ root: ROOT, logLevel: 'warn' });
await build({ root: ROOT, logLevel: 'warn', mode: 'node' });
runTool('typescript', 'tsc', ['--project', 'scripts/tsconfig.library.json']);
for (const file of Object.values(readManifest(ROOT).bin)) {
  chmodSync(join(ROOT, file), 0o755);
}
