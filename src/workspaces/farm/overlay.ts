import { paintArt, tileRect } from '../../draw/farm/art.ts';
import { paintChanges } from '../../draw/farm/changes.ts';
import { STAR } from '../../draw/farm/pictures/equipment.ts';
import { OVERLAY_NAMES, paintOverlays, type OverlayName } from '../../draw/farm/overlays.ts';
import { paintLevel } from '../../draw/painter.ts';
import type { Editor } from '../../editor/editor.ts';
import { artOverlay, type Overlay } from '../../editor/viewport/overlays.ts';
import { changesOf } from '../../farm/report/changes.ts';
import { currentGame } from '../../farm/report/current.ts';
import { Survey } from '../../farm/survey.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { currentSurvey } from './settings.ts';

/** Further out than this a tile is a speck, and overlays would only slow the page. */
const MAX_TILES_IN_VIEW = 200 * 200;

const shownOf = (hidden: readonly OverlayName[]) =>
  OVERLAY_NAMES.filter((name) => !hidden.includes(name));

/** What the plan waters, guards and moves. The first two follow a drag; the arrows wait for its end. */
export function planOverlay(
  editor: Editor,
  committed: Survey,
  hidden: readonly OverlayName[],
  showsChanges: boolean,
): Overlay {
  return artOverlay((scene) => {
    const { level, grid } = scene.plan;
    if (level.id !== committed.level.id || grid.kind === 'hex') return;
    if (scene.area.height * scene.area.width > MAX_TILES_IN_VIEW) return;
    const survey = currentSurvey(editor);
    paintOverlays(scene, survey, shownOf(hidden));
    const isSettled = survey.game === committed.game;
    if (showsChanges && isSettled && survey.farm.current.length > 0) {
      paintChanges(scene.surface, grid, changesOf(committed));
    }
    if (survey.farm.spot) paintArt(scene.surface, STAR, [tileRect(grid, survey.farm.spot)]);
  });
}

/** Covers the map with the farm as it stands in the game. */
export function currentOverlay(
  editor: Editor,
  planned: Survey,
  hidden: readonly OverlayName[],
): Overlay {
  const survey = new Survey(currentGame(planned), planned.level.id);
  const plan = new FloorPlan(survey.game, survey.level.id);
  return artOverlay((scene) => {
    const { surface, area, scale } = scene;
    paintLevel(surface, plan, { area, scale, grid: editor.viewport.display.getState().grid });
    paintOverlays(scene, survey, shownOf([...hidden, 'clear']));
  });
}
