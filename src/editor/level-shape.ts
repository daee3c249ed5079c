import type { Box } from '../grid/cell.ts';
import { sameNeighbours, type GridSpec } from '../grid/grid.ts';
import { croppedBy, resizeLevel, setLevelGrid } from '../model/edits/resize.ts';
import { counted } from '../model/words.ts';
import { change } from './changes.ts';
import { ask } from './dialogs.ts';
import type { Editor } from './editor.ts';
import { currentLevel } from './in-view.ts';

/** What keeping only `box` of the Level in view would cut, as a sentence. Null if nothing. */
export function cropWarning(editor: Editor, box: Box): string | null {
  const { tilexes, marks } = croppedBy(editor.document.getState().game, currentLevel(editor), box);
  const items = tilexes.filter((tilex) => tilex.item).length;
  const parts = [
    [tilexes.length - items, 'floor or paint', 'floors and paints'],
    [items, 'item', 'items'],
    [marks.length, 'door or wall', 'doors and walls'],
  ] as const;
  const cut = parts
    .filter(([count]) => count > 0)
    .map(([count, one, many]) => counted(count, one, many));
  return cut.length > 0 ? `This crops ${new Intl.ListFormat('en').format(cut)}.` : null;
}

export function resizeTo(editor: Editor, box: Box): void {
  change(editor, 'Resize level', (draft) => resizeLevel(draft, currentLevel(editor).id, box));
}

export async function resizeAfterAsking(editor: Editor, box: Box): Promise<void> {
  const warning = cropWarning(editor, box);
  if (
    !warning ||
    (await ask(editor, { title: 'Crop the level?', message: warning, action: 'Crop' }))
  )
    resizeTo(editor, box);
}

export async function changeGrid(editor: Editor, grid: GridSpec): Promise<void> {
  const { id, marks, grid: old } = currentLevel(editor);
  const question = {
    title: 'Change the grid?',
    message: `Cells get other neighbours, so ${counted(marks.length, 'door or wall', 'doors and walls')} will be removed.`,
    action: 'Change the grid',
  };
  if (marks.length > 0 && !sameNeighbours(old, grid) && !(await ask(editor, question))) return;
  change(editor, 'Change grid', (draft) => setLevelGrid(draft, id, grid));
}
