import { showDialog } from '../../../editor/dialogs.ts';
import type { Editor } from '../../../editor/editor.ts';
import { editorStore } from '../../../editor/per-editor.ts';
import { enterWorkspace } from '../../../editor/shell.ts';
import { paintSettings } from '../settings.ts';
import { SLOT_GROUPS, type Slot } from './parts.ts';

/** The part and the sheet in the Skin dialog. With no sheet chosen, each part shows its own. */
export const skinChoice = editorStore<{ slot: Slot; fileName: string | null }>(() => ({
  slot: SLOT_GROUPS[0]!.slots[0]!,
  fileName: null,
}));

/** A new sheet or terrain is taken in hand. The result gives back the tool and paint of before. */
export function rememberHand(editor: Editor): () => void {
  const { workspace, panel } = editor.shell.getState();
  const { tool } = editor.tools.getState();
  const settings = paintSettings(editor).getState();
  return () => {
    paintSettings(editor).setState(settings, true);
    enterWorkspace(editor, { workspace, tool, ...(panel && { panel }) });
  };
}

/** Leaves the Skin dialog for another, and comes back when that one closes. */
export function detour(editor: Editor, showOther: () => void): void {
  const giveBack = rememberHand(editor);
  showOther();
  const stop = editor.dialogs.subscribe(({ open }, before) => {
    if (open === before.open) return;
    stop();
    if (open !== null) return;
    // The other dialog may close before it has finished its work.
    queueMicrotask(giveBack);
    showDialog(editor, 'skin');
  });
}
