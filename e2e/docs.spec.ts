// Runs the `gridwright` and `sprinkler-layout` lines and the programs in the README and docs/.
// A page's examples run in order in one folder. A `text` block after "prints:" is their output.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md') && existsSync(join(ROOT, name)));

const BLOCK = /^```(\w*)\n([^]*?)^```\n(?:\n[^\n`]*prints:\n\n```\w*\n([^]*?)^```)?/gm;
const OUR_COMMAND = /^(npx )?(gridwright|sprinkler-layout) /;
/** The editor's server never ends. The check of the installed package starts it. */
const SERVES = /^(npx )?gridwright (serve|--port|#| )/;

interface Example {
  readonly kind: 'shell' | 'program';
  readonly code: string;
  readonly prints: string | undefined;
}

function examplesOf(markdown: string): Example[] {
  return [...markdown.matchAll(BLOCK)].flatMap(([, language, code, prints]): Example[] => {
    if (code.includes("from 'gridwright'")) return [{ kind: 'program', code, prints }];
    const lines = code.split('\n').filter((line) => !SERVES.test(line) && !line.startsWith('npm '));
    if (language !== 'sh' || !lines.some((line) => OUR_COMMAND.test(line))) return [];
    return [{ kind: 'shell', code: lines.join('\n').replaceAll(/^npx /gm, ''), prints }];
  });
}

/** A folder in which the built package is installed, with the files that examples start from. */
function prepare(folder: string): void {
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/gridwright'));
  for (const name of ['gridwright', 'sprinkler-layout']) {
    symlinkSync(join(ROOT, `dist/${name}.js`), join(folder, 'node_modules/.bin', name));
  }
  const maps = ['keep.gridwright', 'town.tmx'].map(
    (name) => `gridwright dungeon --rows 12 --cols 16 --seed 1 --out ${name}`,
  );
  runExample(folder, { kind: 'shell', code: maps.join('\n'), prints: undefined });
  writeFileSync(join(folder, 'farm.txt'), `${'.'.repeat(14)}\n`.repeat(10));
}

function runExample(folder: string, { kind, code }: Example): string {
  const PATH = join(folder, 'node_modules/.bin') + delimiter + process.env.PATH;
  const options = {
    cwd: folder,
    env: { ...process.env, PATH, FORCE_COLOR: '0' },
    encoding: 'utf8',
  } as const;
  if (kind === 'shell') return execFileSync('sh', ['-ec', code], options);
  writeFileSync(join(folder, 'example.mts'), code);
  const compile = ['--ignoreConfig', '--noCheck', '--module', 'nodenext', 'example.mts'];
  execFileSync(join(ROOT, 'node_modules/.bin/tsc'), compile, options);
  return execFileSync(process.execPath, ['example.mjs'], options);
}

for (const page of PAGES) {
  const markdown = readFileSync(join(ROOT, page), 'utf8');
  const examples = examplesOf(markdown);

  test(`${page}: its links lead to files`, () => {
    const links = [...markdown.matchAll(/(?:\]\(|src=")(?!\w+:|#)([^)#"]+)/g)].map(
      ([, link]) => link,
    );
    expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
  });

  if (examples.length === 0) continue;
  test(`${page}: its examples run`, { tag: '@long' }, () => {
    const folder = test.info().outputPath();
    prepare(folder);
    for (const example of examples) {
      const printed = runExample(folder, example);
      if (example.prints !== undefined) expect(printed.trim()).toBe(example.prints.trim());
    }
  });
}
