import type { Command } from './command.ts';
import { readInput } from './input.ts';
import { outputFormat, WRITABLE, writeOutput } from './output.ts';

const FORMAT_IDS = WRITABLE.map(({ id }) => id);

export const convert: Command = {
  usage: 'IN OUT [OPTIONS]',
  summary: 'Write a map in another format.',
  operands: ['IN', 'OUT'],
  flags: { to: { value: 'FORMAT', help: `One of ${FORMAT_IDS.join(', ')}` } },
  async run(args) {
    const [input = '', output = ''] = args.operands;
    const to = args.choice('to', FORMAT_IDS);
    const format = WRITABLE.find(({ id }) => id === to) ?? outputFormat(output);
    const { game, skipped } = await readInput(input);
    const lost = await writeOutput(output, game, {}, format);
    for (const note of [...skipped, ...lost]) console.log(note);
  },
};
