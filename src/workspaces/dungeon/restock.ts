import { restockRoom } from '../../dungeon/stock/restock.ts';
import { commitGame } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { report } from '../../editor/notices.ts';
import { focusedRoom } from './focus.ts';
import { dungeonForm } from './form.ts';
import { freshSeed } from './seeds.ts';

export function rerollContents(editor: Editor): void {
  const room = focusedRoom(editor);
  if (!room) return;
  const recipe = { seed: freshSeed(), settings: dungeonForm(editor).getState().settings };
  try {
    commitGame(
      editor,
      'Reroll contents',
      restockRoom(editor.document.getState().committed, room.id, recipe),
    );
  } catch (error) {
    report(editor, error);
  }
}
