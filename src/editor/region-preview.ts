import type { Cell } from '../grid/cell.ts';
import { cellRegion, regionHas, type Region } from '../grid/region.ts';
import { currentLevel, useEditor } from './store.ts';

/** On a larger Level, finding a region takes too long to do under a moving pointer. */
const MAX_PREVIEWED_CELLS = 256 * 256;

/**
 * Previews the region that a click would find. It is looked for again only when the pointer
 * leaves it, or when the editor's state or the given settings change.
 */
export function regionPreview(find: (cell: Cell) => Region) {
  let last: { state: unknown; settings: unknown; region: Region } | undefined;
  return (cell: Cell, settings: unknown): Region => {
    const { height, width } = currentLevel();
    if (height * width > MAX_PREVIEWED_CELLS) return cellRegion(cell);
    const state = useEditor.getState();
    const isFresh = last?.state === state && last.settings === settings;
    if (!last || !isFresh || !regionHas(last.region, cell.row, cell.col)) {
      last = { state, settings, region: find(cell) };
    }
    return last.region;
  };
}
