import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan, paintable } from '../../../editor/in-view.ts';
import { regionPreview } from '../../../editor/tools/region-preview.ts';
import { regionOverlay } from '../../../editor/viewport/overlays.ts';
import type { Cell } from '../../../grid/cell.ts';
import { NOWHERE, type Region } from '../../../grid/region.ts';
import { visiblePaints } from '../../../model/edits/paint.ts';
import { Refusal } from '../../../model/refusal.ts';
import { connectedAlike, frontTilexes } from '../../../plan/alike.ts';
import { ROCK } from '../../../plan/floor-plan.ts';
import { paintSettings } from '../settings.ts';
import { yieldingToTerrain } from '../terrain/in-hand.ts';
import { applyTextureAndDensity, paintOn } from './painted-regions.ts';
import { roomPaintedAt } from './split-by-room.ts';
import { beginStroke, paintableImages } from './stroke.ts';

/** The connected cells like this one, as far as the nearest walls. */
function fillRegion(editor: Editor, start: Cell): Region {
  const plan = currentPlan(editor);
  const { selection } = editor.viewport.getState();
  if (!plan.contains(start.row, start.col)) return NOWHERE;
  if (paintSettings(editor).getState().paintMode === 'paint') {
    const room = roomPaintedAt(editor, start);
    const paints = room ? visiblePaints(plan.game, room) : [];
    return paintable(editor, connectedAlike(plan, frontTilexes(plan, paints), start, selection));
  }
  if (plan.ownerAt(start.row, start.col) !== ROCK) {
    throw new Refusal('This is floor already. Choose a colour to fill it with.');
  }
  return paintable(editor, connectedAlike(plan, plan.owners, start, selection));
}

const preview = regionPreview(fillRegion);

export const fillTool = yieldingToTerrain({
  id: 'fill',
  title: 'Fill',
  key: 'F',
  hint: 'Click to fill cells of the same paint, as far as the walls.',
  hover: (editor, { cell }) => ({
    overlay: regionOverlay(
      paintableImages(editor, preview(editor, cell, paintSettings(editor).getState())),
    ),
  }),
  begin(editor, { cell }) {
    const painted = paintOn(editor, applyTextureAndDensity(editor, fillRegion(editor, cell)));
    const stroke = beginStroke(editor, cell);
    previewInstead(editor, (draft) => stroke.lay(draft, painted));
    return { finish: () => stroke.finish() };
  },
});
