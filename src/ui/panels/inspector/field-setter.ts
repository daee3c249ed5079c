import { change, pickedByName } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import type { Draft } from '../../../model/draft.ts';

/**
 * Makes the function that a record's fields call. Typing or sliding in one field is one undo step;
 * every tick of a checkbox is its own.
 */
export function fieldSetter<Fields extends object>(
  editor: Editor,
  noun: string,
  id: number,
  update: (draft: Draft, id: number, fields: Fields) => void,
): (fields: Fields) => void {
  return (fields) => {
    const isSwitch = Object.values(fields).some((value) => typeof value === 'boolean');
    const merge = isSwitch ? undefined : `${noun} ${id} ${Object.keys(fields).join()}`;
    change(editor, `Edit ${noun}`, (draft) => update(draft, id, fields), {
      merge,
      ...pickedByName(editor.viewport.getState().roomId),
    });
  };
}
