import { showDialog } from '../dialogs.ts';
import { EXPORT_COMMANDS, OPEN_COMMANDS } from '../files/commands.ts';
import { SAVING_COMMANDS } from '../saving/commands.ts';
import type { Command } from './command.ts';
import { EDIT_COMMANDS } from './edit.ts';
import { LEVEL_COMMANDS } from './level.ts';
import { SELECTION_COMMANDS } from './selection.ts';
import { TRANSFORM_COMMANDS } from './transform.ts';
import { VIEW_COMMANDS } from './view.ts';

/** In menu order. The tools' commands are added by the workspace that is showing. */
export const COMMANDS: readonly Command[] = [
  {
    id: 'new-game',
    title: 'New…',
    group: 'File',
    section: 'open',
    run: (editor) => showDialog(editor, 'new-game'),
  },
  ...OPEN_COMMANDS,
  ...SAVING_COMMANDS,

  ...EXPORT_COMMANDS,
  ...EDIT_COMMANDS,
  ...SELECTION_COMMANDS,
  ...TRANSFORM_COMMANDS,
  ...LEVEL_COMMANDS,
  ...VIEW_COMMANDS,
  {
    id: 'commands',
    title: 'Search commands…',
    group: 'Help',
    keys: ['$mod+K'],
    run: (editor) => showDialog(editor, 'commands'),
  },
  {
    id: 'shortcuts',
    title: 'Keyboard shortcuts',
    group: 'Help',
    keys: ['Shift+?', '?'],
    run: (editor) => showDialog(editor, 'shortcuts'),
  },
];

export function getCommand(id: string): Command {
  const command = COMMANDS.find((each) => each.id === id);
  if (!command) throw new RangeError(`There is no command "${id}".`);
  return command;
}
