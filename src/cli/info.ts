import { summarise } from '../formats/summary.ts';
import type { Command } from './command.ts';
import { readInput } from './input.ts';

export const info: Command = {
  usage: 'FILE',
  summary: 'Print what a map holds, as JSON.',
  operands: ['FILE'],
  flags: {},
  async run({ operands: [file = ''] }) {
    const { game, skipped } = await readInput(file);
    console.log(JSON.stringify({ ...summarise(game), skipped }, null, 2));
  },
};
