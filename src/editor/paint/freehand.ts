import { sameCell, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import type { Region } from '../../grid/region.ts';
import { straightened } from '../../grid/straighten.ts';
import type { Draft } from '../../model/draft.ts';
import { discardPreview, previewMore } from '../changes.ts';
import { currentLevel, useEditor } from '../store.ts';
import type { Pointer } from '../tool.ts';
import { lineRegion, tipAt, trailFrom } from './trail.ts';

/** Where the brush or the eraser last stopped on the Level in view. */
let lastEnd: Cell | null = null;

useEditor.subscribe((state, before) => {
  if (state.levelId !== before.levelId || state.gameId !== before.gameId) lastEnd = null;
});

/** What a click would cover: the tip, or with Shift the line from the last stroke's end. */
export function clickRegion({ cell, shift }: Pointer): Region {
  return shift && lastEnd ? lineRegion(lastEnd, cell) : tipAt(cell);
}

/** The `move` of a drag that follows the pointer, or goes straight if it began with Shift. */
export function followPointer(press: Pointer, apply: (draft: Draft, cells: Region) => void) {
  const trail = trailFrom(press.cell);
  const click = clickRegion(press);
  let dragged = false;
  return ({ cell }: Pointer): void => {
    dragged ||= !sameCell(cell, press.cell);
    lastEnd = press.shift ? straightened(gridOf(currentLevel().grid), press.cell, cell) : cell;
    if (!press.shift) return previewMore((draft) => apply(draft, trail(cell)));
    const line = dragged ? lineRegion(press.cell, lastEnd) : click;
    // The eraser looks at the floor plan, which must not show the line that this one replaces.
    discardPreview();
    previewMore((draft) => apply(draft, line));
  };
}
