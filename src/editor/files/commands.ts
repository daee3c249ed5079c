import type { Command } from '../commands/command.ts';
import { showDialog } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { notify, report } from '../notices.ts';
import { pickFiles, pickFilesToRead, pickFolder, pickFolderToRead, type Choice } from './choose.ts';
import type { Destination } from './open.ts';

const isGameOpen = (editor: Editor) => !editor.shell.getState().welcome;

/** The reading code loads while the user is choosing. */
export async function openWhenChosen(
  editor: Editor,
  choice: Promise<Choice>,
  destination: Destination,
) {
  const [{ openChoice }, chosen] = await Promise.all([import('./open.ts'), choice]);
  await openChoice(editor, chosen, destination);
}

/** Opens files that are never written to, such as a game's saves, which Open may not reach. */
export function openToRead(editor: Editor, destination: Destination): void {
  openWhenChosen(editor, pickFilesToRead(), destination).catch((error) => report(editor, error));
}

/** A policy or a frame may keep the page from the picker that lets it write, but not from the other. */
function openToWrite(editor: Editor, choice: Promise<Choice>, pickToRead: () => Promise<Choice>) {
  function run(): void {
    openWhenChosen(editor, pickToRead(), 'game').catch((error) => report(editor, error));
  }
  function offerCopy(): Choice {
    notify(editor, 'The browser does not let this page edit your files, but it can open a copy.', {
      tone: 'error',
      action: { title: 'Open a copy…', run },
    });
    return { files: [] };
  }
  return openWhenChosen(editor, choice.catch(offerCopy), 'game');
}

export const OPEN_COMMANDS: readonly Command[] = [
  {
    id: 'open',
    title: 'Open…',
    group: 'File',
    section: 'open',
    keys: ['$mod+O'],
    run: (editor) => openToWrite(editor, pickFiles(), pickFilesToRead),
  },
  {
    id: 'open-folder',
    title: 'Open a folder…',
    group: 'File',
    section: 'open',
    run: (editor) => openToWrite(editor, pickFolder(), pickFolderToRead),
  },
  {
    id: 'import-levels',
    title: 'Import as new levels…',
    group: 'File',
    section: 'open',
    available: isGameOpen,
    run: (editor) => openToRead(editor, 'levels'),
  },
];

async function showExport(editor: Editor): Promise<void> {
  if (currentLevel(editor).source)
    (await import('./export-settings.ts')).startAtSourceFormat(editor);
  showDialog(editor, 'export');
}

async function showPrinting(editor: Editor): Promise<void> {
  const [{ exportSettings }, { exportFormat }] = await Promise.all([
    import('./export-settings.ts'),
    import('../../formats/export-formats.ts'),
  ]);
  exportSettings(editor).setState({ format: exportFormat('pdf') });
  showDialog(editor, 'export');
}

export const EXPORT_COMMANDS: readonly Command[] = [
  {
    id: 'export',
    title: 'Export…',
    group: 'File',
    section: 'save',
    keys: ['$mod+E'],
    available: isGameOpen,
    run: showExport,
  },
  {
    id: 'link',
    title: 'Copy link…',
    group: 'File',
    section: 'save',
    available: isGameOpen,
    run: (editor) => showDialog(editor, 'link'),
  },
  {
    id: 'print',
    title: 'Print…',
    group: 'File',
    section: 'save',
    keys: ['$mod+P'],
    available: isGameOpen,
    run: showPrinting,
  },
];
