import { checkUnlocked } from '../../../editor/active-room.ts';
import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan, setFocus } from '../../../editor/in-view.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import type { Cell } from '../../../grid/cell.ts';
import { getRoom } from '../../../model/lookup.ts';
import { footprint, ghostOverlay, place, type Placed } from '../build/items.ts';
import { buildSettings } from '../build/settings.ts';

function noteAt(editor: Editor, cell: Cell) {
  return currentPlan(editor)
    .tilexesAt(cell)
    .findLast(({ item }) => item?.type === 'note');
}

function blankNote(editor: Editor, cell: Cell): Placed {
  return { ...footprint(editor, cell, cell), item: { type: 'note', title: '', text: '' } };
}

export const noteTool: Tool = {
  id: 'note',
  title: 'Note',
  key: 'N',
  hint: 'Click a cell, then type its note. Notes print as a key, and players never see them.',
  hover: (editor, { cell }) =>
    noteAt(editor, cell)
      ? { cursor: 'pointer' }
      : { overlay: ghostOverlay([blankNote(editor, cell)]) },
  begin(editor, { cell }) {
    let note = noteAt(editor, cell);
    if (note) checkUnlocked(getRoom(currentPlan(editor).game, note.room));
    else previewInstead(editor, (draft) => (note = place(editor, draft, blankNote(editor, cell))));
    return {
      finish() {
        setFocus(editor, { type: 'tilex', id: note!.id });
        buildSettings(editor).setState({ wantsText: true });
      },
    };
  },
};
