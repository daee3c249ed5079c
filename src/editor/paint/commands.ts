import type { Command } from '../commands/command.ts';
import { resizeBrush } from './settings.ts';

export const PAINT_COMMANDS: readonly Command[] = [
  {
    id: 'smaller-brush',
    title: 'Smaller brush',
    group: 'Tools',
    keys: ['['],
    run: () => resizeBrush(-1),
  },
  {
    id: 'larger-brush',
    title: 'Larger brush',
    group: 'Tools',
    keys: [']'],
    run: () => resizeBrush(1),
  },
];
