import type { Command } from '../../../editor/commands/command.ts';
import { openGame } from '../../../editor/open-game.ts';
import type { Game } from '../../../model/records.ts';

function example(id: string, title: string, load: () => Promise<Game>): Command {
  return {
    id,
    title,
    group: 'File',
    section: 'examples',
    run: async (editor) => openGame(editor, await load()),
  };
}

export const EXAMPLE_COMMANDS: readonly Command[] = [
  example('example-inn', 'Example: an inn', async () => (await import('./inn.ts')).innGame()),
  example('example-overland', 'Example: an overland hex map', async () =>
    (await import('./overland.ts')).overlandGame(),
  ),
];
