import { NUMBERINGS } from '../../dungeon/settings.ts';
import type { Command } from '../../editor/commands/command.ts';
import type { Editor } from '../../editor/editor.ts';
import { showPanel } from '../../editor/shell.ts';
import { focusedRoom } from './focus.ts';
import { connectRooms, generate, rerollLevel } from './generate.ts';
import { copyLink } from './links.ts';
import { CHECK_PANEL } from './panel-ids.ts';
import { NUMBERING_TITLES, renumber } from './renumber.ts';
import { rerollContents } from './restock.ts';

const group = 'Dungeon';
const hasSelection = (editor: Editor) => editor.viewport.getState().selection !== null;

function showCheck(editor: Editor): void {
  showPanel(editor, CHECK_PANEL);
  editor.shell.setState({ drawer: true });
}

export const DUNGEON_COMMANDS: readonly Command[] = [
  {
    id: 'generate',
    title: 'Generate dungeon',
    group,
    keys: ['$mod+Enter'],
    available: (editor) => !hasSelection(editor),
    run: generate,
  },
  {
    id: 'generate-in-selection',
    title: 'Generate in selection',
    group,
    keys: ['$mod+Enter'],
    context: true,
    available: hasSelection,
    run: generate,
  },
  { id: 'reroll-level', title: 'Reroll this level', group, run: rerollLevel },
  {
    id: 'reroll-contents',
    title: 'Reroll contents',
    group,
    context: true,
    available: (editor) => focusedRoom(editor)?.kind === 'room',
    run: rerollContents,
  },
  {
    id: 'stock-map',
    title: 'Stock this map with an adventure',
    group,
    run: async (editor) => (await import('./stock-map.ts')).stockMap(editor),
  },
  { id: 'connect-rooms', title: 'Connect rooms', group, run: connectRooms },
  ...NUMBERINGS.toReversed().map((numbering) => ({
    id: `renumber-${numbering}`,
    title: `Renumber rooms ${NUMBERING_TITLES[numbering]}`,
    group,
    run: (editor: Editor) => renumber(editor, numbering),
  })),
  { id: 'check-level', title: 'Check the level', group, run: showCheck },
  { id: 'copy-link', title: 'Copy link to the dungeon', group, run: copyLink },
];
