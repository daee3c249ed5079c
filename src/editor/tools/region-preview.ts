import type { Cell } from '../../grid/cell.ts';
import { cellRegion, NOWHERE, regionHas, type Region } from '../../grid/region.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { perEditor } from '../per-editor.ts';

/** On a larger Level, finding a region takes too long to do under a moving pointer. */
const MAX_PREVIEWED_CELLS = 256 * 256;

/**
 * Previews the region that a click would find. It is looked for again only when the pointer
 * leaves it, or when the editor's state or the given settings change.
 */
export function regionPreview(find: (editor: Editor, cell: Cell) => Region) {
  const previews = perEditor(() => ({ causes: [] as unknown[], region: NOWHERE }));
  return (editor: Editor, cell: Cell, settings: unknown): Region => {
    const { height, width } = currentLevel(editor);
    if (height * width > MAX_PREVIEWED_CELLS) return cellRegion(cell);
    const causes = [editor.document.getState(), editor.viewport.getState(), settings];
    const last = previews(editor);
    const isFresh = causes.every((cause, index) => cause === last.causes[index]);
    if (!isFresh || !regionHas(last.region, cell.row, cell.col)) {
      Object.assign(last, { causes, region: find(editor, cell) });
    }
    return last.region;
  };
}
