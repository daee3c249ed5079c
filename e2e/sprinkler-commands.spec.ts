import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const run = (program: string, ...args: string[]) =>
  spawnSync(process.execPath, [`dist/${program}.js`, ...args], { encoding: 'utf8' });
const sprinklers = (line: string, ...more: string[]) =>
  run('gridwright', 'sprinklers', ...line.split(' '), ...more);
const published = (name: string) =>
  readFileSync(`src/farm/open-ground/fixtures/${name}.txt`, 'utf8');

test('both commands print the published reports', () => {
  expect(run('sprinkler-layout', '--sprinklers', '25').stdout).toBe(published('spiral-25'));
  expect(sprinklers('--sprinklers 8 --strategy line').stdout).toBe(published('line-8'));
});

test('a compact layout comes as JSON and as a map', () => {
  const out = test.info().outputPath('layout.gridwright');
  const figures = JSON.parse(
    sprinklers('--sprinklers 25 --strategy compact --json --out', out).stdout,
  );
  expect(figures).toMatchObject({ watered: 100, perimeter: 60, fences: 55, gates: 1 });
  const [level] = JSON.parse(run('gridwright', 'info', out).stdout).levels;
  expect(level.items).toMatchObject({ 'basic-sprinkler': 25, gate: 1 });
});

test('a field is solved in its own rows and columns, and proved by the solver', () => {
  const field = test.info().outputPath('field.txt');
  writeFileSync(field, '######\n##...#\n##...#\n##...#\n');
  expect(
    JSON.parse(sprinklers('--sprinklers 2 --kind quality --json --field', field).stdout),
  ).toEqual({
    sprinklers: [{ row: 2, col: 3 }],
    watered: 8,
    dry: 0,
    bound: 8,
    proved: true,
    unused: 1,
  });
  const { greenhouse } = JSON.parse(readFileSync('src/farm/maps/grounds.json', 'utf8'));
  writeFileSync(field, greenhouse.join('\n'));
  expect(sprinklers('--sprinklers 25 --prove --field', field).stdout).toContain(
    '89 watered; best possible',
  );
});

test('a wrong count or a field with no soil is refused in a sentence', () => {
  for (const count of ['0', '-4', '2.5', '100001']) {
    const { status, stderr } = sprinklers(`--sprinklers ${count}`);
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('whole number from 1 to 100,000'),
    ]);
  }
  const field = test.info().outputPath('pond.txt');
  writeFileSync(field, '#~~#\n#~,#\n');
  expect(sprinklers('--sprinklers 1 --field', field).stderr).toContain('no soil');
});
