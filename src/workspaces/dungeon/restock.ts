import { restockRoom } from '../../dungeon/stock/restock.ts';
import { commitGame, pickedByName } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { notify, report } from '../../editor/notices.ts';
import { getRoom } from '../../model/lookup.ts';
import { focusedRoom } from './focus.ts';
import { dungeonForm } from './form.ts';
import { freshSeed } from './seeds.ts';

export function rerollContents(editor: Editor): void {
  const room = focusedRoom(editor);
  if (!room) return;
  const recipe = { seed: freshSeed(), settings: dungeonForm(editor).getState().settings };
  try {
    const game = restockRoom(editor.document.getState().committed, room.id, recipe);
    // All that goes unseen from a players' view is the signs of the entry that is being replaced.
    commitGame(editor, 'Reroll contents', game, pickedByName(room.id));
    if (getRoom(game, room.id).key?.parts)
      notify(editor, 'This room has a scene of the plot. Reroll the plot to change that.');
  } catch (error) {
    report(editor, error);
  }
}
