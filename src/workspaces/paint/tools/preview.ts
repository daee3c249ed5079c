import { placement } from '../../../draw/matrix.ts';
import { paintLevel } from '../../../draw/painter.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import {
  ACCENT,
  artOverlay,
  regionOverlay,
  stacked,
  type Overlay,
} from '../../../editor/viewport/overlays.ts';
import { boxRect, gridOf } from '../../../grid/grid.ts';
import { countCells } from '../../../grid/pattern.ts';
import { uniteAll } from '../../../grid/region.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import { fragmentAsGame } from '../../../model/edits/fragments/as-game.ts';
import { looseFragment, type Fragment } from '../../../model/edits/fragments/fragment.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import { paintSettings } from '../settings.ts';
import { terrainInHand } from '../terrain/in-hand.ts';
import type { PaintedRegion } from './painted-regions.ts';
import { paintThatLands } from './stroke.ts';

/** Anything larger is shown by its outline alone. */
const MAX_SHOWN_CELLS = 64 * 64;
const OPACITY = 0.75;

/** Shows a fragment faintly, as the painter would draw it. */
export function fragmentOverlay(editor: Editor, fragment: Fragment): Overlay {
  const cells = countCells(fragment.cells);
  if (cells === 0 || cells > MAX_SHOWN_CELLS) return regionOverlay(fragment.cells);
  const { game, origin } = fragmentAsGame(fragment, currentLevel(editor).look);
  const plan = new FloorPlan(game, game.levelOrder[0]!);
  const corner = boxRect(gridOf(fragment.grid), { ...origin, height: 2, width: 2 });
  const art = artOverlay(({ surface, scale }) =>
    surface.group({ matrix: placement(corner), opacity: OPACITY }, () =>
      paintLevel(surface, plan, { scale, grid: false, background: false }),
    ),
  );
  return stacked([art, regionOverlay(fragment.cells, ACCENT, null)]);
}

/** Shows where painted would land, and how they would look. */
export function paintOverlay(editor: Editor, painted: readonly PaintedRegion[]): Overlay {
  const terrain = terrainInHand(editor);
  if (terrain) return terrain.overlay(editor, uniteAll(painted.map(({ region }) => region)));
  const landed = paintThatLands(editor, painted);
  if (paintSettings(editor).getState().paintMode !== 'paint') {
    return regionOverlay(uniteAll(landed.map((each) => each.region)));
  }
  const pieces = landed.map(({ region, paint }) => ({
    region,
    tilex: { ...BLANK_TILEX, ...paint },
  }));
  const { pictures } = editor.document.getState().game;
  return fragmentOverlay(editor, looseFragment(currentLevel(editor).grid, pieces, pictures));
}
