import { gridOf } from '../../grid/grid.ts';
import type { Command } from '../commands/command.ts';
import { useTool } from '../gestures.ts';
import { currentLevel, useEditor } from '../store.ts';
import { stairsTool } from './items.ts';
import { useBuild } from './settings.ts';
import { symbolTool } from './symbols.ts';

export function turnPart(sides: 1 | -1): void {
  const degrees = (sides * 360) / gridOf(currentLevel().grid).sides;
  useBuild.setState(({ turn }) => ({ turn: (turn + degrees + 360) % 360 }));
}

const holdsPart = () =>
  !useEditor.getState().selection && [symbolTool, stairsTool].includes(useTool.getState().tool);

export const BUILD_COMMANDS: readonly Command[] = [
  {
    id: 'turn-part',
    title: 'Turn the symbol in hand',
    group: 'Tools',
    keys: ['Z'],
    available: holdsPart,
    run: () => turnPart(1),
  },
  {
    id: 'turn-part-back',
    title: 'Turn the symbol in hand back',
    group: 'Tools',
    keys: ['Shift+Z'],
    available: holdsPart,
    run: () => turnPart(-1),
  },
];
