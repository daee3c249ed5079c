import { showDialog } from '../dialogs.ts';
import type { Editor } from '../editor.ts';
import { setFocus } from '../in-view.ts';
import { addNewLevel, addNewRoom, addNewTilex, deleteThing } from '../structure.ts';
import type { Command } from './command.ts';

/** The Level that many places down the list from the one in view. */
export function levelBeside(editor: Editor, places: number): number | undefined {
  const { game } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  return game.levelOrder[game.levelOrder.indexOf(levelId) + places];
}

function goTo(id: string, title: string, key: string, places: number): Command {
  return {
    id,
    title,
    group: 'Level',
    section: 'go',
    keys: [key],
    available: (editor) => levelBeside(editor, places) !== undefined,
    run: (editor) => setFocus(editor, { type: 'level', id: levelBeside(editor, places)! }),
  };
}

const adding = { group: 'Level', section: 'add' } as const;

export const LEVEL_COMMANDS: readonly Command[] = [
  { ...adding, id: 'add-level', title: 'Add level', run: addNewLevel },
  { ...adding, id: 'add-room', title: 'Add room', run: (editor) => addNewRoom(editor, 'room') },
  {
    ...adding,
    id: 'add-area',
    title: 'Add area (a layer with no walls)',
    run: (editor) => addNewRoom(editor, 'area'),
  },
  { ...adding, id: 'add-tilex', title: 'Add Tilex', run: addNewTilex },
  {
    id: 'resize-level',
    title: 'Resize level…',
    group: 'Level',
    section: 'level',
    run: (editor) => showDialog(editor, 'resize-level'),
  },
  {
    id: 'delete-level',
    title: 'Delete level',
    group: 'Level',
    section: 'level',
    available: (editor) => editor.document.getState().game.levelOrder.length > 1,
    run: (editor) => deleteThing(editor, { type: 'level', id: editor.viewport.getState().levelId }),
  },
  goTo('level-above', 'Go to the level above', 'PageUp', -1),
  goTo('level-below', 'Go to the level below', 'PageDown', 1),
];
