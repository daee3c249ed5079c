#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../model/refusal.ts';
import { runCommand, runProgram, twoColumns } from './command.ts';
import { COMMANDS } from './commands.ts';

async function overview(): Promise<string> {
  const rows = await Promise.all(
    Object.entries(COMMANDS).map(async ([name, load]) => [name, (await load()).summary] as const),
  );
  return [
    'Usage: gridwright [COMMAND] [OPTIONS]',
    twoColumns(rows),
    'With no command, the editor is served. "gridwright COMMAND --help" lists a command\'s options.',
  ].join('\n\n');
}

await runProgram(async (args) => {
  const [first = ''] = args;
  if (['--help', '-h', 'help'].includes(first)) return console.log(await overview());
  if (first === '--version') return console.log(manifest.version);
  const [name = '', ...rest] = first === '' || first.startsWith('-') ? ['serve', ...args] : args;
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) throw new Refusal(`There is no command "${name}"; see "gridwright --help".`);
  await runCommand(`gridwright ${name}`, await load(), rest);
});
