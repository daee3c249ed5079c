import type { Command } from '../commands/command.ts';
import { showPanel, useDisplay } from '../display.ts';
import { useEditor } from '../store.ts';
import { connectRooms, generate, rerollLevel } from './generate.ts';
import { copyLink } from './links.ts';
import { focusedRoom } from './focus.ts';
import { rerollContents } from './restock.ts';
import { CHECK_PANEL } from './store.ts';

const group = 'Dungeon';
const hasSelection = () => useEditor.getState().selection !== null;

function showCheck(): void {
  showPanel(CHECK_PANEL);
  useDisplay.setState({ drawer: true });
}

export const DUNGEON_COMMANDS: readonly Command[] = [
  {
    id: 'generate',
    title: 'Generate dungeon',
    group,
    keys: ['$mod+Enter'],
    available: () => !hasSelection(),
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
    available: () => focusedRoom()?.kind === 'room',
    run: rerollContents,
  },
  { id: 'connect-rooms', title: 'Connect rooms', group, run: connectRooms },
  { id: 'check-level', title: 'Check the level', group, run: showCheck },
  { id: 'copy-link', title: 'Copy link to the dungeon', group, run: copyLink },
];
