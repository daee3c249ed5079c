import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const run = (...args: string[]) =>
  spawnSync(process.execPath, ['dist/gridwright.js', ...args], { encoding: 'utf8' });

function dungeon(flags: string, name: string) {
  const out = test.info().outputPath(name);
  return { out, ...run('dungeon', ...flags.split(' '), '--out', out) };
}

test('the dungeon command writes the levels that were asked for', () => {
  const { out, stdout } = dungeon(
    '--rows 20 --cols 30 --seed 5 --grid hex --style caves --levels 2',
    'caves.gridwright',
  );
  expect(stdout).toMatch(/^The .+: \d+ rooms on 2 levels, from seed 5\.\n$/);
  const level = { grid: 'hex', rows: 20, cols: 30 };
  expect(JSON.parse(run('info', out).stdout).levels).toMatchObject([level, level]);
});

test('the same seed writes the same text grid, and another seed another', () => {
  const [first, again, other] = [1, 1, 2].map((seed, at) =>
    readFileSync(dungeon(`--rows 12 --cols 16 --seed ${seed}`, `${at}.txt`).out, 'utf8'),
  );
  expect(first).toMatch(/^#{16}\n(#[#.]{14}#\n){10}#{16}\n$/);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('a one-shot is written on one sheet', () => {
  const { out } = dungeon('--preset one-shot --seed 5 --layout page --paper letter', 'night.pdf');
  expect(readFileSync(out, 'latin1')).toContain('/Count 1\n');
});

test('an impossible dungeon is one sentence, a failing exit and no file', () => {
  const { out, status, stderr } = dungeon(
    '--rows 2048 --cols 2048 --seed 1 --levels 2',
    'huge.gridwright',
  );
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toBe(
    'A dungeon has at most 4,194,304 cells, so at this size the most levels is 1.\n',
  );
});
