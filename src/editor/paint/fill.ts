import type { Cell } from '../../grid/cell.ts';
import { NOWHERE, type Region } from '../../grid/region.ts';
import { connectedAlike, frontTilexes } from '../../plan/alike.ts';
import { visiblePaints } from '../../model/edits/paint.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { Refusal } from '../../model/refusal.ts';
import { previewInstead } from '../changes.ts';
import { regionOverlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { regionPreview } from '../region-preview.ts';
import { useEditor } from '../store.ts';
import type { Tool } from '../tool.ts';
import { coatsOn, thinned } from './coats.ts';
import { usePaint } from './settings.ts';
import { roomPaintedAt } from './shares.ts';
import { beginStroke, paintable, paintableImages } from './stroke.ts';

/** The connected cells like this one, as far as the nearest walls. */
function fillRegion(start: Cell): Region {
  const plan = currentPlan();
  const { selection } = useEditor.getState();
  if (!plan.contains(start.row, start.col)) return NOWHERE;
  if (usePaint.getState().medium === 'paint') {
    const room = roomPaintedAt(start);
    const paints = room ? visiblePaints(plan.game, room) : [];
    return paintable(connectedAlike(plan, frontTilexes(plan, paints), start, selection));
  }
  if (plan.ownerAt(start.row, start.col) !== ROCK) {
    throw new Refusal('This is floor already. Choose a colour to fill it with.');
  }
  return paintable(connectedAlike(plan, plan.owners, start, selection));
}

const preview = regionPreview(fillRegion);

export const fillTool: Tool = {
  id: 'fill',
  title: 'Fill',
  key: 'F',
  hint: 'Click to fill cells of the same paint, as far as the walls.',
  hover: ({ cell }) => ({
    overlay: regionOverlay(paintableImages(preview(cell, usePaint.getState()))),
  }),
  begin({ cell }) {
    const coats = coatsOn(thinned(fillRegion(cell)));
    const stroke = beginStroke(cell);
    previewInstead((draft) => stroke.lay(draft, coats));
    return { finish: () => stroke.finish() };
  },
};
