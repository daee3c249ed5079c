import { redo, undo } from '../changes.ts';
import { useEditor } from '../store.ts';
import { deleteThing } from '../structure.ts';
import type { Command } from './command.ts';
import { hasSelection } from './selection.ts';
import { CLIPBOARD_COMMANDS } from './transform.ts';

const state = () => useEditor.getState();

export const EDIT_COMMANDS: readonly Command[] = [
  {
    id: 'undo',
    title: 'Undo',
    group: 'Edit',
    section: 'history',
    keys: ['$mod+Z'],
    available: () => state().history.past.length > 0,
    run: undo,
  },
  {
    id: 'redo',
    title: 'Redo',
    group: 'Edit',
    section: 'history',
    keys: ['$mod+Shift+Z', '$mod+Y'],
    available: () => state().history.future.length > 0,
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
    available: () => hasSelection() || ['room', 'tilex', 'mark'].includes(state().focus.type),
    async run() {
      if (hasSelection()) (await import('../selection/actions.ts')).deleteLoad('Delete');
      else deleteThing(state().focus);
    },
  },
];
