// Installs the last commit outside the checkout, from a tarball and from a git URL, and uses it.
// `tarball` or `git` as an argument tries that way alone.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './commands.js';

function output(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
}

function install(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  output(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
}

function checkCommands(folder) {
  const command = (line) => {
    const [name, ...args] = line.split(' ');
    return output(folder, join(folder, 'node_modules/.bin', name), ...args);
  };
  command('gridwright dungeon --rows 30 --cols 40 --seed 1 --out keep.gridwright');
  const [level] = JSON.parse(command('gridwright info keep.gridwright')).levels;
  assert.deepEqual([level.rows, level.cols, level.rooms > 1], [30, 40, true]);

  command('gridwright convert keep.gridwright keep.png');
  command('gridwright convert keep.gridwright keep.pdf');
  assert.equal(readFileSync(join(folder, 'keep.png')).toString('latin1', 1, 4), 'PNG');
  assert.equal(readFileSync(join(folder, 'keep.pdf')).toString('latin1', 0, 4), '%PDF');

  writeFileSync(join(folder, 'field.txt'), '......\n'.repeat(6));
  const plan = command(
    'gridwright sprinklers --sprinklers 4 --kind quality --field field.txt --prove --json',
  );
  assert.equal(JSON.parse(plan).watered, 32);
  assert.match(command('sprinkler-layout --sprinklers 25'), /\b100\b/);
}

async function checkEditor(folder) {
  const server = spawn(join(folder, 'node_modules/.bin/gridwright'), ['--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const [address] = /http:\S+/.exec(String(line));
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], address));
    assert.match(script.headers.get('content-type'), /javascript/);
    assert.match(script.headers.get('content-security-policy'), /default-src 'self'/);
  } finally {
    server.kill();
  }
}

const PROGRAM = `
import { createDungeon, readGame, renderGame, type Game } from 'gridwright';
const game: Game = createDungeon({ rows: 20, cols: 20, seed: 'installed' });
const files = await renderGame(game, 'gridwright');
console.log((await readGame(files)).game.levels.records[0]?.width);
// @ts-expect-error The types are real, and not \`any\`.
void game.levels.missing;
`;

function checkLibrary(folder) {
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  const compiler = join(ROOT, 'node_modules/.bin/tsc');
  execFileSync(compiler, ['--strict', '--module', 'nodenext', 'program.ts'], {
    cwd: folder,
    stdio: 'inherit',
  });
  assert.equal(output(folder, process.execPath, 'program.js').trim(), '20');
}

const scratch = mkdtempSync(join(tmpdir(), 'gridwright-package-'));
try {
  const clone = join(scratch, 'clone');
  output(scratch, 'git', 'clone', '--quiet', ROOT, clone);
  const sources = {
    tarball: () => join(clone, output(clone, 'npm', 'pack', '--silent').trim()),
    git: () => `git+${pathToFileURL(clone).href}`,
  };
  for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(sources)) {
    const folder = join(scratch, name);
    install(folder, sources[name]());
    checkCommands(folder);
    await checkEditor(folder);
    checkLibrary(folder);
    console.log(`Installed from ${name}: both commands, the editor and the library work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
