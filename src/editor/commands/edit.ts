import { redo, undo } from '../changes.ts';
import { deleteSelection } from '../selection/delete.ts';
import { deleteThing } from '../structure.ts';
import type { Command } from './command.ts';
import { hasPicked, hasSelection } from './selection.ts';
import { CLIPBOARD_COMMANDS } from './transform.ts';

export const EDIT_COMMANDS: readonly Command[] = [
  {
    id: 'undo',
    title: 'Undo',
    group: 'Edit',
    section: 'history',
    keys: ['$mod+Z'],
    available: (editor) => editor.document.getState().history.past.length > 0,
    run: undo,
  },
  {
    id: 'redo',
    title: 'Redo',
    group: 'Edit',
    section: 'history',
    keys: ['$mod+Shift+Z', '$mod+Y'],
    available: (editor) => editor.document.getState().history.future.length > 0,
    run: redo,
  },
  ...CLIPBOARD_COMMANDS,
  {
    id: 'delete',
    title: 'Delete',
    group: 'Edit',
    section: 'change',
    keys: ['Delete', 'Backspace'],
    context: true,
    available: (editor) => hasSelection(editor) || hasPicked(editor, ['room', 'tilex', 'mark']),
    run(editor) {
      if (hasSelection(editor)) deleteSelection(editor, 'Delete');
      else deleteThing(editor, editor.viewport.getState().focus);
    },
  },
];
