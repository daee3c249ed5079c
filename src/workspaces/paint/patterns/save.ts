import { change } from '../../../editor/changes.ts';
import { closeDialog } from '../../../editor/dialogs.ts';
import type { Editor } from '../../../editor/editor.ts';
import { patternEditing } from '../../../editor/patterns/library.ts';
import { addToLibrary, updateInLibrary } from '../../../model/edits/library.ts';
import type { NamedPattern } from '../../../model/named-patterns.ts';
import { chooseStamp, paintSettings } from '../settings.ts';

/** Saves the editor's Pattern with the game, and makes it the one to stamp. */
export function savePattern(editor: Editor, entry: NamedPattern): void {
  const { index, pattern: old } = patternEditing(editor).getState();
  change(editor, index === null ? 'Add Pattern' : 'Edit Pattern', (draft) =>
    index === null ? addToLibrary(draft, entry) : updateInLibrary(draft, index, entry),
  );
  if (paintSettings(editor).getState().texture?.rows === old.rows && index !== null) {
    paintSettings(editor).setState({ texture: entry.pattern });
  }
  chooseStamp(editor, entry.pattern);
  closeDialog(editor);
}
