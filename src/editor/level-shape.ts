import type { Box } from '../grid/cell.ts';
import { sameNeighbours, type GridSpec } from '../grid/grid.ts';
import { croppedBy, resizeLevel, setLevelGrid } from '../model/edits/resize.ts';
import { counted } from '../model/words.ts';
import { change } from './changes.ts';
import { ask } from './dialogs.ts';
import { currentLevel, useEditor } from './store.ts';

/** What keeping only `box` of the Level in view would cut, as a sentence. Null if nothing. */
export function cropWarning(box: Box): string | null {
  const { tilexes, marks } = croppedBy(useEditor.getState().game, currentLevel(), box);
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

export function resizeTo(box: Box): void {
  change('Resize level', (draft) => resizeLevel(draft, currentLevel().id, box));
}

export async function resizeAfterAsking(box: Box): Promise<void> {
  const warning = cropWarning(box);
  if (!warning || (await ask({ title: 'Crop the level?', message: warning, action: 'Crop' })))
    resizeTo(box);
}

export async function changeGrid(grid: GridSpec): Promise<void> {
  const { id, marks, grid: old } = currentLevel();
  const question = {
    title: 'Change the grid?',
    message: `Cells get other neighbours, so ${counted(marks.length, 'door or wall', 'doors and walls')} will be removed.`,
    action: 'Change the grid',
  };
  if (marks.length > 0 && !sameNeighbours(old, grid) && !(await ask(question))) return;
  change('Change grid', (draft) => setLevelGrid(draft, id, grid));
}
