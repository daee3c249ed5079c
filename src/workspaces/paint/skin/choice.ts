import { showDialog } from '../../../editor/dialogs.ts';
import type { Editor } from '../../../editor/editor.ts';
import { editorStore } from '../../../editor/per-editor.ts';
import { SLOT_GROUPS, type Slot } from './parts.ts';

/** The part and the sheet in the Skin dialog. With no sheet chosen, each part shows its own. */
export const skinChoice = editorStore<{ slot: Slot; fileName: string | null }>(() => ({
  slot: SLOT_GROUPS[0]!.slots[0]!,
  fileName: null,
}));

/** Leaves the Skin dialog for another, and comes back when that one closes. */
export function detour(editor: Editor, showOther: () => void): void {
  showOther();
  const stop = editor.dialogs.subscribe(({ open }, before) => {
    if (open === before.open) return;
    stop();
    if (open === null) showDialog(editor, 'skin');
  });
}
