import { placement } from '../../draw/matrix.ts';
import { paintLevel } from '../../draw/painter.ts';
import { boxRect, gridOf } from '../../grid/grid.ts';
import { countCells } from '../../grid/pattern.ts';
import { uniteAll } from '../../grid/region.ts';
import { BLANK_TILEX } from '../../model/blanks.ts';
import { fragmentAsGame } from '../../model/edits/fragments/as-game.ts';
import { looseFragment, type Fragment } from '../../model/edits/fragments/fragment.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { ACCENT, regionOverlay, type Overlay } from '../overlays.ts';
import { currentLevel, useEditor } from '../store.ts';
import type { Coat } from './coats.ts';
import { usePaint } from './settings.ts';
import { landedCoats } from './stroke.ts';

/** Anything larger is shown by its outline alone. */
const MAX_SHOWN_CELLS = 64 * 64;
const OPACITY = 0.75;

export function stacked(overlays: readonly Overlay[]): Overlay {
  return (scene) => overlays.forEach((overlay) => overlay(scene));
}

/** Shows a fragment faintly, as the painter would draw it. */
export function fragmentOverlay(fragment: Fragment): Overlay {
  const cells = countCells(fragment.cells);
  if (cells === 0 || cells > MAX_SHOWN_CELLS) return regionOverlay(fragment.cells);
  const { game, origin } = fragmentAsGame(fragment, currentLevel().look);
  const plan = new FloorPlan(game, game.levelOrder[0]!);
  const corner = boxRect(gridOf(fragment.grid), { ...origin, height: 2, width: 2 });
  const art: Overlay = ({ surface, scale }) =>
    surface.group({ matrix: placement(corner), opacity: OPACITY }, () =>
      paintLevel(surface, plan, { scale, grid: false, background: false }),
    );
  return stacked([art, regionOverlay(fragment.cells, ACCENT, null)]);
}

/** Shows where coats would land, and how they would look. */
export function coatsOverlay(coats: readonly Coat[]): Overlay {
  const landed = landedCoats(coats);
  if (usePaint.getState().medium !== 'paint') {
    return regionOverlay(uniteAll(landed.map((coat) => coat.region)));
  }
  const pieces = landed.map(({ region, paint }) => ({
    region,
    tilex: { ...BLANK_TILEX, ...paint },
  }));
  const { pictures } = useEditor.getState().game;
  return fragmentOverlay(looseFragment(currentLevel().grid, pieces, pictures));
}
