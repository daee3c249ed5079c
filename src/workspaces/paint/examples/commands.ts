import type { Command } from '../../../editor/commands/command.ts';
import { openGame } from '../../../editor/open-game.ts';
import { EXAMPLE_NAMES, EXAMPLES, loadExample, type ExampleName } from './examples.ts';

export const exampleCommand = (name: ExampleName): Command => ({
  id: `example-${name}`,
  title: `Example: ${EXAMPLES[name]}`,
  group: 'File',
  section: 'examples',
  run: async (editor) => openGame(editor, await loadExample(name)),
});

export const EXAMPLE_COMMANDS: readonly Command[] = EXAMPLE_NAMES.map(exampleCommand);
