// `npm run bench [-- TOPIC…]` runs the files in e2e/bench, or those named.
import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Bench, Target } from './support/bench.ts';
import { Stage } from './support/stage.ts';

const files = import.meta.glob<(bench: Bench) => unknown>('./bench/*.ts', { import: 'default' });
const topics = new Map(Object.entries(files).map(([file, load]) => [basename(file, '.ts'), load]));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...topics.keys()];
const unknown = chosen.find((topic) => !topics.has(topic));
if (unknown) {
  console.error(`There is no bench "${unknown}". Choose from: ${[...topics.keys()].join(', ')}.`);
  process.exit(1);
}

const missed: string[] = [];
const stage = new Stage();

function printRatio(name: string, value: number, target: Target, detail = '') {
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const goal = 'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  const figure = `${Number(value.toPrecision(3))} ×`.padStart(9);
  const verdict = met ? 'met   ' : 'MISSED';
  console.log(`  ${name.padEnd(64)} ${figure}  ${goal.padEnd(7)} ${verdict}  ${detail}`.trimEnd());
  if (!met) missed.push(name);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const topic of chosen) {
  console.log(`\n${topic}`);
  const run = await topics.get(topic)!();
  try {
    await run({
      ratio: printRatio,
      note: (name, figure) => console.log(`  ${name.padEnd(64)} ${figure}`),
      openEditor: (options) => stage.openEditor(options),
    });
  } finally {
    await stage.close();
  }
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}.` : '\nEvery target is met.');
process.exitCode = missed.length > 0 ? 1 : 0;
