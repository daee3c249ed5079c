// Installs the dependencies if any is missing or has the wrong version. Needs only Node and npm.
import { join } from 'node:path';
import { readManifest, ROOT, run } from './commands.js';

const { dependencies, devDependencies } = readManifest(ROOT);
const complete = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => readManifest(join(ROOT, 'node_modules', name))?.version === version,
);

if (!complete) {
  console.error('Installing dependencies…');
  // An outer `npm pack --dry-run` or `npm install --global` hands its flags down, so undo them.
  const inherited = ['--include=dev', '--dry-run=false', '--global=false', '--json=false'];
  const quiet = ['--ignore-scripts', '--no-save', '--no-audit', '--no-fund'];
  const args = [process.env.npm_execpath, 'install', '--prefix', ROOT, ...inherited, ...quiet];
  // Standard output stays clear for `npm pack`, which prints the tarball's name there.
  run(process.execPath, args, ['ignore', process.stderr, process.stderr]);
}
