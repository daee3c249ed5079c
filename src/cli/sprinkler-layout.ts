#!/usr/bin/env node
import { openLayout } from '../farm/open-ground/layout.ts';
import { layoutReport } from '../farm/open-ground/report.ts';
import { builtInSprinkler } from '../farm/reach.ts';
import { LIMITS } from '../model/limits.ts';
import { runCommand, runProgram, type Command } from './command.ts';

const command: Command = {
  usage: '--sprinklers N',
  summary: 'Lay out basic Stardew Valley sprinklers in a spiral, and print the report.',
  flags: { sprinklers: { value: 'N', help: 'How many sprinklers to place' } },
  run(args) {
    const count = args.integer('sprinklers', 1, LIMITS.sprinklers) ?? args.missing('sprinklers');
    process.stdout.write(layoutReport(openLayout(builtInSprinkler('basic'), count, 'spiral')));
  },
};

await runProgram((args) => runCommand('sprinkler-layout', command, args));
