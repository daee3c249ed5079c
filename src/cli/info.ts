import { summarise } from '../formats/summary.ts';
import type { Command } from './command.ts';
import { FARM_FLAG, readInput } from './input.ts';

export const info: Command = {
  usage: 'FILE',
  summary: 'Print what a map holds, as JSON.',
  operands: ['FILE'],
  flags: { farm: FARM_FLAG },
  async run(args) {
    const [file = ''] = args.operands;
    const { game, skipped } = await readInput(file, args.has('farm'));
    console.log(JSON.stringify({ ...summarise(game), skipped }, null, 2));
  },
};
