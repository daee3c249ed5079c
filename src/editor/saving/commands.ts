import type { Command } from '../commands/command.ts';
import { showDialog } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { saveFile, saveFileAs } from './save-file.ts';

const isGameOpen = (editor: Editor) => !editor.shell.getState().welcome;

export const SAVING_COMMANDS: readonly Command[] = [
  {
    id: 'library',
    title: 'Your games…',
    group: 'File',
    section: 'open',
    run: (editor) => showDialog(editor, 'library'),
  },
  {
    id: 'save',
    title: 'Save to a file',
    group: 'File',
    section: 'save',
    keys: ['$mod+S'],
    whileTyping: true,
    available: isGameOpen,
    run: saveFile,
  },
  {
    id: 'save-as',
    title: 'Save as…',
    group: 'File',
    section: 'save',
    keys: ['$mod+Shift+S'],
    whileTyping: true,
    available: isGameOpen,
    run: saveFileAs,
  },
  {
    id: 'versions',
    title: 'Earlier versions…',
    group: 'File',
    section: 'save',
    available: isGameOpen,
    run: (editor) => showDialog(editor, 'versions'),
  },
];
