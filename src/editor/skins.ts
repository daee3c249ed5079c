import { builtInSkin } from '../formats/skins/built-in.ts';
import { changeLookSettings } from '../model/edits/looks.ts';
import { adoptSkin, skinPictures } from '../model/edits/skins.ts';
import type { Picture } from '../model/records.ts';
import { change } from './changes.ts';
import type { Editor } from './editor.ts';

/** Draws the Level in view in a skin, which takes the place of the game's own. */
export function takeSkin(editor: Editor, pictures: readonly Picture[]): void {
  change(editor, 'Change skin', (draft) => {
    adoptSkin(draft, pictures);
    changeLookSettings(draft, editor.viewport.getState().levelId, { skinned: true });
  });
}

/** Draws the Level in view in the game's skin. A game that has none gets the built-in one. */
export async function showSkin(editor: Editor): Promise<void> {
  const { pictures } = editor.document.getState().committed;
  if (skinPictures(pictures).length === 0) return takeSkin(editor, await builtInSkin());
  change(editor, 'Change look', (draft) =>
    changeLookSettings(draft, editor.viewport.getState().levelId, { skinned: true }),
  );
}
