import type { Command } from '../../../editor/commands/command.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { gridOf } from '../../../grid/grid.ts';
import { MARKER_COMMANDS } from './markers.ts';
import { buildSettings } from './settings.ts';
import { stairsTool } from './stairs.ts';
import { symbolTool } from './symbols.ts';

export function turnPart(editor: Editor, sides: 1 | -1): void {
  const degrees = (sides * 360) / gridOf(currentLevel(editor).grid).sides;
  buildSettings(editor).setState(({ turn }) => ({ turn: (turn + degrees + 360) % 360 }));
}

const holdsPart = (editor: Editor) =>
  !editor.viewport.getState().selection &&
  [symbolTool, stairsTool].includes(editor.tools.getState().tool);

export const BUILD_COMMANDS: readonly Command[] = [
  ...MARKER_COMMANDS,
  {
    id: 'turn-part',
    title: 'Turn the symbol in hand',
    group: 'Tools',
    keys: ['Z'],
    available: holdsPart,
    run: (editor) => turnPart(editor, 1),
  },
  {
    id: 'turn-part-back',
    title: 'Turn the symbol in hand back',
    group: 'Tools',
    keys: ['Shift+Z'],
    available: holdsPart,
    run: (editor) => turnPart(editor, -1),
  },
];
