import type { Game } from '../../model/records.ts';
import { openGame } from '../changes.ts';
import type { Command } from './command.ts';

function example(id: string, title: string, load: () => Promise<Game>): Command {
  return { id, title, group: 'File', section: 'examples', run: async () => openGame(await load()) };
}

export const EXAMPLE_COMMANDS: readonly Command[] = [
  example('example-inn', 'Example: an inn', async () =>
    (await import('../examples/inn.ts')).innGame(),
  ),
  example('example-overland', 'Example: an overland hex map', async () =>
    (await import('../examples/overland.ts')).overlandGame(),
  ),
];
