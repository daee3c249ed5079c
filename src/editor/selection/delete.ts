import { edit } from '../../model/draft.ts';
import { isEmptyFragment, type Fragment } from '../../model/edits/fragments/fragment.ts';
import { deleteFragment } from '../../model/edits/fragments/move.ts';
import { Refusal } from '../../model/refusal.ts';
import { commitGame } from '../changes.ts';
import type { Editor } from '../editor.ts';
import { lift } from './floating.ts';

export function checkNotEmpty(fragment: Fragment): Fragment {
  if (!isEmptyFragment(fragment)) return fragment;
  throw new Refusal('There is nothing there, or all of it is locked or hidden.');
}

/** Deleting a selection that floats uncovers what was beneath it. */
export function deleteSelection(editor: Editor, label: string): void {
  const { beneath, fragment, copy } = lift(editor);
  const { levelId } = editor.viewport.getState();
  checkNotEmpty(fragment);
  commitGame(
    editor,
    label,
    copy ? beneath : edit(beneath, (it) => deleteFragment(it, levelId, fragment)),
  );
}
