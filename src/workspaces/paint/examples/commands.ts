import type { Command } from '../../../editor/commands/command.ts';
import { openGame } from '../../../editor/open-game.ts';
import { EXAMPLE_NAMES, EXAMPLES, loadExample } from './examples.ts';

export const EXAMPLE_COMMANDS: readonly Command[] = EXAMPLE_NAMES.map((name) => ({
  id: `example-${name}`,
  title: `Example: ${EXAMPLES[name]}`,
  group: 'File',
  section: 'examples',
  run: async (editor) => openGame(editor, await loadExample(name)),
}));
