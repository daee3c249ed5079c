import type { Command } from '../../editor/commands/command.ts';
import { getCommand } from '../../editor/commands/table.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { boxRegion } from '../../grid/region.ts';
import { levelBox } from '../../model/lookup.ts';
import { changeToken, removeToken, resetPlay, setSight } from './actions.ts';
import { openPlayersWindow, playersScreen } from './broadcast.ts';
import { chosenToken, commitPlay, currentPlay, playSession, travel } from './session.ts';
import { withFog } from './tools/fog.ts';

const hasToken = (editor: Editor) => chosenToken(editor) !== undefined;
const isBlank = (editor: Editor) => playersScreen(editor).getState().isBlank;

function history(id: 'undo' | 'redo', steps: 'past' | 'future'): Command {
  return {
    ...getCommand(id),
    available: (editor) => playSession(editor).getState()[steps].length > 0,
    run: (editor) => travel(editor, steps),
  };
}

function wholeLevel(id: string, title: string, hiding: boolean): Command {
  return {
    id,
    title,
    group: 'Level',
    section: 'play',
    run: (editor) =>
      commitPlay(editor, withFog(editor, boxRegion(levelBox(currentLevel(editor))), hiding)),
  };
}

export const PLAY_COMMANDS: readonly Command[] = [
  history('undo', 'past'),
  history('redo', 'future'),
  {
    ...getCommand('delete'),
    title: 'Remove the token',
    available: hasToken,
    run: (editor) => removeToken(editor, chosenToken(editor)!),
  },
  {
    id: 'token-shown',
    title: 'Show or hide the token',
    group: 'Play',
    keys: ['S'],
    context: true,
    available: hasToken,
    run(editor) {
      const token = chosenToken(editor)!;
      changeToken(editor, token, { hidden: !token.hidden });
    },
  },
  { id: 'players-window', title: 'Open players’ window', group: 'Play', run: openPlayersWindow },
  {
    id: 'players-blank',
    title: 'Blank the players’ window',
    group: 'Play',
    keys: ['K'],
    checked: isBlank,
    run: (editor) => playersScreen(editor).setState({ isBlank: !isBlank(editor) }),
  },
  {
    id: 'sight',
    title: 'The party reveals what it sees',
    group: 'Play',
    checked: (editor) => currentPlay(editor).sight,
    run: (editor) => setSight(editor, !currentPlay(editor).sight),
  },
  wholeLevel('reveal-level', 'Reveal the whole level', false),
  wholeLevel('hide-level', 'Hide the whole level', true),
  {
    id: 'reset-play',
    title: 'Reset play…',
    group: 'Level',
    section: 'play',
    available: (editor) => editor.document.getState().committed.play !== undefined,
    run: resetPlay,
  },
];
