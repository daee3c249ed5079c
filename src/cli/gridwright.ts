#!/usr/bin/env node
import { Command as Parser } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../model/refusal.ts';
import { parserOf, runCommand, runProgram } from './command.ts';
import { COMMANDS } from './commands.ts';

async function overview(): Promise<string> {
  const program = new Parser('gridwright')
    .usage('[COMMAND] [OPTIONS]')
    .description(
      'With no command, the editor is served. "gridwright COMMAND --help" lists a command\'s options.',
    )
    .option('--version', 'Print the version')
    .helpOption('-h, --help', 'Show this help')
    .helpCommand(false);
  for (const [name, load] of Object.entries(COMMANDS)) {
    program.addCommand(parserOf(name, await load()));
  }
  return program.helpInformation().trim();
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
