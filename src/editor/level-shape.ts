import type { Box } from '../grid/cell.ts';
import { sameNeighbours, type GridSpec } from '../grid/grid.ts';
import { croppedBy, resizeLevel, setLevelGrid } from '../model/edits/resize.ts';
import { getRoom, isEditable } from '../model/lookup.ts';
import { nameProtectedRooms } from '../model/protection.ts';
import { counted } from '../model/words.ts';
import { change } from './changes.ts';
import { ask } from './dialogs.ts';
import type { Editor } from './editor.ts';
import { currentLevel } from './in-view.ts';

/** What keeping only `box` of the Level in view would cut, as a sentence. Null if nothing. */
export function cropWarning(editor: Editor, box: Box): string | null {
  const { game } = editor.document.getState();
  const { tilexes, marks } = croppedBy(game, currentLevel(editor), box);
  const items = tilexes.filter((tilex) => tilex.item).length;
  const parts = [
    [tilexes.length - items, 'floor or paint', 'floors and paints'],
    [items, 'item', 'items'],
    [marks.length, 'door or wall', 'doors and walls'],
  ] as const;
  const cut = parts
    .filter(([count]) => count > 0)
    .map(([count, one, many]) => counted(count, one, many));
  if (cut.length === 0) return null;
  const owners = new Set([...tilexes, ...marks].flatMap(({ room }) => room ?? []));
  const unseen = [...owners].map((id) => getRoom(game, id)).filter((room) => !isEditable(room));
  const among = unseen.length > 0 ? ` It cuts into ${nameProtectedRooms(unseen)}.` : '';
  return `This crops ${new Intl.ListFormat('en').format(cut)}.${among}`;
}

/** The user has seen the `cropWarning`. Rooms that only shift with the whole Level are unharmed. */
export function resizeTo(editor: Editor, box: Box): void {
  change(editor, 'Resize level', (draft) => resizeLevel(draft, currentLevel(editor).id, box), {
    agreed: () => true,
  });
}

export async function resizeAfterAsking(editor: Editor, box: Box): Promise<void> {
  const warning = cropWarning(editor, box);
  if (
    !warning ||
    (await ask(editor, { title: 'Crop the level?', message: warning, action: 'Crop' }))
  )
    resizeTo(editor, box);
}

export function changeGrid(editor: Editor, grid: GridSpec): void {
  const { id, marks, grid: old } = currentLevel(editor);
  const question = {
    title: 'Change the grid?',
    message: `Cells get other neighbours, so ${counted(marks.length, 'door or wall', 'doors and walls')} will be removed.`,
    action: 'Change the grid',
  };
  const losesMarks = marks.length > 0 && !sameNeighbours(old, grid);
  // Losing its doors to the grid does not make a generated Room hand work, which a reroll would keep.
  change(editor, 'Change grid', (draft) => setLevelGrid(draft, id, grid), {
    author: 'generator',
    question: losesMarks ? question : undefined,
  });
}
