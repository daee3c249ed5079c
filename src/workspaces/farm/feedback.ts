import { OVERLAYS, paintTiles, type OverlayStyle } from '../../draw/farm/overlays.ts';
import { paintPieces } from '../../draw/farm/pieces.ts';
import { Path } from '../../draw/path.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Feedback } from '../../editor/tools/tool.ts';
import {
  ACCENT,
  artOverlay,
  DANGER,
  regionOverlay,
  stacked,
  type Overlay,
} from '../../editor/viewport/overlays.ts';
import { centredOn } from '../../farm/blocks.ts';
import { reachDepth } from '../../farm/coverage.ts';
import { forbiddenReason } from '../../farm/forbidden.ts';
import { hivesReaching, isFlower } from '../../farm/hives.ts';
import type { Piece } from '../../farm/pieces.ts';
import { itemReach } from '../../farm/reach.ts';
import { isWaterable, Survey } from '../../farm/survey.ts';
import type { Cell } from '../../grid/cell.ts';
import { boxRegion, cellRegion, regionFromCells, type Region } from '../../grid/region.ts';
import { BLANK_TILEX } from '../../model/blanks.ts';
import type { FarmItem, FarmItemOf } from '../../model/farm-items.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import { currentSurvey, farmSettings } from './settings.ts';

/** The chosen sprinkler. One set down by hand is kept there. */
export function sprinklerItem(editor: Editor): FarmItemOf<'sprinkler'> {
  return { type: 'sprinkler', ...farmSettings(editor).getState().model, keep: true };
}

export function checkOnLevel(survey: Survey, { row, col }: Cell): void {
  if (survey.indexOf(row, col) < 0) throw new Refusal('That is outside the level.');
}

const REACH_STYLES: Partial<Record<FarmItem['type'], OverlayStyle>> = {
  sprinkler: OVERLAYS.watered,
  scarecrow: OVERLAYS.guarded,
  building: OVERLAYS.harvested,
  'bee-house': OVERLAYS.flowers,
};

/** Above this, surveying the Level again would make the pointer lag. */
const MAX_TILES_CHECKED = 256 * 256;

/** The item under the pointer, with its reach, and why the game would not allow it there. */
export function placementFeedback(editor: Editor, item: FarmItem, cell: Cell): Feedback {
  const survey = currentSurvey(editor);
  checkOnLevel(survey, cell);
  const piece: Piece = { ...BLANK_TILEX, ...centredOn(item, cell), id: -1 };
  const reach = itemReach(item).map(({ row, col }) => ({
    row: piece.row + row,
    col: piece.col + col,
  }));
  const isSmall = survey.tiles.length <= MAX_TILES_CHECKED;
  const withIt = isSmall && new Survey(survey.game, survey.level.id, [...survey.pieces, piece]);
  const reason = withIt ? forbiddenReason(withIt, piece) : undefined;
  const gain = isSmall && item.type === 'sprinkler' ? describeGain(survey, reach) : undefined;
  const reached = { tiles: regionFromCells(reach), outline: regionFromCells([...reach, cell]) };
  const art = artOverlay((scene) => {
    const { grid } = scene.plan;
    paintTiles(scene, grid, reached, REACH_STYLES[item.type] ?? {});
    scene.surface.group({ opacity: 0.8 }, () => paintPieces(scene, [piece]));
  });
  const outline = reason
    ? regionOverlay(boxRegion(piece), DANGER, `${DANGER}55`)
    : regionOverlay(boxRegion(piece), ACCENT, null);
  if (!isFlower(item)) return { measure: reason ?? gain, overlay: stacked([art, outline]) };
  const flower = cellRegion(cell);
  const overlay = stacked([hivesOverlay(survey, flower), art, outline]);
  return { measure: reason ?? describeHives(survey, flower), overlay };
}

const HONEY = '#ff8a00';

/** Marks the bee houses that reach some flowers. */
export function hivesOverlay(survey: Survey, flowers: Region): Overlay {
  const hives = hivesReaching(survey, flowers);
  return artOverlay(({ surface, plan: { grid } }) => {
    const rings = new Path();
    for (const { x, y } of hives.map((hive) => grid.centre(hive))) rings.ellipse(x, y, 0.62);
    surface.stroke(rings, { color: '#ffffff', width: 0.26 });
    surface.stroke(rings, { color: HONEY, width: 0.15 });
  });
}

export function describeHives(survey: Survey, flowers: Region): string {
  return `in reach of ${counted(hivesReaching(survey, flowers).length, 'bee house')}`;
}

function describeGain(survey: Survey, reach: readonly Cell[]): string {
  const water = reachDepth(survey, 'sprinkler');
  const gained = reach.filter(
    ({ row, col }) => isWaterable(survey.at(row, col)) && water[survey.indexOf(row, col)] === 0,
  );
  return `waters ${counted(gained.length, 'more tile')}`;
}
