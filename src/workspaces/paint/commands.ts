import { isAvailable, type Command } from '../../editor/commands/command.ts';
import { hasSelection } from '../../editor/commands/selection.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { REORIENT_COMMANDS } from '../../editor/commands/transform.ts';
import type { Editor } from '../../editor/editor.ts';
import { addNewTilex } from '../../editor/structure.ts';
import { paintSettings, reorientHand, resizeBrush } from './settings.ts';
import { captureSelection } from './tools/picker.ts';
import { stampTool } from './tools/stamp.ts';

function holdsSomethingToTurn(editor: Editor): boolean {
  const { paintMode, paint, stamp } = paintSettings(editor).getState();
  const hasArt = paintMode === 'paint' && (paint.picture !== null || stamp !== null);
  return editor.tools.getState().tool === stampTool || hasArt;
}

export const PAINT_COMMANDS: readonly Command[] = [
  // With nothing on the map to flip or turn, these act on what is in hand.
  ...REORIENT_COMMANDS.map((command): Command => ({
    ...command,
    available: (editor) => isAvailable(editor, command) || holdsSomethingToTurn(editor),
    run: (editor) =>
      isAvailable(editor, command) ? command.run(editor) : reorientHand(editor, command.id),
  })),
  {
    ...getCommand('add-tilex'),
    run: (editor) => addNewTilex(editor, paintSettings(editor).getState().paint),
  },
  {
    id: 'stamp-from-selection',
    title: 'Use the selection as a stamp',
    group: 'Edit',
    section: 'capture',
    context: true,
    available: hasSelection,
    run: captureSelection,
  },
  {
    id: 'smaller-brush',
    title: 'Smaller brush',
    group: 'Tools',
    keys: ['['],
    run: (editor) => resizeBrush(editor, -1),
  },
  {
    id: 'larger-brush',
    title: 'Larger brush',
    group: 'Tools',
    keys: [']'],
    run: (editor) => resizeBrush(editor, 1),
  },
];
