import type { Command } from '../commands/command.ts';
import { showDialog } from '../dialogs.ts';
import { currentLevel, useEditor } from '../store.ts';
import { pickFiles, pickWithInput, type Choice } from './choose.ts';
import type { Destination } from './open.ts';

const isGameOpen = () => !useEditor.getState().welcome;

/** The reading code loads while the user is choosing. */
export async function openWhenChosen(choice: Promise<Choice>, destination: Destination) {
  const [{ openChoice }, chosen] = await Promise.all([import('./open.ts'), choice]);
  await openChoice(chosen, destination);
}

export const OPEN_COMMANDS: readonly Command[] = [
  {
    id: 'open',
    title: 'Open…',
    group: 'File',
    section: 'open',
    keys: ['$mod+O'],
    run: () => openWhenChosen(pickFiles(), 'game'),
  },
  {
    id: 'open-folder',
    title: 'Open a folder…',
    group: 'File',
    section: 'open',
    run: () => openWhenChosen(pickWithInput(true), 'game'),
  },
  {
    id: 'import-levels',
    title: 'Import as new levels…',
    group: 'File',
    section: 'open',
    available: isGameOpen,
    run: () => openWhenChosen(pickWithInput(), 'levels'),
  },
];

/** A farm is printed as its sheet, and any other map as a PDF. */
async function showPrinting(): Promise<void> {
  if (useEditor.getState().workspace === 'farm' && currentLevel().grid.kind === 'square') {
    const { useFarm } = await import('../farm/settings.ts');
    return useFarm.setState({ dialog: 'sheet' });
  }
  const { EXPORT_FORMATS, useExportSettings } = await import('./export-settings.ts');
  useExportSettings.setState({ format: EXPORT_FORMATS.find(({ id }) => id === 'pdf'), view: null });
  showDialog('export');
}

export const EXPORT_COMMANDS: readonly Command[] = [
  {
    id: 'export',
    title: 'Export…',
    group: 'File',
    section: 'save',
    keys: ['$mod+E'],
    available: isGameOpen,
    run: () => showDialog('export'),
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
