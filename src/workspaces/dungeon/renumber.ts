import { renumberRooms } from '../../dungeon/renumber.ts';
import type { Numbering } from '../../dungeon/settings.ts';
import { commitGame } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { notify } from '../../editor/notices.ts';
import { nameProtectedRooms } from '../../model/protection.ts';
import { counted } from '../../model/words.ts';
import { dungeonForm } from './form.ts';

export const NUMBERING_TITLES: Record<Numbering, string> = {
  numbers: '1, 2, 3',
  letters: 'A0, B0, C0',
};

/** Numbers all rooms anew. Rooms that are generated later take the same series. */
export function renumber(editor: Editor, numbering: Numbering): void {
  const { committed } = editor.document.getState();
  const { game, changed, untouched } = renumberRooms(committed, numbering);
  dungeonForm(editor).setState(({ settings }) => ({ settings: { ...settings, numbering } }));
  commitGame(editor, 'Renumber rooms', game, { author: 'generator' });
  const done =
    changed > 0 ? `Renumbered ${counted(changed, 'room')}.` : 'No room needed a new number.';
  const left = untouched.length > 0 ? ` This left out ${nameProtectedRooms(untouched)}.` : '';
  notify(editor, done + left);
}
